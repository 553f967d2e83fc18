import { compare, isIdentifier, stem } from "@x/similarity";
import type { Finding } from "./cycle.js";
import { readThought, type SeenThought } from "./seen-thought.js";

/** New means new to this many thoughts before. Against the whole of a long chain, hardly any word would be. */
const MEMORY = 6;

/** One that ends on a re-check: thoughts in a row, how many of them are re-checks, and the most new words among them. */
const DOUBTING = [
  { length: 3, rechecks: 3, newWords: 1 },
  { length: 5, rechecks: 2, newWords: 5 },
];
/** Without re-checks, this many short thoughts must bring no new word. No stall fires on the public data sets. */
const CIRCLING = 4;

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

const substanceOf = ({ keys }: SeenThought): string[] => [...keys].filter((key) => !DOUBT.has(key));
const isSpecific = (key: string): boolean => /^\d/.test(key) || isIdentifier(key);
const isRecheck = (thought: SeenThought): boolean => substanceOf(thought).length === 0 || AGAIN.test(thought.text);
const lackedBy = (others: SeenThought[], thought: SeenThought): string[] =>
  substanceOf(thought).filter((key) => !others.some(({ keys }) => keys.has(key)));

/** Several thoughts in a row that bring next to nothing new, whether or not they look alike. */
export function findStall(thought: SeenThought, past: readonly SeenThought[]): Finding | undefined {
  const recent = [...past.slice(-2 * MEMORY), thought];
  const doubted = DOUBTING.find((kind) => doubts(recent, kind))?.length;
  const length = doubted ?? (circles(recent) ? CIRCLING : 0);
  if (length === 0 || recent.slice(-length).some(({ isRevision }) => isRevision)) return undefined;
  const thoughts = past.slice(1 - length);
  const reading = readThought(thought.text);
  const comparisons = thoughts.map(({ text }) => compare(readThought(text), reading));
  // Old words can still tell of a change of mind about the last thought.
  const { conflicts = [], score = 0 } = comparisons.at(-1) ?? {};
  if (score >= SAME_MATTER && conflicts.some(({ kind }) => kind !== "subject")) return undefined;
  const similarity = Math.max(...comparisons.map((comparison) => comparison.score));
  return { kind: "stall", thoughts, similarity, quote: (thoughts[0] ?? thought).text };
}

/** The new words of each of the last `length` thoughts. */
const newWordsOf = (recent: SeenThought[], length: number): string[][] =>
  recent.slice(-length).map((member, at) => lackedBy(recent.slice(0, at - length).slice(-MEMORY), member));

function doubts(recent: SeenThought[], { length, rechecks, newWords }: (typeof DOUBTING)[number]): boolean {
  const run = recent.slice(-length);
  const last = run.at(-1) as SeenThought;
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

function circles(recent: SeenThought[]): boolean {
  const run = recent.slice(-CIRCLING);
  if (run.length < CIRCLING || !run.every(({ isShort }) => isShort)) return false;
  const staysInRun = (at: number) => lackedBy(run.slice(0, at), run.at(at) as SeenThought).length === 0;
  return staysInRun(-1) && staysInRun(-2) && newWordsOf(recent, CIRCLING).flat().length === 0;
}
