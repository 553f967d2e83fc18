import { queryKeys, storedKeys } from "./keys.js";
import { sameStep } from "./match.js";
import { attempts, proposals } from "./stance.js";

/** How many of the best hits for `proposalKeys` are worth passing to `repeatsDeadEnd`. */
export const CANDIDATE_LIMIT = 8;

/** Characters read at each end of a long dead end. What was tried is said first, or last with the verdict. */
const DEAD_END_EDGE = 1_000;

function edges(text: string): string {
  return text.length <= 2 * DEAD_END_EDGE ? text : `${text.slice(0, DEAD_END_EDGE)}\n${text.slice(-DEAD_END_EDGE)}`;
}

/** The search terms under which to store a dead end. */
export function deadEndKeys(deadEnd: string): string[] {
  return storedKeys(edges(deadEnd));
}

/** The search terms that find the dead ends which a thought may repeat. None if it proposes nothing. */
export function proposalKeys(thought: string): string[] {
  return queryKeys(proposals(thought));
}

/** A heuristic score of whether the thought proposes what a dead end tried: 0 for no, and up to 1 for surely. */
export function repeatsDeadEnd(thought: string): (deadEnd: string) => number {
  const proposed = proposals(thought);
  return (deadEnd) => {
    let best = 0;
    for (const attempt of attempts(edges(deadEnd))) {
      for (const proposal of proposed) best = Math.max(best, sameStep(attempt, proposal));
    }
    return best;
  };
}
