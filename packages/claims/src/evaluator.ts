import { spend } from "./budget.js";
import type { Real } from "./numbers/real.js";
import * as real from "./numbers/real.js";
import { tokenize } from "./syntax/lexer.js";
import type { Link } from "./syntax/links.js";
import { type Expression, parse } from "./syntax/parser.js";

/** Other things that the same symbols can honestly mean, each with a sign that it could apply. */
const NOTATIONS = {
  "percent as a unit": /%|cent/, // 15/60 * 100 = 25%
  "percent increase": /%|cent/, // 80 + 10% = 88
  "integer division": /[/÷]|div|frac/, // 7/2 * 2 = 6
  "exclusive or": /[\da-fA-F] ?\^ ?\d/, // 5 ^ 3 = 6
  binary: /^\D*(?:[01]+\D+)+[01]+\D*$/, // 101 + 11 = 1000
  hexadecimal: /0x/, // 0x10 + 0x20 = 30
  "clock times": /^[\d.]{4,5} ?[-+] ?[\d.]+ = [\d.]+$/, // 1430 + 45 = 1515
  "decimal comma": /\d[.,]\d/, // 1.200 + 300 = 1.500
  "tight products": /[/÷]/, // 6/2(1 + 2) = 1
  "fractional exponents": /\^\d+\//, // 8^1/3 = 2
  "no mixed numbers": /\d ?\\\w?frac/, // 4\frac{1}{2} = 2
  "angles in degrees": /sin|cos|tan|pi|π/, // sin(30) = 0.5
  "degrees as a unit": /°|circ|degree/, // 90° / 2 = 45
};

export type Notation = keyof typeof NOTATIONS;

export const notationsOf = ({ left, right }: Link): Notation[] =>
  (Object.keys(NOTATIONS) as Notation[]).filter((name) => NOTATIONS[name].test(`${left.text} = ${right.text}`));

export interface Scope {
  notation?: Notation | undefined;
  variable?: (name: string) => Real;
  /** Gives a written number another value than its own. */
  number?: (text: string) => Real;
  /** Gives up on an inexact sum whose smaller term is below this share of the larger, or 1 - 2^-300 would be 1. */
  precision?: number;
}

const PI = real.inexact(Math.PI);
const DEGREE = real.divide(PI, real.fraction(180n));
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

const exclusiveOr = real.onIntegers((a, b) => real.fraction(a ^ b));

export function compute(node: Expression, scope: Scope = {}): Real {
  const value = valueAt(node, scope);
  const isLarge = !(Math.abs(value.float) < LARGE) || (value.exact?.d ?? 0) > LARGE;
  spend(isLarge && real.isKnown(value) ? LARGE_STEPS : 1);
  return value;
}

function valueAt(node: Expression, scope: Scope): Real {
  const { notation } = scope;
  if (node.type === "number") return scope.number?.(node.text) ?? literal(node.text, notation);
  if (node.type === "binary") return operate(node, scope);
  if (node.type === "variable") return scope.variable?.(node.name) ?? real.UNKNOWN;
  if (node.type === "pi") return notation === "angles in degrees" ? real.fraction(180n) : PI;
  if (node.type === "call") {
    const args = node.args.map((arg) => compute(arg, scope));
    const inDegrees = notation === "angles in degrees" && /sin|cos|tan/.test(node.name);
    return real.applyFunction(node.name, inDegrees ? args.map((angle) => real.multiply(angle, DEGREE)) : args);
  }
  const amount = compute(node.operand, scope);
  if (node.type === "negate") return real.negate(amount);
  if (node.type === "group" || notation === `${node.type} as a unit`) return amount;
  return node.type === "percent" ? real.divide(amount, real.HUNDRED) : real.multiply(amount, DEGREE);
}

function operate({ operator, left, right, implied }: Expression & { type: "binary" }, scope: Scope): Real {
  const { notation, precision } = scope;
  if (notation === "fractional exponents" && operator === "/" && left.type === "binary" && left.operator === "^") {
    return real.power(compute(left.left, scope), real.divide(compute(left.right, scope), compute(right, scope)));
  }
  const [a, b] = [compute(left, scope), compute(right, scope)];
  if (notation === "tight products" && implied && left.type === "binary" && left.operator === "/")
    return real.divide(a, b);
  if (notation === "no mixed numbers" && implied) return real.multiply(a, b);
  if (notation === "exclusive or" && operator === "^") return exclusiveOr(a, b);
  if (notation === "percent increase" && right.type === "percent" && /[-+]/.test(operator)) {
    return real.OPERATIONS[operator](a, real.multiply(a, b));
  }
  const result = real.OPERATIONS[operator](a, b);
  if (precision && !result.exact && /[-+]/.test(operator)) {
    const [small = 0, large = 0] = [Math.abs(a.float), Math.abs(b.float)].sort((x, y) => x - y);
    if (small > 0 && small < large * precision) return real.UNKNOWN;
  }
  if (notation !== "integer division" || operator !== "/") return result;
  return real.sign(result) < 0 ? real.ceil(result) : real.floor(result);
}

/** The value of a number as it is written. */
export function literal(written: string, notation?: Notation): Real {
  if (written.length > MAX_DIGITS) return real.UNKNOWN;
  if (hasRadix(written)) return real.fraction(BigInt(written));
  if (notation === "hexadecimal") return /^\d+$/.test(written) ? real.fraction(BigInt(`0x${written}`)) : real.UNKNOWN;
  if (notation === "binary") return /^[01]+$/.test(written) ? real.fraction(BigInt(`0b${written}`)) : real.UNKNOWN;
  const time = notation === "clock times" && CLOCK_TIME.exec(written);
  if (time) return real.fraction(BigInt(60 * Number(time[1]) + Number(time[2])));
  if (/^\d+$/.test(written)) return real.fraction(BigInt(written));
  const text = notation === "decimal comma" ? written.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : written;
  if (text.includes(",") && !GROUPED_DIGITS.test(text)) return real.UNKNOWN;
  const value = real.decimal(text.replace(/,|\.{3}|…/g, ""));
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
  const tree = parse(tokenize(expression.trim()).filter(({ kind, text }) => kind !== "pause" || text === "\n"));
  // As an answer, 90° is 90.
  const notation = /sin|cos|tan/.test(expression) ? undefined : "degrees as a unit";
  const { exact, float } = tree ? compute(tree, { notation }) : real.UNKNOWN;
  if (exact) return real.spell(exact);
  return Number.isFinite(float) ? `≈${Number(float.toPrecision(12))}` : undefined;
}
