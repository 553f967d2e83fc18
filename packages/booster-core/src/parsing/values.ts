import { evaluate, parseDate } from "@x/claims";

export interface Value {
  text: string;
  /** An ISO date, or a number in its one exact spelling. */
  key: string;
  isDate: boolean;
  /** The rest of the sentence. */
  before: string;
  after: string;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATE = String.raw`\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{4}|(?:${MONTH} ${DAY}|${DAY} (?:of )?${MONTH}),? \d{4}`;
const FRACTION = String.raw`(?:\d+ )?\d+/\d+|\\frac\{\d+\}\{\d+\}`;
const DECIMAL = String.raw`(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d+)?|\.\d+`;
const SCALES: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9, percent: 0.01, "%": 0.01 };
const NUMBER = `(-?[$€£]?(?:${FRACTION}|${DECIMAL}))(?: ?(${Object.keys(SCALES).join("|")})(?![a-z]))?`;
/** Not a part of a word, a version, a time, a power or a formula's braces. */
const VALUE = new RegExp(String.raw`(?<![\w.:/^#{-])(?:(${DATE})|${NUMBER})(?![\d^]|[.:/-]\d)`, "gi");

/** The dates and numbers in a sentence. */
export function valuesIn(sentence: string): Value[] {
  return [...sentence.matchAll(VALUE)].flatMap(({ 0: text, 1: date, 2: number = "", 3: scale = "", index }) => {
    const plain = number.replace(/(\d+) (\d+\/\d+)/, "($1+$2)").replace(/[$€£, ]/g, "");
    const key = date ? parseDate(date) : evaluate(`${plain} * ${SCALES[scale.toLowerCase()] ?? 1}`);
    const around = { before: sentence.slice(0, index), after: sentence.slice(index + text.length) };
    return key ? { text, key, isDate: date !== undefined, ...around } : [];
  });
}

/** Spellings of the units that change what a number means. Counted things ("eggs", "dollars") do not. */
const UNITS = Object.entries({
  mm: "millimet(?:er|re)s?",
  cm: "centimet(?:er|re)s?",
  m: "met(?:er|re)s?",
  km: "kilomet(?:er|re)s?",
  inch: "inches",
  ft: "foot|feet",
  mi: "miles?",
  mg: "milligrams?",
  g: "grams?",
  kg: "kilo(?:gram)?s?",
  lb: "lbs|pounds?",
  oz: "ounces?",
  ml: "millilit(?:er|re)s?",
  l: "lit(?:er|re)s?",
  ms: "milliseconds?",
  s: "sec(?:ond)?s?",
  min: "mins|minutes?",
  h: "hrs?|hours?",
  day: "days",
  week: "weeks",
  month: "months",
  year: "years",
  kb: "kilobytes?",
  mb: "megabytes?",
  gb: "gigabytes?",
  am: String.raw`a\.m`,
  pm: String.raw`p\.m`,
}).map(([unit, spellings]) => ({ unit, pattern: new RegExp(String.raw`^ ?(?:${unit}|${spellings})\b`, "i") }));

export const unitOf = ({ after }: Value): string | undefined => UNITS.find(({ pattern }) => pattern.test(after))?.unit;
