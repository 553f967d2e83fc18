import { compare, isIdentifier, stem } from "@x/similarity";
import type { Finding } from "./cycle.js";
import { carriesOut } from "./progress.js";
import { readStep, type Step } from "./step.js";

/** New means new to this many thoughts before. Against the whole of a long chain, hardly any word would be. */
const MEMORY = 6;

/** One that ends on a re-check: thoughts in a row, how many of them are re-checks, and the most new words among them. */
const DOUBTING = [
  { length: 3, rechecks: 3, newWords: 1 },
  { length: 5, rechecks: 2, newWords: 5 },
];
/** Without re-checks, this many short thoughts must bring no new word. No stall fires on the public data sets. */
const CIRCLING = 4;
/** An act that is announced three times, each time with a check after it. */
const PUTTING_OFF = 6;

/** From this score, two thoughts are about one matter. */
const SAME_MATTER = 0.5;

/** Saying outright that something has been looked at before. */
const AGAIN =
  /\b(?:(?:check|verif|confirm|look|review)[^.]{0,60} again|once more|one (?:more|last|final)|double|triple|sure|certain|wait,|hold on|re-?(?:check|con[fs]i|calc|examin|read\b|verif|visit))|\?$/i;
/** What any re-check says, whatever it is about. */
const DOUBT = new Set(
  `check look review examine reconsider recalculate go over hold wait sure certain safe one more last final first time
  right correct wrong miss mistake answer result reasoning work everything anything`
    .split(/\s+/)
    .map(stem),
);

const substanceOf = ({ keys }: Step): string[] => [...keys].filter((key) => !DOUBT.has(key));
const isSpecific = (key: string): boolean => /^\d/.test(key) || isIdentifier(key);
const isRecheck = (step: Step): boolean => substanceOf(step).length === 0 || AGAIN.test(step.text);
const lackedBy = (others: Step[], step: Step): string[] =>
  substanceOf(step).filter((key) => !others.some(({ keys }) => keys.has(key)));

/** Several thoughts in a row that bring next to nothing new, whether or not they look alike. */
export function findStall(step: Step, steps: readonly Step[]): Finding | undefined {
  const recent = [...steps.slice(-2 * MEMORY), step];
  const doubted = DOUBTING.find((kind) => doubts(recent, kind))?.length;
  const length = doubted ?? (putsOff(recent) ? PUTTING_OFF : circles(recent) ? CIRCLING : 0);
  if (length === 0 || recent.slice(-length).some(({ isRevision }) => isRevision)) return undefined;
  const thoughts = steps.slice(1 - length);
  const reading = readStep(step.text);
  const comparisons = thoughts.map(({ text }) => compare(readStep(text), reading));
  // Old words can still tell of a change of mind about the last thought.
  const { conflicts = [], score = 0 } = comparisons.at(-1) ?? {};
  if (score >= SAME_MATTER && conflicts.some(({ kind }) => kind !== "subject")) return undefined;
  const similarity = Math.max(...comparisons.map((comparison) => comparison.score));
  return { kind: "stall", thoughts, similarity, quote: (thoughts[0] ?? step).text };
}

/** The new words of each of the last `length` thoughts. */
const newWordsOf = (recent: Step[], length: number): string[][] =>
  recent.slice(-length).map((member, at) => lackedBy(recent.slice(0, at - length).slice(-MEMORY), member));

function doubts(recent: Step[], { length, rechecks, newWords }: (typeof DOUBTING)[number]): boolean {
  const run = recent.slice(-length);
  const last = run.at(-1) as Step;
  if (run.length < length || !isRecheck(last) || run.filter(isRecheck).length < rechecks) return false;
  // A line that comes word for word and was no repeat is routine.
  if (run.slice(0, -1).some(({ text }) => text === last.text)) return false;
  const fresh = newWordsOf(recent, length);
  return (
    fresh.flat().length <= newWords &&
    !fresh.flat().some(isSpecific) &&
    // An edit between two checks is mostly new words. The next item of a plan has none, but it is new to the run.
    run.every((member, at) => isRecheck(member) || 2 * (fresh[at]?.length ?? 0) <= member.keys.size) &&
    2 * lackedBy(run.slice(0, -1), last).length <= substanceOf(last).length
  );
}

/** "I will send it", a check, "Ready to send", a check, "Sending it now", a check: in whatever words the checks come. */
function putsOff(recent: Step[]): boolean {
  const run = recent.slice(-PUTTING_OFF);
  if (run.length < PUTTING_OFF || !run.every(({ isShort }) => isShort)) return false;
  const [first, , second, check, third, last] = run as [Step, Step, Step, Step, Step, Step];
  const hesitates = (step: Step) =>
    isRecheck(step) || substanceOf(step).length < step.keys.size || /\b(?:again|let me)\b/i.test(step.text);
  return (
    [check, last].every(hesitates) &&
    // The act is the same, is not what is being checked, is still to be done, and is no routine line.
    lackedBy([first, second], third).length === 0 &&
    lackedBy([check], third).some((key) => first.keys.has(key)) &&
    !carriesOut(readStep(first.text), readStep(third.text)) &&
    ![first, second].some(({ text }) => text === third.text) &&
    2 * lackedBy([first], second).length <= second.keys.size + 1 &&
    // The checks are of what has been named already.
    [check, last].every((step) => lackedBy(run.slice(0, 3), step).length <= 2) &&
    (substanceOf(last).length === 0 || lackedBy(run.slice(0, 3), last).length < substanceOf(last).length) &&
    !newWordsOf(recent, PUTTING_OFF - 1)
      .flat()
      .some(isSpecific)
  );
}

function circles(recent: Step[]): boolean {
  const run = recent.slice(-CIRCLING);
  if (run.length < CIRCLING || !run.every(({ isShort }) => isShort)) return false;
  const staysInRun = (at: number) => lackedBy(run.slice(0, at), run.at(at) as Step).length === 0;
  return staysInRun(-1) && staysInRun(-2) && newWordsOf(recent, CIRCLING).flat().length === 0;
}
