import { markersIn } from "../answers/markers.js";
import type { CheckOptions, Span } from "../claim.js";
import { speaksOfAMistake } from "../context/stance.js";
import { isKnown } from "../numbers/real.js";
import { blank } from "./calculations.js";
import { followWorking, type Repair } from "./working.js";

export interface Repaired {
  /** The derivation with the real values in place of the wrong ones, the final answer included. */
  text: string;
  /** The slips, in order. Values that were wrong only because of them are not listed. */
  repairs: Repair[];
}

export interface ProposedRepair extends Repaired {
  /** The text alone shows that these are slips. Otherwise they may be arithmetic of a kind that we do not know. */
  isEvident: boolean;
}

type Options = Pick<CheckOptions, "task">;

/** Working is often set as code or as a block quote, and is the writer's own all the same. */
const SETTING = /`+|^ {0,3}> /gm;
const FIRST_LINE_WITH_A_DIGIT = /^\D{0,200}\d[^\n]*/;

/** What follows the last mark of an answer, or else the last line that has a number. */
function finalAnswer(text: string): Span {
  for (const { start } of markersIn(text).reverse()) {
    const line = FIRST_LINE_WITH_A_DIGIT.exec(text.slice(start));
    if (line) return { start, end: start + line[0].length };
  }
  const lastDigit = text.search(/\d\D*$/);
  return { start: text.lastIndexOf("\n", lastDigit) + 1, end: text.length };
}

/**
 * Recomputes a derivation exactly, and carries the real values through its later lines to the final answer.
 * Gives nothing unless that changes the answer and every step on the way to it can be followed.
 * The numbers in `task` are taken as given. A proposal that is not evident needs other evidence before it is used.
 */
export function proposeRepair(text: string, { task = "" }: Options = {}): ProposedRepair | undefined {
  // Of equal length, so that offsets hold in the text itself.
  const plain = text.replaceAll("\r\n", " \n").replace(SETTING, blank);
  const working = followWorking(text, plain, task);
  if (!working?.repairs.length) return undefined;
  const answer = finalAnswer(plain);
  const changes = working.wrong.filter(({ start }) => start >= answer.start && start < answer.end);
  if (changes.length === 0 || !changes.every(({ real }) => isKnown(real))) return undefined;
  return { text: working.text, repairs: working.repairs, isEvident: working.isEvident && !speaksOfAMistake(task) };
}

/** The repair of a derivation whose slips are evident from the text alone. */
export function repair(text: string, options: Options = {}): Repaired | undefined {
  const proposed = proposeRepair(text, options);
  return proposed?.isEvident ? { text: proposed.text, repairs: proposed.repairs } : undefined;
}
