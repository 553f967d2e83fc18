import { bitLength, exactRoot, type Rational, ratio, toDecimal } from "./rational.js";

/**
 * A number, exact wherever it is rational and of a workable size. What the writer meant lies within `error`
 * of it: that covers both floating point and operands that were themselves rounded.
 * An operation with no usable result gives `UNKNOWN`, which spreads like NaN and satisfies no comparison.
 */
export interface Real {
  readonly exact?: Rational;
  readonly float: number;
  readonly error: number;
}

export const UNKNOWN: Real = { float: Number.NaN, error: Number.NaN };

/** Bounds the work of one operation. Fractions get less, since each one costs a gcd. 2^2048 has 617 digits. */
export const MAX_INTEGER_BITS = 2048;
const MAX_INTEGER = 1n << BigInt(MAX_INTEGER_BITS);
const MAX_FRACTION_PART = 1n << 256n;
const MAX_ROOT_DEGREE = 16n;
/** Some 45 times the rounding error of a double, to cover `Math` functions too. */
const FLOAT_ERROR = 1e-14;

export const isKnown = (x: Real): boolean => x.exact !== undefined || Number.isFinite(x.float);

export function inexact(float: number, error = 0): Real {
  return Number.isFinite(float + error) ? { float, error: error + Math.abs(float) * FLOAT_ERROR } : UNKNOWN;
}

export function fraction(n: bigint, d = 1n, error = 0): Real {
  if (d === 0n) return UNKNOWN;
  if (d !== 1n && n % d === 0n) return fraction(n / d, 1n, error);
  const limit = d === 1n ? MAX_INTEGER : MAX_FRACTION_PART;
  const float = Number(n) / Number(d);
  if (n <= limit && n >= -limit && d <= limit && d >= -limit) return { exact: ratio(n, d), float, error };
  return float === 0 ? UNKNOWN : inexact(float, error);
}

/** Reads digits with an optional point and exponent, such as `1.5e3`. */
export function decimal(text: string): Real {
  const [, whole = "", places = "", exponent = "0"] = /^(-?\d*)(?:\.(\d+))?(?:e([-+]?\d{1,3}))?$/i.exec(text) ?? [];
  if (!whole && !places) return UNKNOWN;
  const shift = Number(exponent) - places.length;
  const [digits, scale] = [BigInt(whole + places), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? fraction(digits, scale) : fraction(digits * scale);
}

export const ONE = fraction(1n);
export const HUNDRED = fraction(100n);

export const toInteger = (x: Real): bigint | undefined => (x.exact?.d === 1n ? x.exact.n : undefined);

export const sign = (x: Real): number => Math.sign(x.exact ? Number(x.exact.n) : x.float);

export function negate(x: Real): Real {
  return x.exact ? { ...x, exact: { n: -x.exact.n, d: x.exact.d }, float: -x.float } : { ...x, float: -x.float };
}

export function add(a: Real, b: Real): Real {
  const error = a.error + b.error;
  if (!a.exact || !b.exact) return inexact(a.float + b.float, error + Math.abs(a.float) * FLOAT_ERROR);
  return fraction(a.exact.n * b.exact.d + b.exact.n * a.exact.d, a.exact.d * b.exact.d, error);
}

export const subtract = (a: Real, b: Real): Real => add(a, negate(b));

export function multiply(a: Real, b: Real): Real {
  const error = (a.error && a.error * (Math.abs(b.float) + b.error)) + (b.error && b.error * Math.abs(a.float));
  if (!a.exact || !b.exact) return inexact(a.float * b.float, error);
  return fraction(a.exact.n * b.exact.n, a.exact.d * b.exact.d, error);
}

export function divide(a: Real, b: Real): Real {
  const nearestToZero = Math.abs(b.float) - b.error;
  if (!(nearestToZero > 0)) return UNKNOWN;
  const error = (a.error + (b.error && b.error * Math.abs(a.float / b.float))) / nearestToZero;
  if (!a.exact || !b.exact) return inexact(a.float / b.float, error);
  return fraction(a.exact.n * b.exact.d, a.exact.d * b.exact.n, error);
}

/** How far `f` moves over the doubt in `x`. */
function spread(f: (x: number) => number, x: Real): number {
  if (x.error === 0) return 0;
  return Math.max(Math.abs(f(x.float + x.error) - f(x.float)), Math.abs(f(x.float - x.error) - f(x.float)));
}

/** Applies a function that has no exact form. */
export function approximate(f: (x: number) => number, x: Real): Real {
  return inexact(f(x.float), spread(f, inexact(x.float, x.error)) + FLOAT_ERROR);
}

export function power(base: Real, exponent: Real): Real {
  if (!isKnown(base) || !isKnown(exponent) || (sign(base) === 0 && sign(exponent) <= 0)) return UNKNOWN;
  if (sign(exponent) < 0) return divide(ONE, power(base, negate(exponent)));
  if (sign(base) < 0) {
    if (!exponent.exact || exponent.exact.d % 2n === 0n) return UNKNOWN;
    const size = power(negate(base), exponent);
    return exponent.exact.n % 2n === 0n ? size : negate(size);
  }
  const error = spread((x) => x ** exponent.float, base) + spread((y) => base.float ** y, exponent);
  const exact = base.exact && exponent.exact && exactPower(base.exact, exponent.exact);
  if (exact) return fraction(exact.n, exact.d, error);
  const float = base.float ** exponent.float;
  return float === 0 ? UNKNOWN : inexact(float, error + float * exponent.float * FLOAT_ERROR);
}

function exactPower(base: Rational, exponent: Rational): Rational | undefined {
  const bits = Math.max(bitLength(base.n), bitLength(base.d)) - 1;
  if (exponent.d > MAX_ROOT_DEGREE || !(bits * Number(exponent.n) <= MAX_INTEGER_BITS)) return undefined;
  const [n, d] = exponent.d === 1n ? [base.n, base.d] : [base.n, base.d].map((part) => exactRoot(part, exponent.d));
  return n === undefined || d === undefined ? undefined : { n: n ** exponent.n, d: d ** exponent.n };
}

/** Equal exactly or, where a side is irrational, to 12 digits. */
export function equal(a: Real, b: Real): boolean {
  if (a.exact && b.exact) return a.exact.n === b.exact.n && a.exact.d === b.exact.d;
  const noise = Math.min(a.error + b.error, 10 * FLOAT_ERROR);
  return Math.abs(a.float - b.float) <= 1e-12 * Math.max(Math.abs(a.float), Math.abs(b.float)) + noise;
}

/** True only when the two are further apart than `tolerance` and all their doubt can explain. */
export function differ(a: Real, b: Real, tolerance = 0): boolean {
  const gap = subtract(a, b);
  return Math.abs(gap.float) > gap.error + tolerance;
}

/** Longer numbers are of no use to a reader, and cost a model many tokens. */
const MAX_SHOWN_DIGITS = 40;

/** For people: `18`, `0.75`, `10/3 ≈ 3.333333` or `≈ 1.414214`. */
export function format({ exact, float }: Real): string {
  const digits = exact && toDecimal(exact);
  if (digits && digits.length <= MAX_SHOWN_DIGITS) return digits;
  const [, first, rest] = /^(-?\d)(\d{20,})$/.exec(digits ?? "") ?? [];
  if (rest) return `≈ ${first}.${rest.slice(0, 6)}e+${rest.length}`;
  const rounded = `≈ ${Number(Math.abs(float) < 1e5 ? float.toPrecision(7) : float.toFixed(2))}`;
  return exact && exact.d < 1e6 && Math.abs(float) < 1e6 ? `${exact.n}/${exact.d} ${rounded}` : rounded;
}
