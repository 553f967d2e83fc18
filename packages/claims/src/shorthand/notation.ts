import { compute, notationsOf } from "../evaluator.js";
import { abs, add, differ, divide, equal, factorial, HUNDRED, isKnown, ONE, subtract } from "../numbers/real.js";
import { isPlainNumber, isRounded, roundsTo } from "../rounding.js";
import type { Expression } from "../syntax/parser.js";
import type { ShorthandRule } from "./precision.js";

export const otherNotation: ShorthandRule = (link, a, b) =>
  notationsOf(link).some((notation) => {
    const [x, y] = [compute(link.left.tree, { notation }), compute(link.right.tree, { notation })];
    // Dropping every remainder would make any two small fractions agree.
    if (notation === "integer division") return b.exact?.d === 1n && equal(x, b);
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

/** "3 plus 4 times 2 is 14" is worked in the order it is said. */
export const spokenOrder: ShorthandRule = ({ left }) => {
  const spoken = left.tokens.filter((token) => token.kind === "operator" && token.spoken).map(({ text }) => text);
  return spoken.some((text) => /[-+]/.test(text)) && spoken.some((text) => /[^-+]/.test(text));
};
