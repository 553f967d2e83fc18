import { editDistance } from "@x/similarity";
import { abs, decimal, differ, equal, isKnown, isNear, multiply, type Real, UNKNOWN } from "../numbers/real.js";
import { isRoundFigureOf } from "../rounding.js";
import { isShorthand } from "../shorthand/index.js";
import type { Link } from "../syntax/links.js";
import { unitsAmong } from "../units.js";
import { DISTINCTIVE_DIGITS } from "./ledger.js";
import { directionOf, keyOf, type Numeral, rounded, significantDigits } from "./numerals.js";

/** An expression's value with the operands that were written, and with the real ones. */
export interface Values {
  asWritten: Real;
  real: Real;
}

/** A model that miscalculates gets the size right, or all but a digit or two. */
export const NEAR_MISS = 0.1;
const WRONG_DIGITS = 2;

const digitsLike = (value: Real, { places }: Numeral): string => keyOf(rounded(abs(value), places));

/** Models seldom miscalculate short numbers, so there a wrong result is as likely to be our misreading. */
export function looksMiscalculated(value: Real, stated: Numeral): boolean {
  if (stated.key.replace(".", "").replace(/^0+/, "").length < DISTINCTIVE_DIGITS) return false;
  const wrongDigits = editDistance(digitsLike(value, stated), stated.key, WRONG_DIGITS);
  return wrongDigits <= WRONG_DIGITS || isNear(abs(value), stated.value, NEAR_MISS);
}

/** A lost carry spoils the middle of a long number, whereas rounding and other arithmetics change its end. */
export const isWrongOnlyInside = (value: Real, stated: Numeral): boolean =>
  significantDigits(stated) > DISTINCTIVE_DIGITS && digitsLike(value, stated).at(-1) === stated.key.at(-1);

/** Whether the writer may have meant `stated` for a calculation that comes to `value`. `amounts` are from the task. */
export function hasExplanation(link: Link, value: Real, stated: Numeral, amounts: number[]): boolean {
  const gap = Math.abs(value.float - stated.value.float);
  const isRemainderBy = (modulus: number) => stated.value.float < modulus && gap % modulus === 0;
  return (
    // An operand was rounded, and the result was worked from all of its digits.
    !differ(value, stated.value, 10 ** -stated.places) ||
    isRoundFigureOf(value, stated.value) ||
    // Only the last digits were kept, or the count wrapped around, or one more step went unsaid.
    [10 ** stated.key.length, ...amounts].some(isRemainderBy) ||
    amounts.includes(gap) ||
    isShorthand(withoutCountedThings(link), value, stated.value)
  );
}

/** A check lets any label excuse a result, but in a solution's working only a change of unit does. */
function withoutCountedThings(link: Link): Link {
  const [from, to] = [unitsAmong(link.left.labels), unitsAmong(link.right.labels)];
  if (from.length > 0 && to.some((unit) => !from.includes(unit))) return link;
  return { ...link, left: { ...link.left, labels: [] }, right: { ...link.right, labels: [] } };
}

/**
 * Where `stated` is what the expression gives as written, perhaps rounded or in thousands or per cent: the same made
 * of the real value. `words` is the text around it, which may say which way it was rounded.
 */
export function carried({ asWritten, real }: Values, stated: Numeral, words: string): Real | undefined {
  const exponent = Math.round(Math.log10(stated.value.float / Math.abs(asWritten.float))) || 0;
  const scale = decimal(Math.abs(exponent) < 20 && Math.abs(exponent) > 1 ? `1e${exponent}` : "1");
  const [given, right] = [multiply(abs(asWritten), scale), multiply(abs(real), scale)];
  const direction = directionOf(given, stated);
  if (!direction) return undefined;
  if (equal(given, right)) return stated.value;
  if (!isKnown(right) || /remainder/i.test(words)) return UNKNOWN;
  if (equal(given, stated.value) || stated.places > 0) return right;
  const said = /\bround\w* (?:\w+ )?(up|down)\b/i.exec(words)?.[1]?.toLowerCase();
  return rounded(right, 0, said === "up" || said === "down" ? said : direction);
}
