/** A date is a count of days since 1970-01-01 in the Gregorian calendar. */
export type Day = number;

const DAY_MS = 86_400_000;
const MONTHS = "January February March April May June July August September October November December".split(" ");
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export const MONTH = String.raw`(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|Sept)\b\.?`;
const MONTH_NAME = new RegExp(String.raw`\b${MONTH}`, "i");

/**
 * A pattern, in lower case and with no groups, for what may be a date that has its year. It takes any word for the
 * month, because patterns that spell out every month take hundreds of milliseconds to compile.
 */
export const DATE = String.raw`\b(?:\d+[-/.]\d+[-/.]\d+|(?:[a-z]+\.? \d+[a-z]*|\d+[a-z]* (?:of )?[a-z]+\.?),? \d\d\d\d)\b`;

const toDate = (day: Day): Date => new Date(day * DAY_MS);
const fromParts = (year: number, month: number, date: number): Day => Date.UTC(year, month - 1, date) / DAY_MS;

export const toIso = (day: Day): string => toDate(day).toISOString().slice(0, 10);
export const yearOf = (day: Day): number => toDate(day).getUTCFullYear();
export const daysInMonth = (year: number, month: number): number =>
  fromParts(year, month + 1, 1) - fromParts(year, month, 1);

/** From 1 to 12, or 0 when the text names no month. */
export function monthIn(text: string): number {
  const short = MONTH_NAME.exec(text)?.[0].slice(0, 3).toLowerCase();
  return MONTHS.findIndex((name) => name.slice(0, 3).toLowerCase() === short) + 1;
}

function partsOf(text: string, dayFirst: boolean): [year: number, month: number, date: number] {
  const [a = 0, b = 0, c = 0] = text.match(/\d+/g)?.map(Number) ?? [];
  if (/[a-z]/i.test(text)) return [b, monthIn(text), a];
  // 2024.1.5 is a version.
  if (/^\d{4}[-/]/.test(text)) return [a, b, c];
  return dayFirst ? [c, b, a] : [c, a, b];
}

/** The day that a match of `DATE` names. `dayFirst` settles 03/04/2025. */
export function readDate(text: string, dayFirst: boolean): Day | undefined {
  const [year, month, date] = partsOf(text, dayFirst);
  const hasMonth = year >= 1000 && year <= 9999 && month >= 1 && month <= 12;
  return hasMonth && date >= 1 && date <= daysInMonth(year, month) ? fromParts(year, month, date) : undefined;
}

/** A month after 31 January is the last of February to some and early March to others: both are given. */
export function addMonths(day: Day, months: number): Day[] {
  const from = toDate(day);
  const [year, month, date] = [from.getUTCFullYear(), from.getUTCMonth() + 1 + months, from.getUTCDate()];
  return [fromParts(year, month, Math.min(date, daysInMonth(year, month))), fromParts(year, month, date)];
}

const WHOLE_DATE = new RegExp(`^(?:(?:${WEEKDAYS.join("|")}),? )?(?:the )?(${DATE})$`, "i");

/** The ISO form of a text that is one date. 03/04/2025 is read month first, and 03.04.2025 day first. */
export function parseDate(text: string): string | undefined {
  const written = WHOLE_DATE.exec(text.trim().replace(/\s+/g, " "))?.[1];
  if (!written) return undefined;
  const day = readDate(written, written.includes(".")) ?? readDate(written, true);
  return day === undefined ? undefined : toIso(day);
}
