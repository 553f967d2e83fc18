import type { Reading } from "./reading.js";
import { structureOf } from "./structure.js";
import { DONE_MARKS, HEDGES, INTENTIONS, PAST_ENDING, PAST_FORM, SEARCHES, UNDER_WAY, VIEWS } from "./vocabulary.js";
import { isContent } from "./word-roles.js";

/** Whether the same matter has moved on a stage: from open to settled, from sought to read, from planned to done. */
export function reachesNextStage(later: Reading, earlier: Reading): boolean {
  return settles(later, earlier) || readsWhatWasSought(later, earlier) || carriesOut(later, earlier);
}

function uses(reading: Reading, list: Set<string>): boolean {
  const { words } = structureOf(reading);
  return [...list].some((word) => words.has(word));
}

/** "The cache is stale", after "Is the cache stale?" or "The cache may be stale". */
function settles(later: Reading, earlier: Reading): boolean {
  return later.mood === "states" && (earlier.mood === "asks" || (uses(earlier, HEDGES) && !uses(later, HEDGES)));
}

/** "Look at the parser", after "Search for the parser". */
export function readsWhatWasSought(later: Reading, earlier: Reading): boolean {
  return uses(earlier, SEARCHES) && !uses(earlier, VIEWS) && uses(later, VIEWS) && !uses(later, SEARCHES);
}

/** "I ran the migration", after "I will run the migration". "The tests pass", after "The tests should pass". */
function carriesOut(later: Reading, earlier: Reading): boolean {
  const [now, then] = [verbsOf(later), verbsOf(earlier)];
  const isNoLongerPlanned = (key: string) => then.planned.has(key) && !now.planned.has(key);
  const dropsIntention = earlier.mood === "intends" && later.mood === "states";
  return (
    [...now.done].some(([word, key]) => isNoLongerPlanned(key) && !then.done.has(word)) ||
    (dropsIntention && [...then.promised].some((key) => later.content.has(key) && isNoLongerPlanned(key))) ||
    (endsInPast(later) && !endsInPast(earlier))
  );
}

const endsInPast = (reading: Reading): boolean =>
  PAST_ENDING.test(structureOf(reading).tokens.findLast(({ role }) => role !== "break")?.word ?? "");

interface Verbs {
  /** The keys of those that open a clause, follow an intention or are under way. */
  planned: Set<string>;
  /** Of those, the ones that follow an intention. */
  promised: Set<string>;
  /** The words that tell of something done, with their keys. */
  done: Map<string, string>;
}

function verbsOf(reading: Reading): Verbs {
  const verbs: Verbs = { planned: new Set(), promised: new Set(), done: new Map() };
  let awaited: "order" | "promise" | undefined = "order";
  let previous = "";
  for (const { role, key, word } of structureOf(reading).tokens) {
    // "It must be raised" is still a plan, and "the raised limit" names a thing.
    const isPast = PAST_FORM.test(word) && previous !== "be" && previous !== "the";
    if (isPast || (DONE_MARKS.has(previous) && isContent(role))) verbs.done.set(word, key);
    else if (awaited || UNDER_WAY.test(`${previous} ${word}`)) verbs.planned.add(key);
    if (awaited === "promise") verbs.promised.add(key);

    if (INTENTIONS.has(word)) awaited = "promise";
    else if (role === "break") awaited = "order";
    else if (isContent(role) || word === "the") awaited = undefined;
    previous = word;
  }
  return verbs;
}
