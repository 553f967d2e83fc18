import { compute } from "../evaluator.js";
import { equal, fraction, type Real, UNKNOWN } from "../numbers/real.js";
import type { ShorthandRule } from "./precision.js";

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
