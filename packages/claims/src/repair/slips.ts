import { FUNCTIONS } from "../numbers/functions.js";
import { decimal, equal, isKnown, multiply, type Real, UNKNOWN } from "../numbers/real.js";
import { DISTINCTIVE_DIGITS } from "./ledger.js";
import { directionOf, keyOf, type Numeral, rounded, withinEdits } from "./numerals.js";

/** An expression's value with the operands that were written, and with the real ones. */
export interface Values {
  asWritten: Real;
  real: Real;
}

/** No change of unit is this small, so a long number that misses by less is a slip. */
const NEAR_MISS = 0.1;
const MISCOPIED_DIGITS = 2;

const isLong = ({ key }: Numeral): boolean => key.replace(".", "").replace(/^0+/, "").length >= DISTINCTIVE_DIGITS;

export const isNear = (a: Real, b: Real): boolean => Math.abs(a.float / b.float - 1) < NEAR_MISS;

/** 31,500,000 for 31,536,000, where the zeros stand for at least `least`. */
function isRoundFigureOf(amount: number, { key, value, places }: Numeral, least: number): boolean {
  const unit = 10 ** ((/0*$/.exec(key)?.[0].length ?? 0) - places);
  return unit >= least && Math.abs(amount - value.float) < unit;
}

/** Whether a long number is a miscalculation of `value`, whatever the words around it. */
export function isSlip(value: Real, stated: Numeral): boolean {
  if (isRoundFigureOf(Math.abs(value.float), stated, 100)) return false;
  const digits = keyOf(rounded(FUNCTIONS.abs(value), stated.places));
  return (
    isLong(stated) && (isNear(FUNCTIONS.abs(value), stated.value) || withinEdits(digits, stated.key, MISCOPIED_DIGITS))
  );
}

/**
 * Where `stated` is what the expression gives as written, perhaps rounded or in thousands or per cent: the same made
 * of the real value. `words` is the text around it, which may say which way it was rounded.
 */
export function carried({ asWritten, real }: Values, stated: Numeral, words: string): Real | undefined {
  const exponent = Math.round(Math.log10(stated.value.float / Math.abs(asWritten.float))) || 0;
  const scale = Math.abs(exponent) < 20 && Math.abs(exponent) > 1 ? decimal(`1e${exponent}`) : decimal("1");
  const [given, right] = [asWritten, real].map((value) => multiply(FUNCTIONS.abs(value), scale)) as [Real, Real];
  const direction = directionOf(given, stated);
  if (!direction) return undefined;
  if (equal(given, right)) return stated.value;
  if (!isKnown(right) || /remainder/i.test(words)) return UNKNOWN;
  if (equal(given, stated.value) || stated.places > 0) return right;
  const said = /\bround\w* (?:\w+ )?(up|down)\b/i.exec(words)?.[1]?.toLowerCase();
  return rounded(right, 0, said === "up" || said === "down" ? said : direction);
}

/** Whether a final answer is the last result with a digit or two wrong, and not the outcome of a step left unsaid. */
export function isMiscopy(result: Numeral, answer: Numeral, known: number[]): boolean {
  if (!isLong(answer) || !withinEdits(result.key, answer.key, MISCOPIED_DIGITS)) return false;
  const [from, to] = [result.value.float, answer.value.float];
  if (isRoundFigureOf(from, answer, 0)) return false;
  const steps = [1, 10, 100, ...known];
  const amounts = steps.flatMap((a) => [a, ...steps.flatMap((b) => [a + b, a - b, a * b])]);
  const changes = [Math.abs(from - to), from / to, to / from];
  return !amounts.some((amount) => changes.some((change) => Math.abs(change - amount) < 1e-6));
}
