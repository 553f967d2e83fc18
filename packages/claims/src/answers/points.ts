import {
  add,
  differ,
  divide,
  equal,
  fraction,
  isKnown,
  multiply,
  negate,
  power,
  type Real,
  sign,
  toInteger,
  UNKNOWN,
} from "../numbers/real.js";
import type { Values } from "./meaning.js";

/**
 * Formulas are compared by their values, never expanded, so the work grows only with their length. Each row is a trial
 * point: the range of a variable's numerator, and its denominator. Whole numbers suit n! and (-1)^n, fractions tell
 * ⌊x⌋ from x, and both signs and large values tell |x - 50| from 50 - x.
 */
const POINTS: [from: number, to: number, over: number][] = [
  ...Array(3).fill([2, 12, 1]),
  ...Array(4).fill([2, 60, 1]),
  ...Array(3).fill([1, 996, 997]),
  ...Array(3).fill([1_000, 9_999, 997]),
  ...Array(8).fill([-9_999, 9_999, 997]),
  [-60, -2, 1],
  [10_000, 99_999, 7],
  [-99_999, -10_000, 7],
];
/** Two formulas must both have a value at this many points. */
const LEAST_POINTS = 3;
/** An irrational value is trusted to nine digits, so a term a billion times smaller than its sum would go unseen. */
const PRECISION = 1e-9;

/** FNV-1a, with a last shift so that names one letter apart get unrelated values. */
function hash(text: string, seed = 0x811c9dc5): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 4;
}

export function variable(name: string): Values {
  const seed = hash(name);
  return POINTS.map(([from, to, over], point) =>
    fraction(BigInt(from + (hash(`${point}:${name.slice(0, 40)}`, seed) % (to - from + 1))), BigInt(over)),
  );
}

const at = (values: Values, point: number): Real => values[values.length === 1 ? 0 : point] ?? UNKNOWN;
const pointsOf = (...all: Values[]): number[] => [...(all.some(({ length }) => length > 1) ? POINTS : [0]).keys()];

export const pointwise = (f: (...args: Real[]) => Real, ...args: Values[]): Values =>
  pointsOf(...args).map((point) => {
    const here = args.map((values) => at(values, point));
    return here.every(isKnown) ? f(...here) : UNKNOWN;
  });

export const isUsable = (values: Values): boolean =>
  values.filter(isKnown).length >= Math.min(values.length, LEAST_POINTS);

/** A fraction too long to keep exact is given up, or 1 - 2^-300 would be 1. */
const keptExact = (result: Real, a: Real, b: Real): Real => (a.exact && b.exact && !result.exact ? UNKNOWN : result);

export const times = (a: Real, b: Real): Real => keptExact(multiply(a, b), a, b);
export const over = (a: Real, b: Real): Real => keptExact(divide(a, b), a, b);
export const raised = (a: Real, b: Real): Real =>
  toInteger(b) === undefined ? power(a, b) : keptExact(power(a, b), a, b);
export const minus = (a: Real, b: Real): Real => plus(a, negate(b));

export function plus(a: Real, b: Real): Real {
  if (a.exact && b.exact) return keptExact(add(a, b), a, b);
  const [small = 0, large = 0] = [a, b].map(({ float }) => Math.abs(float)).sort((x, y) => x - y);
  return small > 0 && small < large * PRECISION ? UNKNOWN : add(a, b);
}

function isSame(a: Real, b: Real): boolean {
  if (a.exact && b.exact) return equal(a, b);
  const scale = [a, b].some(({ exact }) => exact?.n === 0n) ? 1 : Math.abs(a.float);
  return !differ(a, b) && a.error + b.error <= scale * PRECISION;
}

/** Equal wherever both have a value. */
export function sameValues(a: Values, b: Values): boolean {
  const points = pointsOf(a, b);
  const shared = points.filter((point) => isKnown(at(a, point)) && isKnown(at(b, point)));
  return (
    shared.length >= Math.min(points.length, LEAST_POINTS) &&
    shared.every((point) => isSame(at(a, point), at(b, point)))
  );
}

/** The sign of the constant that turns one formula into the other, or 0 if there is none. */
export function signOfRatio(a: Values, b: Values): number {
  const ratio = pointwise((x, y) => (Math.abs(x.float) > x.error ? over(x, y) : UNKNOWN), a, b).find(isKnown);
  return ratio && sameValues(a, pointwise(times, [ratio], b)) ? sign(ratio) : 0;
}
