import { compute, type Notation } from "./evaluator.js";
import { differ, divide, equal, fraction, inexact, multiply, type Real, sign } from "./numbers/real.js";
import type { Expression } from "./syntax/parser.js";

/** A formula's value at each trial point. Formulas are never expanded, so the work grows only with their length. */
export type Values = (point: number) => Real;

/**
 * Each row is a trial point: the range of a variable's numerator, and its denominator. Whole numbers suit n! and
 * (-1)^n, fractions tell ⌊x⌋ from x, and both signs and large values tell |x - 50| from 50 - x.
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
const E = inexact(Math.E);

/** FNV-1a, with a last shift so that names one letter apart get unrelated values. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 4;
}

function variableAt(name: string, point: number): Real {
  const [from = 0, to = 0, over = 1] = POINTS[point] ?? [];
  return name === "e" ? E : fraction(BigInt(from + (hash(`${name} at ${point}`) % (to - from + 1))), BigInt(over));
}

export function valuesOf(tree: Expression, notation?: Notation): Values {
  const known: Real[] = [];
  return (point) => {
    known[point] ??= compute(tree, { notation, precision: PRECISION, variable: (name) => variableAt(name, point) });
    return known[point];
  };
}

/** Equal exactly or, where a side is irrational, to every digit that is trusted. */
export function sameValue(a: Real, b: Real): boolean {
  if (a.exact && b.exact) return equal(a, b);
  const scale = [a, b].some(({ exact }) => exact?.n === 0n) ? 1 : Math.abs(a.float);
  return !differ(a, b) && a.error + b.error <= scale * PRECISION;
}

/** Equal wherever both have a value. */
export function sameValues(f: Values, g: Values): boolean {
  let shared = 0;
  for (const point of POINTS.keys()) {
    const [a, b] = [f(point), g(point)];
    if (sameValue(a, b)) shared++;
    else if ((a.exact && b.exact) || differ(a, b)) return false;
  }
  return shared >= LEAST_POINTS;
}

/** The sign of the constant that turns one formula into the other, or 0 if there is none. */
export function signOfRatio(f: Values, g: Values): number {
  const ratios = POINTS.map((_, point) => divide(f(point), g(point)));
  const ratio = ratios.find(({ float, error }) => Math.abs(float) > error);
  return ratio && sameValues(f, (point) => multiply(ratio, g(point))) ? sign(ratio) : 0;
}
