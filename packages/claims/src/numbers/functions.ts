import { bitLength, floor, gcd, magnitude } from "./rational.js";
import {
  add,
  approximate,
  divide,
  fraction,
  inexact,
  isKnown,
  MAX_INTEGER_BITS,
  multiply,
  negate,
  power,
  type Real,
  sign,
  toInteger,
  UNKNOWN,
} from "./real.js";

type MathFunction = (...args: Real[]) => Real;

/** 300! is the last factorial that is small enough to keep exact. */
const MAX_FACTORS = 300n;

const unary =
  (f: (x: Real) => Real): MathFunction =>
  (x, ...rest) =>
    x && rest.length === 0 ? f(x) : UNKNOWN;

/** A function of two whole numbers, folded over any further ones. */
const onIntegers =
  (f: (a: bigint, b: bigint) => Real): MathFunction =>
  (...args) =>
    args.length < 2
      ? UNKNOWN
      : args.reduce((x, y) => {
          const [a, b] = [toInteger(x), toInteger(y)];
          return a === undefined || b === undefined || !Number.isFinite(x.float * y.float) ? UNKNOWN : f(a, b);
        });

/** n (n - 1) ... over `count` factors. */
function fallingProduct(n: bigint, count: bigint): bigint {
  let product = 1n;
  for (let i = 0n; i < count; i++) product *= n - i;
  return product;
}

const factorials: Real[] = [];

function factorial(x: Real): Real {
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

export function roundDown(x: Real): Real {
  if (x.exact) return fraction(floor(x.exact));
  const low = Math.floor(x.float - x.error);
  return isKnown(x) && low === Math.floor(x.float + x.error) ? fraction(BigInt(low)) : UNKNOWN;
}

const ln = (x: Real): Real => approximate(Math.log, x);
const sin = (x: Real): Real => approximate(Math.sin, x);
const cos = (x: Real): Real => approximate(Math.cos, x);

export const PI = inexact(Math.PI);

export const FUNCTIONS = {
  abs: unary((x) => (sign(x) < 0 ? negate(x) : x)),
  floor: unary(roundDown),
  ceil: unary((x) => negate(roundDown(negate(x)))),
  sqrt: unary((x) => power(x, fraction(1n, 2n))),
  cbrt: unary((x) => power(x, fraction(1n, 3n))),
  half: unary((x) => divide(x, fraction(2n))),
  twice: unary((x) => add(x, x)),
  factorial: unary(factorial),
  binom: onIntegers(binomial),
  gcd: onIntegers((a, b) => fraction(gcd(a, b))),
  lcm: onIntegers((a, b) => fraction(magnitude(a * b) / (gcd(a, b) || 1n))),
  sum: (...args) => (args.length < 2 ? UNKNOWN : args.reduce(add)),
  product: (...args) => (args.length < 2 ? UNKNOWN : args.reduce(multiply)),
  mean: (...args) => (args.length < 2 ? UNKNOWN : divide(args.reduce(add), fraction(BigInt(args.length)))),
  sin: unary(sin),
  cos: unary(cos),
  tan: unary((x) => divide(sin(x), cos(x))),
  ln: unary(ln),
  log: (x, base) => (x && base ? divide(ln(x), ln(base)) : UNKNOWN),
  log2: unary((x) => approximate(Math.log2, x)),
  log10: unary((x) => approximate(Math.log10, x)),
} satisfies Record<string, MathFunction>;

export type FunctionName = keyof typeof FUNCTIONS;
