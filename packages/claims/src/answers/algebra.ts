import { setImmediate } from "node:timers/promises";
import { createContext, Script } from "node:vm";
import { FUNCTIONS, PI } from "../numbers/functions.js";
import { approximate, decimal, fraction, inexact, negate, ONE, type Real, sign, UNKNOWN } from "../numbers/real.js";
import { parseLatex } from "./latex.js";
import type { Values } from "./meaning.js";
import { isUsable, minus, over, plus, pointwise, raised, times, variable } from "./points.js";

/** MathJSON. */
type Tree = number | string | { num: string } | [string, ...Tree[]];

const E = inexact(Math.E);
const CONSTANTS = new Map([
  ["Pi", PI],
  ["e", E],
  ["ExponentialE", E],
]);
/** Before a bracket these letters name a function, and f(x + y) is not f(x) + f(y). */
const FUNCTION_NAME = /^(?:[fghA-Z]|Gamma|phi|varphi|sigma|tau|zeta)(?:_|$)/;

const { abs, binom, ceil, cos, factorial, floor, gcd, lcm, ln, log, log2, sin, sqrt, tan } = FUNCTIONS;
const greater = (a: Real, b: Real) => (sign(minus(a, b)) < 0 ? b : a);

const UNARY: Record<string, (x: Real) => Real> = {
  Delimiter: (x) => x,
  List: (x) => x,
  Negate: negate,
  Abs: abs,
  Floor: floor,
  Ceil: ceil,
  Factorial: factorial,
  Sqrt: sqrt,
  Exp: (x) => raised(E, x),
  Ln: ln,
  Lb: log2,
  Sin: sin,
  Cos: cos,
  Tan: tan,
  Cot: (x) => over(cos(x), sin(x)),
  Sec: (x) => over(ONE, cos(x)),
  Csc: (x) => over(ONE, sin(x)),
  Arcsin: (x) => approximate(Math.asin, x),
  Arccos: (x) => approximate(Math.acos, x),
  Arctan: (x) => approximate(Math.atan, x),
  Degrees: (x) => over(times(x, PI), fraction(180n)),
};

/** Folded over any further arguments. */
const BINARY: Record<string, (a: Real, b: Real) => Real> = {
  Add: plus,
  Subtract: minus,
  Multiply: times,
  Divide: over,
  Power: raised,
  Root: (x, degree) => raised(x, over(ONE, degree)),
  Log: log,
  Binomial: binom,
  GCD: gcd,
  LCM: lcm,
  Max: greater,
  Min: (a, b) => negate(greater(negate(a), negate(b))),
};

/** The longest that other callers wait. An equation takes about 7 ms, and 600 characters of large binomials about 20. */
const TIME_LIMIT_MS = 40;
/** Cold code or a busy machine may use up a try. */
const TRIES = 4;
const callWork = new Script("work()");
const context = createContext();
// The parser builds its tables on first use, which must neither count against the limit nor be cut short.
parseLatex("1");

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * The parser backtracks, and no check of its input can foresee every way to make it do so without end. Each try has a
 * turn of the event loop to itself, so that many answers at once hold it no longer than one does.
 */
export async function withinTimeLimit<Result>(work: () => Result): Promise<Result | undefined> {
  for (let tries = 0; tries < TRIES; tries++) {
    lastTurn = lastTurn.then(() => setImmediate());
    await lastTurn;
    const result = tryOnce(work);
    if (result !== undefined) return result;
  }
  return undefined;
}

function tryOnce<Result>(work: () => Result): Result | undefined {
  try {
    return callWork.runInContext(Object.assign(context, { work }), { timeout: TIME_LIMIT_MS });
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

/** A formula's values, or undefined when it is not well formed. */
export function valuesOfLatex(latex: string): Values | undefined {
  try {
    return valuesOf(parseLatex(latex) as Tree);
  } catch {
    return undefined;
  }
}

function valuesOf(tree: Tree): Values {
  if (typeof tree === "string") {
    const constant = CONSTANTS.get(tree);
    return constant ? [constant] : variable(tree);
  }
  if (!Array.isArray(tree)) {
    const digits = typeof tree === "number" ? String(tree) : tree.num;
    const values = [numberOf(digits)];
    return isUsable(values) ? values : variable(digits);
  }
  const [head, ...operands] = tree;
  if (head === "Error") throw new SyntaxError();
  if (head === "InvisibleOperator") return valuesOf(juxtaposed(operands));
  const args = operands.map(valuesOf);
  // The base of a bare "log" is 10 to some and e to others.
  if (head === "Log" && args.length === 1) args.push(variable("the base"));
  const [unary, binary] = [UNARY[head], BINARY[head]];
  const values = pointwise(
    (...xs) => (xs.length === 1 ? unary?.(xs[0] as Real) : binary && xs.reduce((a, b) => binary(a, b))) ?? UNKNOWN,
    ...args,
  );
  // What is too large or unknown, such as 9^{9^9} or a sum, is still equal to itself: it becomes a variable.
  return isUsable(values) ? values : variable(`${head} ${args.map(fingerprint).join(" ")}`);
}

const fingerprint = (values: Values): string =>
  values.map(({ exact, float }) => (exact ? `${exact.n.toString(32)}/${exact.d}` : float.toPrecision(12))).join();

/** Side by side, things multiply, except in f(x) and in the mixed number 2\frac{1}{2}. */
function juxtaposed(operands: Tree[]): Tree {
  const factors: Tree[] = [];
  for (const operand of operands) {
    const previous = factors.at(-1);
    const [head, ...parts] = Array.isArray(operand) ? operand : [];
    const isApplied = JSON.stringify(operand).replace('["Power",', "").startsWith('["Delimiter"');
    if (typeof previous === "string" && FUNCTION_NAME.test(previous) && isApplied) {
      factors.splice(-1, 1, [`${previous} of ${head}`, ...parts]);
    } else if (head === "Divide" && [previous, ...parts].every(Number.isInteger)) {
      factors.splice(-1, 1, ["Add", previous as number, operand]);
    } else factors.push(operand);
  }
  return ["Multiply", 1, ...factors];
}

/** MathJSON writes 0.1666… as 0.1(6). */
function numberOf(digits: string): Real {
  const [, whole, places = "", period] = /^(\d+)\.(\d*)\((\d+)\)$/.exec(digits) ?? [];
  if (!period) return decimal(digits);
  const [short, long] = [whole + places, whole + places + period].map(BigInt) as [bigint, bigint];
  return fraction(long - short, BigInt("9".repeat(period.length) + "0".repeat(places.length)));
}
