import { decimal, differ, equal, type Real, terminates, toInteger } from "../numbers/real.js";
import { isPlainNumber, roundingUnit } from "../rounding.js";
import type { Link } from "../syntax/links.js";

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
