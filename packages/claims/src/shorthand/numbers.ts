import { compute, notationsOf } from "../evaluator.js";
import {
  abs,
  add,
  decimal,
  differ,
  divide,
  equal,
  factorial,
  fraction,
  HUNDRED,
  isKnown,
  ONE,
  type Real,
  subtract,
  terminates,
  toInteger,
  UNKNOWN,
} from "../numbers/real.js";
import { isPlainNumber, isRounded, roundingUnit, roundsTo } from "../rounding.js";
import type { Link } from "../syntax/links.js";
import type { Expression } from "../syntax/parser.js";

/** An honest reason why the two sides of an equality, worth `a` and `b`, differ. */
export type ShorthandRule = (link: Link, a: Real, b: Real) => boolean;

/** 3.3 in place of 10/3 is out by 1%. */
const ROUNDED_OPERAND = 0.02;
const SINGLE_PRECISION = 2 ** -23;
const WORD_SIZES = [8, 16, 32, 64];

/** 100/3 + 1 = 33.3 + 1 */
export const roundedOperand: ShorthandRule = ({ right }, a, b) =>
  !terminates(a) &&
  !isPlainNumber(right.tree) &&
  right.text.includes(".") &&
  !differ(a, b, Math.abs(a.float) * ROUNDED_OPERAND);

/** 86400 * 365 = 31,500,000, to three figures. With fewer, as in 1,200 * 12 = 14,000, it is as likely a slip. */
export const roundFigure: ShorthandRule = ({ right }, a, b) => {
  const unit = roundingUnit(b);
  const hasThreeFigures = unit >= 1000 && Math.floor(Math.log10(b.float / unit)) === 2;
  return right.tree.type === "number" && hasThreeFigures && Math.abs(a.float - b.float) <= unit / 2;
};

/** 33% + 33% + 33% = 100% */
export const roundedShares: ShorthandRule = ({ left, right }, a, b) =>
  right.tree.type === "percent" &&
  b.float === 1 &&
  !differ(a, b, 0.005 * left.nodes.filter(({ type }) => type === "percent").length);

/** 0.1 + 0.2 = 0.30000000000000004, 2^53 + 1 = 9007199254740992 */
export const floatingPoint: ShorthandRule = ({ right }, a, b) => {
  if (/\.\d{7}/.test(right.text)) return !differ(a, b, Math.max(Math.abs(a.float) * SINGLE_PRECISION, 1e-15));
  return Number.isInteger(a.float) && (toInteger(b) === BigInt(a.float) || equal(b, decimal(String(a.float))));
};

/** 255 + 1 = 0, 350° + 20° = 10° */
export const wrapsAround: ShorthandRule = ({ right }, a, b) => {
  if (right.tree.type === "degrees") return Math.abs(Math.sin((a.float - b.float) / 2)) < 1e-9;
  const [x, y] = [toInteger(a), toInteger(b)];
  if (x === undefined || !isPlainNumber(right.tree)) return false;
  return WORD_SIZES.some((bits) => y === BigInt.asUintN(bits, x) || y === BigInt.asIntN(bits, x));
};

export const otherNotation: ShorthandRule = (link, a, b) =>
  notationsOf(link).some((notation) => {
    const [x, y] = [compute(link.left.tree, { notation }), compute(link.right.tree, { notation })];
    // Dropping every remainder would make any two small fractions agree.
    if (notation === "integer division") return toInteger(b) !== undefined && equal(x, b);
    // Under this notation "14,000" has three decimal places, so it cannot be 14.4 rounded.
    if (notation === "decimal comma" && /[.,]/.test(link.right.text)) return isKnown(subtract(x, y)) && !differ(x, y);
    return isRounded(link, x, y) || equal(a, y) || equal(x, b);
  });

/** The operand that an expression starts with, looking through the given operators. */
function firstOperand(node: Expression, operators: RegExp): Expression {
  return node.type === "binary" && operators.test(node.operator) ? firstOperand(node.left, operators) : node;
}

/** 3 + 4 = 7 * 2 = 14, where each "=" means "which gives". */
export const runningTotal: ShorthandRule = ({ right, chainLength }, a) => {
  const { tree, tokens } = right;
  if (tree.type !== "binary" || isPlainNumber(tree) || tokens[0]?.text === "(") return false;
  const first = firstOperand(tree, /./);
  const carried = [first, firstOperand(tree, /[-+*]/), ...(chainLength > 1 && first === tree.left ? [tree.right] : [])];
  const mayBeRounded = chainLength > 1 && !tree.implied && !/^\d+\/\d+$/.test(right.text);
  return carried.some((node) => equal(a, compute(node))) || (mayBeRounded && roundsTo(a, compute(first), first));
};

/** "- 5 + 3 = -2", where the bullet is a minus sign. */
export const signedBullet: ShorthandRule = ({ left }, a, b) => {
  if (!left.bulleted) return false;
  const first = compute(firstOperand(left.tree, /[-+]/));
  return equal(subtract(a, b), add(first, first));
};

/** 3 * 2 = 3! */
export const exclamation: ShorthandRule = ({ right }, a, b) => right.exclaimed && equal(a, factorial(b));

/** 10% = 200 / 10, 1/4 = 25 pupils: a share of a whole that goes unsaid. */
export const shareOfAWhole: ShorthandRule = ({ left, right }, a, b) => {
  const isPercent = right.tree.type === "percent";
  if (left.text.includes("out of")) return !isPercent || right.labels.length > 0;
  const isShare = /^(?:\d+\/\d+|[\d.]+ ?\\?%)$/.test(left.text) && a.float <= 1;
  return isShare && !isPercent && (b.float > 1 || right.currency !== undefined);
};

/** 60/40 = 60%, 24/7 = 168 hours: a split of a hundred, or a "quotient" larger than what was divided. */
export const noDivision: ShorthandRule = ({ left, right }, _, b) => {
  const [top = 0, bottom = 0] = /^\d+\/\d+$/.test(left.text) ? left.text.split("/").map(Number) : [];
  if (right.tree.type === "percent") return top + bottom === 100 && right.text === `${top}%`;
  return bottom > 1 && right.labels.length > 0 && b.float > top;
};

/** 120 / 100 = 20% growth, 80 / 100 = 20% saved, 100 * 1.2 = 20% more */
export const percentChange: ShorthandRule = (link, a, b) =>
  link.right.tree.type === "percent" &&
  [a, divide(a, HUNDRED)].some((ratio) => isRounded(link, abs(subtract(ratio, ONE)), b));

const size = (written = ""): number => Number(written.replaceAll(",", ""));
const hasRange = (text: string): boolean =>
  [...text.matchAll(/(?<![\d.,])([\d.,]+)%?[-–]\$?([\d.,]+)/g)].some(([, from, to]) => size(from) < size(to));

/** 10-20 = 11, 9 - 5 = 8 hours, 3-5 * 2 = 6-10 */
export const range: ShorthandRule = ({ left, right }, a, b) => {
  const isCounted = right.labels.length > 0;
  if (/^\d+[-–]\d+$/.test(left.text) && b.float > 0 && (a.float < 0 || isCounted)) return true;
  if (/^\d+ [-–] \d+$/.test(left.text) && b.float > 0 && a.float < 0 && isCounted) return true;
  // A dash with no spaces, among operators that have them.
  const isOneRange = /^[^-–+*/]+[-–][^-–+*/]+$/.test(right.text);
  return [left, right].some(({ text }) => text.includes(" ") && hasRange(text)) || (isOneRange && hasRange(right.text));
};

/** [1] * 3 = [1], 2x3 * 3x4 = 2x4, 1920x1080 = 16/9, 3840x2160 = 4K */
export const listsAndShapes: ShorthandRule = ({ left, right }) =>
  /(?<!sqrt)\[\d+\]/.test(left.text) ||
  (/[1-9]0*[x×]\d/.test(left.text) && (/\d[x×/]\d/.test(right.text) || right.labels.join() === "K"));

const PACKED_DATE = /^(?:19|20)\d\d(?:(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])?)?$/;

/** 20240131 + 1 = 20240201, 202411 + 3 = 202502, 2023 + 2024 = 500 orders: the first number is a date. */
export const packedDate: ShorthandRule = ({ left, right }) => {
  const [, first = "", second = ""] = /^(\d+) ?[-+/] ?(\d+)$/.exec(left.text) ?? [];
  const isLikeFirst = (text: string) => text.length === first.length && PACKED_DATE.test(text);
  if (!PACKED_DATE.test(first)) return false;
  if (first.length > 4) return isLikeFirst(right.text) || isLikeFirst(second);
  // Years are added to and subtracted from as plain numbers are.
  return isLikeFirst(second) && !/-/.test(left.text);
};

/** Not 9 or 12, in which a slip in carrying is often right by chance. Base 60 is a time of day, as HHMMSS. */
const BASES = [2, 3, 4, 5, 8, 16, 60];

function inBase(text: string, base: number): Real {
  const digits = text.match(base > 16 ? /\d\d?(?=(?:\d\d)*$)/g : /./g)?.map(Number) ?? [];
  const isValid = /^\d{1,64}$/.test(text) && digits.every((digit) => digit < base);
  return isValid ? fraction(digits.reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n)) : UNKNOWN;
}

/** 7654 + 1234 = 11110 in octal. A short result would fit some base by chance. */
export const otherBase: ShorthandRule = ({ left, right }) =>
  /^\d{4,}$/.test(right.text) &&
  BASES.some((base) => equal(compute(left.tree, { number: (text) => inBase(text, base) }), inBase(right.text, base)));

function inMinutes(text: string): Real {
  const [, hours, minutes] = /^(\d{1,20})\.([0-5]\d)$/.exec(text) ?? [];
  return hours && minutes ? fraction(BigInt(hours) * 60n + BigInt(minutes)) : UNKNOWN;
}

/** 7.45 + 1.30 = 9.15, as a timesheet writes hours and minutes. */
export const hoursAndMinutes: ShorthandRule = ({ left, right }) =>
  right.currency === undefined && equal(compute(left.tree, { number: inMinutes }), inMinutes(right.text));

/** "3 plus 4 times 2 is 14" is worked in the order it is said. */
export const spokenOrder: ShorthandRule = ({ left }) => {
  const spoken = left.tokens.filter((token) => token.kind === "operator" && token.spoken).map(({ text }) => text);
  return spoken.some((text) => /[-+]/.test(text)) && spoken.some((text) => /[^-+]/.test(text));
};
