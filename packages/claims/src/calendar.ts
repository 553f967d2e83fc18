/** A date is a count of days since 1970-01-01 in the Gregorian calendar. */
export type Day = number;

const DAY_MS = 86_400_000;
/** Britain and its colonies kept the Julian calendar until 1752, so an earlier date can mean either. */
export const FIRST_GREGORIAN_YEAR = 1753;

const MONTHS = "January February March April May June July August September October November December".split(" ");
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

export const MONTH = String.raw`(?:${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|Sept)\b\.?`;
const DAY_OF_MONTH = String.raw`\d\d?(?:st|nd|rd|th)?`;

/** A pattern, with no groups, for a date that has its year. */
export const DATE = String.raw`\b(?:${[
  String.raw`\d{4}[-/]\d\d?[-/]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}`,
  String.raw`${MONTH} ${DAY_OF_MONTH},? \d{4}`,
  String.raw`${DAY_OF_MONTH} (?:of )?${MONTH},? \d{4}`,
].join("|")})\b`;

const toDate = (day: Day): Date => new Date(day * DAY_MS);
const fromParts = (year: number, month: number, date: number): Day => Date.UTC(year, month - 1, date) / DAY_MS;

export const toIso = (day: Day): string => toDate(day).toISOString().slice(0, 10);
export const yearOf = (day: Day): number => toDate(day).getUTCFullYear();
export const weekdayOf = (day: Day): string => WEEKDAYS[toDate(day).getUTCDay()] ?? "";
export const daysInMonth = (year: number, month: number): number =>
  fromParts(year, month + 1, 1) - fromParts(year, month, 1);

/** From 1 to 12, or 0 when the text names no month. */
export const monthIn = (text: string): number =>
  MONTHS.findIndex((name) => text.toLowerCase().includes(name.slice(0, 3).toLowerCase())) + 1;

/** The day that a match of `DATE` names. `dayFirst` settles 03/04/2025. */
export function readDate(text: string, dayFirst: boolean): Day | undefined {
  const [a = 0, b = 0, c = 0] = text.match(/\d+/g)?.map(Number) ?? [];
  const named = monthIn(text);
  const [year, month, date] = named
    ? [b, named, a]
    : /^\d{4}/.test(text)
      ? [a, b, c]
      : dayFirst
        ? [c, b, a]
        : [c, a, b];
  const exists = year >= 100 && month >= 1 && month <= 12 && date >= 1 && date <= daysInMonth(year, month);
  return exists ? fromParts(year, month, date) : undefined;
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
