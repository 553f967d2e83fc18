import { compute, hasRadix } from "./evaluator.js";
import type { Real } from "./numbers/real.js";
import * as real from "./numbers/real.js";
import type { Link } from "./syntax/links.js";
import type { Expression } from "./syntax/parser.js";

/** Rounding along the way, as in 1000 × 1.05^10 = 1628.00. With this much, no good ProcessBench step is flagged. */
const CARRIED_ROUNDING = 0.001;
/** "≈ 7.07" promises more than "≈ 100,000", which is said of 86,400. */
const APPROXIMATE_DECIMAL = 0.02;
const BALLPARK = 0.25;

/** The value of the last digit of a plainly written number: 0.01 for 3.25, 33% and 1.2 × 10^-1. */
export function lastPlace(node: Expression): Real | undefined {
  if (node.type === "number") {
    if (!/[.e]/i.test(node.text) || hasRadix(node.text)) return real.ONE;
    const [, places = "", exponent = "0"] = /^[\d,]*(?:\.(\d+))?(?:e([-+]?\d+))?/i.exec(node.text) ?? [];
    return real.decimal(`1e${Number(exponent) - places.length}`);
  }
  if ("operand" in node) {
    const place = lastPlace(node.operand);
    return place && node.type === "percent" ? real.divide(place, real.HUNDRED) : place;
  }
  if (node.type !== "binary" || node.operator !== "*" || !isPowerOfTen(node.right)) return undefined;
  const place = lastPlace(node.left);
  return place && real.multiply(place, compute(node.right));
}

const isPowerOfTen = (node: Expression): boolean =>
  node.type === "binary" && node.operator === "^" && node.left.type === "number" && node.left.text === "10";

export const isPlainNumber = (node: Expression): boolean => node.type === "number" || lastPlace(node) !== undefined;

/** The value of a whole number's last digit that is not a zero: 1000 for 52,000. It is 1 for any other number. */
export const roundingUnit = (x: Real): number =>
  10 ** (/(?<!0)0*$/.exec(String(real.toInteger(x) || 1))?.[0].length ?? 0);

/** Whether `stated` is `actual` rounded, up or down, to tens, fifties, hundreds or the like, or to five cents. */
export function isRoundFigureOf(actual: Real, stated: Real): boolean {
  const unit = real.decimal(String(roundingUnit(stated)));
  const steps = [real.fraction(1n, 20n), unit, real.multiply(unit, real.fraction(5n))];
  return steps.some(
    (step) => real.isWhole(real.divide(stated, step)) && Math.abs(actual.float - stated.float) < step.float,
  );
}

/** Whether `stated`, written as `node`, can be `actual` rounded up, down or to the nearest. */
export function roundsTo(actual: Real, stated: Real, node: Expression, approximately = false): boolean {
  if (!real.isKnown(actual) || !real.isKnown(stated)) return false;
  const place = lastPlace(node);
  const size = Math.abs(actual.float);
  const needsRounding = place ? !real.isWhole(real.divide(actual, place)) : !actual.exact && !!stated.exact;
  // 6 × 10^6 is no rounding of 6 × 10^5.
  const isTooCoarse = place !== undefined && place.float > Math.max(1, size);
  const tolerances = needsRounding && !isTooCoarse ? [place?.float ?? 0, size * CARRIED_ROUNDING] : [0];
  // Trailing zeros may be padding, as in 1,000,000 / 3 = 333,000.
  const unit = place && (approximately || !real.terminates(actual)) ? roundingUnit(stated) : 1;
  if (unit > 1) tolerances.push(unit / 2);
  if (approximately)
    tolerances.push(size * (place && place.float < 1 && stated.float % 1 ? APPROXIMATE_DECIMAL : BALLPARK));
  return !real.differ(actual, stated, Math.max(...tolerances));
}

/** Whether either side of an equality, worth `a` and `b`, is the other rounded: 10/3 = 3.33, 0.3 = 1/3. */
export const isRounded = ({ left, relation, right }: Link, a: Real, b: Real): boolean =>
  roundsTo(a, b, right.tree, relation.text === "≈") || roundsTo(b, a, left.tree);
