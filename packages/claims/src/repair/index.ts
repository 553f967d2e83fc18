import { withinBudget } from "../budget.js";
import { findClaims } from "../check.js";
import type { Span } from "../claim.js";
import { ownWords } from "../context/quotations.js";
import { blank, findCalculations } from "./calculations.js";
import { numeralsIn } from "./numerals.js";
import { type Repair, Working } from "./working.js";

export type { Repair };

export interface Repaired {
  /** The derivation with the real values in place of the wrong ones, the final answer included. */
  text: string;
  /** The slips, in order. Values that were wrong only because of them are not listed. */
  repairs: Repair[];
}

const ANSWER_MARK = /\banswer\b[^\n\d]{0,12}?(?:[:=]|\bis\b)|\banswer[* ]{0,4}\n|\\boxed|####|<answer>/gi;
/** Working is often set as code or as a block quote, and is the writer's own all the same. */
const SETTING = /`+|^ {0,3}> /gm;
const FIRST_LINE_WITH_A_DIGIT = /^\D{0,200}\d[^\n]*/;

/** What follows the last mark of an answer, or else the last line that has a number. */
function finalAnswer(text: string): Span {
  for (const { index } of [...text.matchAll(ANSWER_MARK)].reverse()) {
    const line = FIRST_LINE_WITH_A_DIGIT.exec(text.slice(index));
    if (line) return { start: index, end: index + line[0].length };
  }
  const lastDigit = text.search(/\d\D*$/);
  return { start: text.lastIndexOf("\n", lastDigit) + 1, end: text.length };
}

/**
 * Recomputes a derivation exactly, and carries the real values through its later lines to the final answer.
 * Gives nothing unless that changes the answer and every step on the way to it can be followed.
 * The numbers in `task` are taken as given.
 */
export function repair(text: string, { task = "" }: { task?: string } = {}): Repaired | undefined {
  // Of equal length, so that offsets hold in the text itself.
  const plain = text.replaceAll("\r\n", " \n").replace(SETTING, blank);
  const links = findCalculations(ownWords(plain));
  if (links.length === 0) return undefined;
  const refuted = findClaims(plain).filter(({ verdict }) => verdict === "false");
  const working = new Working(text, numeralsIn(task), finalAnswer(plain), refuted);
  return withinBudget((attempt) =>
    attempt(text.length, () => {
      for (const link of links) working.follow(link);
      return working.finish();
    }),
  );
}
