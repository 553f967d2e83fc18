import { LRUCache } from "lru-cache";
import { attempts } from "./attempts.js";
import { queryKeys, storedKeys } from "./keys.js";
import { sameStep } from "./match.js";
import { proposals } from "./proposals.js";
import type { Step } from "./step.js";

/** How many of the best hits for `proposalKeys` are worth passing to `repeatsDeadEnd`. */
export const CANDIDATE_LIMIT = 8;

/** Characters read at each end of a long dead end. What was tried is said first, or last with the verdict. */
const DEAD_END_EDGE = 1_000;

// Reading is most of the cost. A thought is read for its keys and again for its hits, and the same hits keep coming.
const proposed = new LRUCache<string, Step[]>({ max: 4, memoMethod: (thought) => proposals(thought) });
const attempted = new LRUCache<string, Step[]>({ max: 500, memoMethod: (deadEnd) => attempts(edges(deadEnd)) });

function edges(text: string): string {
  return text.length <= 2 * DEAD_END_EDGE ? text : `${text.slice(0, DEAD_END_EDGE)}\n${text.slice(-DEAD_END_EDGE)}`;
}

/** The search terms under which to store a dead end. */
export function deadEndKeys(deadEnd: string): string[] {
  return storedKeys(edges(deadEnd), attempted.memo(deadEnd));
}

/** The search terms that find the dead ends which a thought may repeat. None if it proposes nothing. */
export function proposalKeys(thought: string): string[] {
  return queryKeys(proposed.memo(thought));
}

/** A heuristic score of whether the thought proposes what a dead end tried: 0 for no, and up to 1 for surely. */
export function repeatsDeadEnd(thought: string): (deadEnd: string) => number {
  const steps = proposed.memo(thought);
  return (deadEnd) =>
    Math.max(0, ...attempted.memo(deadEnd).flatMap((tried) => steps.map((step) => sameStep(tried, step))));
}
