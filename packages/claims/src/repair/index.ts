import { markersIn } from "../answers/markers.js";
import { withinBudget } from "../budget.js";
import { findClaims } from "../check.js";
import type { CheckOptions, Span } from "../claim.js";
import { assertedIn } from "../context/asserted.js";
import { ownWords } from "../context/quotations.js";
import { speaksOfAMistake } from "../context/stance.js";
import { NUMBER_WORDS } from "../numbers/words.js";
import { findUnit } from "../units.js";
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

export interface ProposedRepair extends Repaired {
  /** The text alone shows that these are slips. Otherwise they may be arithmetic of a kind that we do not know. */
  isEvident: boolean;
}

/** Working is often set as code or as a block quote, and is the writer's own all the same. */
const SETTING = /`+|^ {0,3}> /gm;
const FIRST_LINE_WITH_A_DIGIT = /^\D{0,200}\d[^\n]*/;

/** Such as "twelve", "dozen" and "hundred". */
const spelledIn = (text: string): number[] =>
  (text.toLowerCase().match(/[a-z-]{3,}/g) ?? []).flatMap((word) => {
    const unit = findUnit(word);
    return NUMBER_WORDS.get(word) ?? (unit?.dimension === "count" ? unit.sizes.map(({ float }) => float) : []);
  });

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
export function proposeRepair(
  text: string,
  { task = "" }: Pick<CheckOptions, "task"> = {},
): ProposedRepair | undefined {
  // Of equal length, so that offsets hold in the text itself.
  const plain = text.replaceAll("\r\n", " \n").replace(SETTING, blank);
  const prose = ownWords(plain);
  const links = findCalculations(prose);
  if (links.length === 0) return undefined;
  const working = new Working(text, {
    given: numeralsIn(task),
    spelled: spelledIn(task),
    maySlipOnPurpose: speaksOfAMistake(task),
    answer: finalAnswer(plain),
    refuted: findClaims(plain, task).filter(({ verdict }) => verdict === "false"),
    isAsserted: assertedIn(prose, task),
  });
  return withinBudget((attempt) =>
    attempt(text.length, () => {
      for (const link of links) working.follow(link);
      return working.finish();
    }),
  );
}

/** The repair of a derivation whose slips are evident from the text alone. */
export function repair(text: string, options: Pick<CheckOptions, "task"> = {}): Repaired | undefined {
  const proposed = proposeRepair(text, options);
  return proposed?.isEvident ? { text: proposed.text, repairs: proposed.repairs } : undefined;
}
