import { spend } from "./budget.js";
import { FUNCTIONS, PI, roundDown } from "./numbers/functions.js";
import { toDecimal } from "./numbers/rational.js";
import {
  add,
  decimal,
  divide,
  fraction,
  HUNDRED,
  isKnown,
  multiply,
  negate,
  power,
  type Real,
  sign,
  subtract,
  toInteger,
  UNKNOWN,
} from "./numbers/real.js";
import type { Notation } from "./readings.js";
import { tokenize } from "./syntax/lexer.js";
import { type Expression, type Operator, parse } from "./syntax/parser.js";

export interface Scope {
  reading?: Notation | undefined;
  variable?: (name: string) => Real;
  /** Gives a written number another value than its own. */
  number?: (text: string) => Real;
  operate?: (operator: Operator, a: Real, b: Real) => Real;
}

export const OPERATIONS = { "+": add, "-": subtract, "*": multiply, "/": divide, "^": power };
const DEGREE = divide(PI, fraction(180n));
/** Just inside the largest integer that is kept exact. */
const MAX_DIGITS = 600;
/** An operation on numbers past this costs about as much as so many on small ones. */
const LARGE = 1e20;
const LARGE_STEPS = 40;
/** 1430 and 9.30. */
const CLOCK_TIME = /^([01]?\d\.|1\d|2[0-3]\.?)([0-5]\d)$/;
/** 1,200,000, or 12,00,000 as in India. */
const GROUPED_DIGITS = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.|$)/;
/** 0.33, 16.7 and 3.142 may stand for longer numbers, whereas 2.4, 0.07, 0.15 and 3.50 are meant as they are. */
const MAYBE_ROUNDED = /(?:\.\d{3,}|(?:\.[1-9]|[1-9]\.0|\d\d\.)[1-46-9]|[.…])$/;

/** 0x1F40, 0b101 and 0o17. */
export const hasRadix = (text: string): boolean => /^0[xbo]/.test(text);

export function compute(node: Expression, scope: Scope = {}): Real {
  const value = valueAt(node, scope);
  const isLarge = !(Math.abs(value.float) < LARGE) || (value.exact?.d ?? 0) > LARGE;
  spend(isLarge && isKnown(value) ? LARGE_STEPS : 1);
  return value;
}

function valueAt(node: Expression, scope: Scope): Real {
  const { reading } = scope;
  switch (node.type) {
    case "number":
      return scope.number?.(node.text) ?? literal(node.text, scope);
    case "variable":
      return scope.variable?.(node.name) ?? UNKNOWN;
    case "pi":
      return reading === "angles in degrees" ? fraction(180n) : PI;
    case "group":
      return compute(node.operand, scope);
    case "negate":
      return negate(compute(node.operand, scope));
    case "percent":
    case "degrees": {
      const amount = compute(node.operand, scope);
      if (reading === `${node.type} as a unit`) return amount;
      return node.type === "percent" ? divide(amount, HUNDRED) : multiply(amount, DEGREE);
    }
    case "binary":
      return operate(node, scope);
    case "call": {
      const args = node.args.map((arg) => compute(arg, scope));
      const inDegrees = reading === "angles in degrees" && /sin|cos|tan/.test(node.name);
      const apply: (...args: Real[]) => Real = FUNCTIONS[node.name];
      return apply(...(inDegrees ? args.map((angle) => multiply(angle, DEGREE)) : args));
    }
  }
}

function operate({ operator, left, right, implied }: Expression & { type: "binary" }, scope: Scope): Real {
  const { reading } = scope;
  if (reading === "tight products" && implied && left.type === "binary" && left.operator === "/") {
    return divide(compute(left, scope), compute(right, scope));
  }
  if (reading === "fractional exponents" && operator === "/" && left.type === "binary" && left.operator === "^") {
    return power(compute(left.left, scope), divide(compute(left.right, scope), compute(right, scope)));
  }
  const [a, b] = [compute(left, scope), compute(right, scope)];
  if (reading === "no mixed numbers" && implied) return multiply(a, b);
  if (reading === "percent increase" && right.type === "percent" && /[-+]/.test(operator)) {
    return OPERATIONS[operator](a, multiply(a, b));
  }
  if (reading === "integer division" && operator === "/") {
    const quotient = divide(a, b);
    return sign(quotient) < 0 ? negate(roundDown(negate(quotient))) : roundDown(quotient);
  }
  if (reading === "exclusive or" && operator === "^") {
    const [x, y] = [toInteger(a), toInteger(b)];
    return x === undefined || y === undefined ? UNKNOWN : fraction(x ^ y);
  }
  return scope.operate?.(operator, a, b) ?? OPERATIONS[operator](a, b);
}

function literal(written: string, { reading }: Scope): Real {
  if (written.length > MAX_DIGITS) return UNKNOWN;
  if (hasRadix(written)) return fraction(BigInt(written));
  if (reading === "hexadecimal") return /^\d+$/.test(written) ? fraction(BigInt(`0x${written}`)) : UNKNOWN;
  if (reading === "list commas") return /^\d+(?:,\d+)*$/.test(written) ? decimal(written.replace(/.*,/, "")) : UNKNOWN;
  if (reading === "binary") return /^[01]+$/.test(written) ? fraction(BigInt(`0b${written}`)) : UNKNOWN;
  const time = reading === "clock times" && CLOCK_TIME.exec(written);
  if (time) return fraction(BigInt(60 * Number(time[1]) + Number(time[2])));
  if (/^\d+$/.test(written)) return fraction(BigInt(written));
  const text = reading === "decimal comma" ? written.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : written;
  if (text.includes(",") && !GROUPED_DIGITS.test(text)) return UNKNOWN;
  const value = decimal(text.replace(/,|\.{3}|…/g, ""));
  const places = /\.(\d+)/.exec(text)?.[1];
  if (!places || !MAYBE_ROUNDED.test(text)) return value;
  // A number that is cut short, as in 0.66 or 3.14159..., is out by up to a whole unit of its last place.
  return { ...value, error: value.error + 10 ** -places.length * (/66$|[.…]$/.test(text) ? 1 : 0.5) };
}

/**
 * One spelling for each value, so that "0.5", "1/2" and "\frac{1}{2}" can be compared as strings:
 * every digit where they come to an end, else a fraction in lowest terms, else "≈" and 12 digits.
 */
export function evaluate(expression: string): string | undefined {
  const tokens = tokenize(expression.trim());
  const tree = tokens.some(({ text }) => text === "\n")
    ? undefined
    : parse(tokens.filter(({ kind }) => kind !== "pause"));
  // As an answer, 90° is 90.
  const reading = /sin|cos|tan/.test(expression) ? undefined : "degrees as a unit";
  const value = tree ? compute(tree, { reading }) : UNKNOWN;
  if (!isKnown(value)) return undefined;
  if (value.exact) return toDecimal(value.exact) ?? `${value.exact.n}/${value.exact.d}`;
  return `≈${Number(value.float.toPrecision(12))}`;
}
