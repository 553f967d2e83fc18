import { clip } from "@x/similarity";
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

const QUOTE_LENGTH = 80;
/** From this warning on, advice has not worked and the model is told to stop. */
const FINAL_WARNING = 3;

const WAYS_OUT: Record<CycleKind, string> = {
  repeat: "Act on it, test it, or try something different.",
  oscillation: "Name the evidence that would decide between them and get it, or pick one and keep to it.",
  stall: "Run a check that could change the answer, or accept it and move on.",
  internal: "Say it once and take the next step.",
};

export function messageFor(finding: Finding, count: number): string {
  const what = describe(finding);
  if (count === 1) return `${what} ${WAYS_OUT[finding.kind]}`;
  if (count < FINAL_WARNING) return `Second warning. ${what} Change course now. ${WAYS_OUT[finding.kind]}`;
  return `Stop: warning ${count}. ${what} Conclude with what you have, or ask the person how to go on.`;
}

function describe({ kind, thoughts, quote }: Finding): string {
  const distinct = [...new Set(thoughts.map(({ number }) => number))];
  const numbers = `thought${distinct.length > 1 ? "s" : ""} ${distinct.join(", ")}`;
  const said = `"${clip(quote, QUOTE_LENGTH).replace(/[.。]$/, "")}".`;
  switch (kind) {
    case "repeat":
      return `This adds nothing to ${numbers}: ${said}`;
    case "oscillation":
      return `You are going round in a circle (${numbers}) and are back at ${said}`;
    case "stall":
      return `You have stalled: nothing new here or in ${numbers}, starting with ${said}`;
    case "internal":
      return `This thought says the same thing over and over: ${said}`;
  }
}
