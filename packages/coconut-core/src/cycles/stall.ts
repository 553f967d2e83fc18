import { changesStance } from "./progress.js";
import { isSubject, type Reading } from "./reading.js";

/** New means new to this many thoughts before. Against a whole long chain hardly any word would be. */
const MEMORY = 6;
/** This many idle thoughts in a row are a stall if they only re-check; otherwise it takes one more. */
const RECHECKS = 3;
/** Re-checking finds other words for its subject ("the sum", "the total"), so a run of it may bring this many. */
const STRAY_WORDS = 1;

/** How many of the latest thoughts `stallLength` needs. */
export const STALL_WINDOW = MEMORY + RECHECKS + 1;

/** How many thoughts at the end of `readings` have stalled, or 0. */
export function stallLength(readings: readonly Reading[]): number {
  let strays = 0;
  let rechecking = true;
  for (let length = 1; length <= RECHECKS + 1; length++) {
    const at = readings.length - length;
    const reading = readings[at];
    if (!reading) return 0;
    const before = readings.slice(Math.max(0, at - MEMORY), at);
    const rechecks = reading.open || reading.keys.every((key) => isIdleWord(reading, key));
    const fresh = reading.keys.filter((key) => !isIdleWord(reading, key) && !before.some((b) => b.content.has(key)));
    strays += fresh.length;
    rechecking &&= rechecks;
    if (strays > (rechecking ? STRAY_WORDS : 0) || fresh.some((key) => reading.content.get(key) !== "topic")) return 0;

    const run = readings.slice(at);
    if (length >= (rechecking ? RECHECKS : RECHECKS + 1))
      return run.some((r, i) => movesOn(r, run.slice(0, i))) ? 0 : length;
  }
  return 0;
}

function isIdleWord(reading: Reading, key: string): boolean {
  return reading.content.get(key) === "generality" || key === "#inspect" || key === "#right";
}

/** Old words can still be progress: the next item of a plan, the next act on it, or a change of mind. */
function movesOn(reading: Reading, run: readonly Reading[]): boolean {
  const previous = run.at(-1);
  if (!previous) return false;
  const arrived = reading.keys.filter((key) => !isIdleWord(reading, key) && !run.some((r) => r.content.has(key)));
  const leftASubject = previous.keys.some((key) => isSubject(previous.content.get(key)) && !reading.content.has(key));
  return (
    arrived.some((key) => leftASubject || reading.content.get(key) === "act") ||
    (reading.keys.some((key) => isSubject(reading.content.get(key))) && changesStance(reading, previous))
  );
}
