import { compute, hasRadix } from "./evaluator.js";
import { isDecimal } from "./numbers/rational.js";
import {
  decimal,
  differ,
  divide,
  equal,
  fraction,
  HUNDRED,
  inexact,
  isKnown,
  multiply,
  ONE,
  type Real,
  toInteger,
} from "./numbers/real.js";
import type { Expression } from "./syntax/parser.js";

/** Rounding along the way, as in 1000 × 1.05^10 = 1628.00. With this much, no good ProcessBench step is flagged. */
const CARRIED_ROUNDING = 0.001;
/** "≈ 7.07" promises more than "≈ 100,000", which is said of 86,400. */
const APPROXIMATE_DECIMAL = 0.02;
const BALLPARK = 0.25;

/** The value of the last digit of a plainly written number: 0.01 for 3.25, 33% and 1.2 × 10^-1. */
export function lastPlace(node: Expression): Real | undefined {
  switch (node.type) {
    case "number": {
      if (!/[.e]/i.test(node.text) || hasRadix(node.text)) return ONE;
      const [, places = "", exponent = "0"] = /^[\d,]*(?:\.(\d+))?(?:e([-+]?\d+))?/i.exec(node.text) ?? [];
      return decimal(`1e${Number(exponent) - places.length}`);
    }
    case "negate":
    case "group":
    case "degrees":
      return lastPlace(node.operand);
    case "percent": {
      const place = lastPlace(node.operand);
      return place && divide(place, HUNDRED);
    }
    case "binary": {
      const { operator, left, right } = node;
      const isPowerOfTen =
        right.type === "binary" && right.operator === "^" && right.left.type === "number" && right.left.text === "10";
      const place = operator === "*" && isPowerOfTen ? lastPlace(left) : undefined;
      return place && multiply(place, compute(right));
    }
    default:
      return undefined;
  }
}

export const isPlainNumber = (node: Expression): boolean => node.type === "number" || lastPlace(node) !== undefined;

export const isWhole = (x: Real): boolean => (x.exact ? x.exact.d === 1n : equal(x, inexact(Math.round(x.float))));

export const terminates = ({ exact }: Real): boolean => exact !== undefined && isDecimal(exact);

/** The value of a whole number's last digit that is not a zero: 1000 for 52,000. It is 1 for any other number. */
export const roundingUnit = (x: Real): number => 10 ** (/(?<!0)0*$/.exec(String(toInteger(x) || 1))?.[0].length ?? 0);

/** Whether `stated` is `actual` rounded, up or down, to tens, fifties, hundreds or the like, or to five cents. */
export function isRoundFigureOf(actual: Real, stated: Real): boolean {
  const unit = decimal(String(roundingUnit(stated)));
  const steps = [fraction(1n, 20n), unit, multiply(unit, fraction(5n))];
  return steps.some((step) => isWhole(divide(stated, step)) && Math.abs(actual.float - stated.float) < step.float);
}

/** Whether `stated`, written as `node`, can be `actual` rounded up, down or to the nearest. */
export function roundsTo(actual: Real, stated: Real, node: Expression, approximately = false): boolean {
  if (!isKnown(actual) || !isKnown(stated)) return false;
  const place = lastPlace(node);
  const size = Math.abs(actual.float);
  const needsRounding = place ? !isWhole(divide(actual, place)) : !actual.exact && !!stated.exact;
  // 6 × 10^6 is no rounding of 6 × 10^5.
  const isTooCoarse = place !== undefined && place.float > Math.max(1, size);
  let tolerance = needsRounding && !isTooCoarse ? Math.max(place?.float ?? 0, size * CARRIED_ROUNDING) : 0;
  if (approximately || !terminates(actual)) {
    // Trailing zeros may then be padding, as in 1,000,000 / 3 = 333,000.
    const unit = roundingUnit(stated);
    if (place && unit > 1) tolerance = Math.max(tolerance, unit / 2);
  }
  if (approximately) {
    tolerance = Math.max(
      tolerance,
      size * (place && place.float < 1 && stated.float % 1 ? APPROXIMATE_DECIMAL : BALLPARK),
    );
  }
  return !differ(actual, stated, tolerance);
}
