import type { SeenThought } from "./seen-thought.js";

/**
 * - `repeat`: the thought says what an earlier one said, exactly or in other words
 * - `oscillation`: two or more thoughts keep coming round in the same order
 * - `stall`: several thoughts in a row bring nothing new
 * - `internal`: the thought repeats itself
 */
export type CycleKind = "repeat" | "oscillation" | "stall" | "internal";

export interface Cycle {
  kind: CycleKind;
  /** Numbers of the latest earlier thoughts in the loop, oldest first. For `internal`, the thought's own. */
  repeats: number[];
  /** To the closest of those thoughts, from 0 to 1. */
  similarity: number;
  /** How many warnings this loop has had, counting this one. */
  count: number;
  /** What to tell the model. It gets firmer as `count` rises. */
  message: string;
}

/** A loop as one rule sees it, before it is counted and put into words. */
export interface Finding extends Pick<Cycle, "kind" | "similarity"> {
  /** Oldest first. */
  thoughts: SeenThought[];
  quote: string;
}
