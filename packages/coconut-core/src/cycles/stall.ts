import type { Finding, Likeness, Thought } from "./cycle.js";
import { subjectsOf } from "./reading.js";
import { reverses } from "./reversal.js";
import { readsWhatWasSought } from "./stages.js";
import { structureOf } from "./structure.js";

/** New means new to this many thoughts before. Against the whole of a long chain, hardly any word would be. */
const MEMORY = 6;

/**
 * How many thoughts in a row make a stall, and how many new words they may bring between them. Re-checking is surer,
 * and finds other words for its subject ("the sum", "the total"). None fires on a right solution in processbench.
 */
const STALLS = [
  { length: 3, newWords: 1, fits: (thought: Thought) => thought.mood === "asks" || isVague(thought) },
  { length: 4, newWords: 3, fits: (thought: Thought) => thought.mood === "asks" && thought.saysAgain },
  { length: 4, newWords: 0, fits: () => true },
];

/** Several thoughts in a row that bring nothing new, whether or not they look alike. */
export function findStall(thought: Thought, history: readonly Thought[], likeness: Likeness): Finding | undefined {
  for (const { length, newWords, fits } of STALLS) {
    const recent = [...history.slice(1 - length - MEMORY), thought];
    const run = recent.slice(-length);
    if (run.length < length || run.some((member) => member.isRevision || !fits(member))) continue;

    const memoryOf = (member: Thought) => recent.slice(0, recent.indexOf(member)).slice(-MEMORY);
    const novelty = run.reduce((sum, member) => sum + noveltyOf(member, memoryOf(member)), 0);
    if (novelty > newWords || run.some((member, at) => movesOn(member, run.slice(0, at), memoryOf(member)))) continue;
    const thoughts = run.slice(0, -1);
    const similarity = Math.max(...thoughts.map((earlier) => likeness(thought, earlier, 0)));
    return { kind: "stall", thoughts, similarity, quote: (thoughts[0] ?? thought).text };
  }
  return undefined;
}

/** Its keys, less those that any re-check has: looking, finding it right and, when it says "again", generalities. */
function substanceOf({ content, saysAgain }: Thought): string[] {
  const keys = [...content.keys()].filter((key) => key !== "#inspect" && key !== "#right" && key !== "#sure");
  return saysAgain ? keys.filter((key) => content.get(key) !== "generality") : keys;
}

function isVague(thought: Thought): boolean {
  return substanceOf(thought).every((key) => thought.content.get(key) === "generality");
}

/** How many of its words are new. One new specific or act outweighs any allowance. */
function noveltyOf(thought: Thought, remembered: Thought[]): number {
  let fresh = 0;
  for (const key of substanceOf(thought)) {
    if (remembered.some(({ content }) => content.has(key))) continue;
    const role = thought.content.get(key);
    if (role === "specific" || role === "act") return Infinity;
    fresh++;
  }
  return fresh;
}

/** Old words can still be progress: a change of mind, the next act on a subject, or the next item of a plan. */
function movesOn(thought: Thought, run: Thought[], remembered: Thought[]): boolean {
  const previous = run.at(-1);
  if (!previous) return false;
  const left = subjectsOf(previous).filter((key) => !thought.content.has(key));
  const sameSubject = subjectsOf(previous).length > left.length;
  if (sameSubject && (reverses(thought, previous) || readsWhatWasSought(thought, previous))) return true;

  const arrived = substanceOf(thought).filter((key) => !run.some(({ content }) => content.has(key)));
  if (arrived.some((key) => thought.content.get(key) === "act")) return true;
  if (arrived.length === 0 || left.length === 0) return false;
  // An item of a plan has been named once; one that is being brooded over, more often.
  const firstVisit = (key: string) => remembered.filter(({ content }) => content.has(key)).length <= 1;
  return (
    structureOf(thought).template === structureOf(previous).template ||
    arrived.some((key) => thought.content.get(key) === "specific") ||
    (!thought.saysAgain && arrived.every(firstVisit))
  );
}
