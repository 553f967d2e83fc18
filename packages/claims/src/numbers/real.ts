/** In lowest terms, with a positive denominator. */
interface Rational {
  readonly n: bigint;
  readonly d: bigint;
}

/**
 * A number, exact wherever it is rational and of a workable size. What the writer meant lies within `error`
 * of it: that covers both floating point and operands that were themselves rounded.
 * An operation with no usable result gives `UNKNOWN`, which spreads like NaN and satisfies no comparison.
 */
export interface Real {
  readonly exact?: Rational | undefined;
  readonly float: number;
  readonly error: number;
}

/** Bounds the work of one operation. Fractions get less, since each one costs a gcd. 2^2048 has 617 digits. */
const MAX_INTEGER_BITS = 2048;
const MAX_INTEGER = 1n << BigInt(MAX_INTEGER_BITS);
const MAX_FRACTION_PART = 1n << 256n;
const MAX_ROOT_DEGREE = 16n;
/** 300! is the last factorial that is small enough to keep exact. */
const MAX_FACTORS = 300n;
/** Some 45 times the rounding error of a double, to cover `Math` functions too. */
const FLOAT_ERROR = 1e-14;
/** Longer decimals read better as fractions. */
const MAX_PLACES = 20;
const SCALE = 10n ** BigInt(MAX_PLACES);
/** Longer numbers are of no use to a reader, and cost a model many tokens. */
const MAX_SHOWN_DIGITS = 40;

const magnitude = (n: bigint): bigint => (n < 0n ? -n : n);
const bitLength = (n: bigint): number => magnitude(n).toString(2).length;
const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : magnitude(a));

export const UNKNOWN: Real = { float: Number.NaN, error: Number.NaN };
export const ZERO = fraction(0n);
export const ONE = fraction(1n);
export const HUNDRED = fraction(100n);

export function inexact(float: number, error = 0): Real {
  return Number.isFinite(float + error) ? { float, error: error + Math.abs(float) * FLOAT_ERROR } : UNKNOWN;
}

export function fraction(n: bigint, d = 1n, error = 0): Real {
  if (d === 0n) return UNKNOWN;
  if (d !== 1n && n % d === 0n) return fraction(n / d, 1n, error);
  const limit = d === 1n ? MAX_INTEGER : MAX_FRACTION_PART;
  const float = Number(n) / Number(d);
  if (magnitude(n) > limit || magnitude(d) > limit) return float === 0 ? UNKNOWN : inexact(float, error);
  if (d === 1n) return { exact: { n, d }, float, error };
  const divisor = d < 0n ? -gcd(n, d) : gcd(n, d);
  return { exact: { n: n / divisor, d: d / divisor }, float, error };
}

/** Reads digits with an optional point and exponent, such as `1.5e3`. */
export function decimal(text: string): Real {
  const [, whole = "", places = "", exponent = "0"] = /^(-?\d*)(?:\.(\d+))?(?:e([-+]?\d{1,3}))?$/i.exec(text) ?? [];
  if (!whole && !places) return UNKNOWN;
  const shift = Number(exponent) - places.length;
  const [digits, scale] = [BigInt(whole + places), 10n ** BigInt(Math.abs(shift))];
  return shift < 0 ? fraction(digits, scale) : fraction(digits * scale);
}

export const isKnown = (x: Real): boolean => x.exact !== undefined || Number.isFinite(x.float);
export const isWhole = (x: Real): boolean => (x.exact ? x.exact.d === 1n : equal(x, inexact(Math.round(x.float))));
export const terminates = ({ exact }: Real): boolean => exact !== undefined && SCALE % exact.d === 0n;
export const toInteger = (x: Real): bigint | undefined => (x.exact?.d === 1n ? x.exact.n : undefined);
export const sign = (x: Real): number => Math.sign(x.exact ? Number(x.exact.n) : x.float);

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

/** Whether `a` is within a share of `b`. */
export const isNear = (a: Real, b: Real, share: number): boolean => Math.abs(a.float / b.float - 1) < share;

export function negate({ exact, float, error }: Real): Real {
  return { exact: exact && { n: -exact.n, d: exact.d }, float: -float, error };
}

export const abs = (x: Real): Real => (sign(x) < 0 ? negate(x) : x);
export const ceil = (x: Real): Real => negate(floor(negate(x)));
export const subtract = (a: Real, b: Real): Real => add(a, negate(b));

export function floor({ exact, float, error }: Real): Real {
  if (exact) return fraction((exact.n < 0n ? exact.n - exact.d + 1n : exact.n) / exact.d);
  const low = Math.floor(float - error);
  return Number.isFinite(low) && low === Math.floor(float + error) ? fraction(BigInt(low)) : UNKNOWN;
}

export function add(a: Real, b: Real): Real {
  const error = a.error + b.error;
  if (!a.exact || !b.exact) return inexact(a.float + b.float, error + Math.abs(a.float) * FLOAT_ERROR);
  return fraction(a.exact.n * b.exact.d + b.exact.n * a.exact.d, a.exact.d * b.exact.d, error);
}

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
  const [n, d] = [exactRoot(base.n, exponent.d), exactRoot(base.d, exponent.d)];
  return n === undefined || d === undefined ? undefined : { n: n ** exponent.n, d: d ** exponent.n };
}

/** The whole number whose `degree`th power is `n`, by Newton's method from above. */
function exactRoot(n: bigint, degree: bigint): bigint | undefined {
  if (n < 2n || degree === 1n) return n;
  let root = 1n << (BigInt(bitLength(n)) / degree + 1n);
  while (root ** degree > n) root = ((degree - 1n) * root + n / root ** (degree - 1n)) / degree;
  return root ** degree === n ? root : undefined;
}

/** How far `f` moves over the doubt in its argument. */
function spread(f: (x: number) => number, { float, error }: Real): number {
  return error && Math.max(Math.abs(f(float + error) - f(float)), Math.abs(f(float - error) - f(float)));
}

/** n (n - 1) ... over `count` factors. */
const fallingProduct = (n: bigint, count: bigint): bigint => (count > 0n ? n * fallingProduct(n - 1n, count - 1n) : 1n);
const factorials: Real[] = [];

export function factorial(x: Real): Real {
  const n = toInteger(x);
  if (n === undefined || n < 0n || n > MAX_FACTORS) return UNKNOWN;
  factorials[x.float] ??= fraction(fallingProduct(n, n));
  return factorials[x.float] ?? UNKNOWN;
}

function binomial(n: bigint, chosen: bigint): Real {
  const k = chosen > n - chosen ? n - chosen : chosen;
  if (k < 0n || k * BigInt(bitLength(n)) > MAX_INTEGER_BITS) return UNKNOWN;
  return fraction(fallingProduct(n, k) / fallingProduct(k, k));
}

export const onIntegers = (f: (a: bigint, b: bigint) => Real) => (x: Real, y: Real) => {
  const [a, b] = [toInteger(x), toInteger(y)];
  return a === undefined || b === undefined || !Number.isFinite(x.float * y.float) ? UNKNOWN : f(a, b);
};

/** A function that has no exact form. */
const approximated = (f: (x: number) => number) => (x: Real) =>
  inexact(f(x.float), spread(f, inexact(x.float, x.error)) + FLOAT_ERROR);

const [ln, sin, cos] = [approximated(Math.log), approximated(Math.sin), approximated(Math.cos)];

export const OPERATIONS = { "+": add, "-": subtract, "*": multiply, "/": divide, "^": power };

const OF_ONE: Record<string, (x: Real) => Real> = {
  abs,
  floor,
  ceil,
  factorial,
  sqrt: (x) => power(x, fraction(1n, 2n)),
  cbrt: (x) => power(x, fraction(1n, 3n)),
  half: (x) => divide(x, fraction(2n)),
  twice: (x) => add(x, x),
  sin,
  cos,
  tan: (x) => divide(sin(x), cos(x)),
  ln,
  log2: approximated(Math.log2),
  log10: approximated(Math.log10),
};

/** These are folded over any further arguments. */
const OF_TWO: Record<string, (a: Real, b: Real) => Real> = {
  sum: add,
  product: multiply,
  binom: onIntegers(binomial),
  gcd: onIntegers((a, b) => fraction(gcd(a, b))),
  lcm: onIntegers((a, b) => fraction(magnitude(a * b) / (gcd(a, b) || 1n))),
  log: (x, base) => divide(ln(x), ln(base)),
};

export function applyFunction(name: string, args: Real[]): Real {
  if (name === "mean") return divide(applyFunction("sum", args), fraction(BigInt(args.length)));
  if (args.length === 1) return OF_ONE[name]?.(args[0] ?? UNKNOWN) ?? UNKNOWN;
  return args.reduce(OF_TWO[name] ?? (() => UNKNOWN));
}

/** Every digit of the number, if they come to an end. */
export function toDecimal({ n, d }: Rational): string | undefined {
  if (d === 1n) return String(n);
  if (SCALE % d !== 0n) return undefined;
  const places = String(((magnitude(n) % d) * SCALE) / d).padStart(MAX_PLACES, "0");
  return `${n < 0n ? "-" : ""}${magnitude(n) / d}.${places.replace(/0+$/, "")}`;
}

/** One spelling for each rational: its digits if they come to an end, else a fraction. */
export const spell = (exact: Rational): string => toDecimal(exact) ?? `${exact.n}/${exact.d}`;

/** For people: `18`, `0.75`, `10/3 ≈ 3.333333` or `≈ 1.414214`. */
export function format({ exact, float }: Real): string {
  const digits = exact && toDecimal(exact);
  if (digits && digits.length <= MAX_SHOWN_DIGITS) return digits;
  const [, first, rest] = /^(-?\d)(\d{20,})$/.exec(digits ?? "") ?? [];
  if (rest) return `≈ ${first}.${rest.slice(0, 6)}e+${rest.length}`;
  const rounded = `≈ ${Number(Math.abs(float) < 1e5 ? float.toPrecision(7) : float.toFixed(2))}`;
  return exact && exact.d < 1e6 && Math.abs(float) < 1e6 ? `${exact.n}/${exact.d} ${rounded}` : rounded;
}
