import { DATE, parseDate } from "../calendar.js";
import { evaluate } from "../evaluator.js";

export interface Value {
  text: string;
  /** An ISO date, or a number in its one exact spelling. */
  key: string;
  isDate: boolean;
  /** The rest of the sentence. */
  before: string;
  after: string;
}

export const CURRENCY = /[$€£¥₹]/;

const FRACTION = String.raw`(?:\d+ )?\d+/\d+|\\frac\{\d+\}\{\d+\}`;
const DECIMAL = String.raw`(?:\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+|\d+,\d\d?(?= ?[$€£%])`;
/** Not a part of a word, a version, a time, a power or a formula's braces. */
const standingAlone = (pattern: string) => String.raw`(?<![\w.:/^#{-]|\d,)(?:${pattern})(?![\d^]|[.,:/-]\d)`;
const DATES = new RegExp(standingAlone(DATE), "gi");
const NUMBERS = new RegExp(standingAlone(`-?${CURRENCY.source}?(?:${FRACTION}|${DECIMAL})`), "g");

/** A number as `evaluate` reads it: with no currency, no padding and no spaces between its thousands. */
export const plainNumber = (text: string): string =>
  text
    .replace(CURRENCY, "")
    .replace(/^\+/, "")
    .replace(/^-?\d{1,3}(?: \d{3})+(?:\.\d+)?$/, (digits) => digits.replaceAll(" ", ""))
    .replace(/^(-?0),(?=\d{3,}$)/, "$1.")
    .replace(/^0+(?=\d+$)/, "");

/** The dates and numbers in a sentence, in order. */
export function valuesIn(sentence: string): Value[] {
  const find = (pattern: RegExp, keyOf: (text: string) => string | undefined) =>
    [...sentence.matchAll(pattern)].flatMap(({ 0: text, index }) => {
      const key = keyOf(text);
      const around = { before: sentence.slice(0, index), after: sentence.slice(index + text.length) };
      return key ? { text, key, isDate: pattern === DATES, ...around } : [];
    });
  const dates = find(DATES, parseDate);
  const isInDate = ({ before }: Value) =>
    dates.some((date) => before.length >= date.before.length && before.length < date.before.length + date.text.length);
  const numbers = find(NUMBERS, (text) => evaluate(plainNumber(text).replace(/,(?=\d\d?$)/, ".")));
  return [...dates, ...numbers.filter((number) => !isInDate(number))].sort((a, b) => a.before.length - b.before.length);
}
