import {
  addMonths,
  DATE,
  type Day,
  daysInMonth,
  FIRST_GREGORIAN_YEAR,
  MONTH,
  monthIn,
  readDate,
  toIso,
  WEEKDAYS,
  weekdayOf,
  yearOf,
} from "../calendar.js";
import { type Decision, type Finding, findAll, HOLDS, type Parts, refuted, UNCHECKED } from "../claim.js";

/** Reads a date one way round, so that all the dates of a claim are read alike. */
type Read = (date: string | undefined) => Day | undefined;
/** Gives nothing where a date does not exist when read that way. */
type Rule = (parts: Parts, read: Read) => Decision | undefined;

const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const WEEKDAY = String.raw`(?<weekday>${WEEKDAYS.join("|")})\b(?!-)`;
const IS = "(?:is|was|will be|would be|falls on|fell on|lands on|gives|=)";
const FROM = `(?<from>${DATE})`;
const TO = `(?:(?:${WEEKDAYS.join("|")}), )?(?<to>${DATE})`;
const PERIOD = String.raw`\b(?<count>\d{1,3},\d{3}|\d{1,5}|an?|${COUNTS.join("|")}) (?<unit>day|week|month|year)s?`;
const DIRECTION = "(?<direction>after|from|before|prior to|ago from|later than|earlier than)";
const DAYS = String.raw`(?<count>\d{1,3},\d{3}|\d{1,5}) days\b`;
const YEAR = String.raw`(?<year>(?:1[89]|2\d)\d\d)\b`;

const countOf = (text = ""): number =>
  /\d/.test(text) ? Number(text.replace(",", "")) : COUNTS.indexOf(text.toLowerCase()) + 1 || 1;
const signed = ({ count, direction = "" }: Parts): number =>
  /before|prior|ago|earlier|minus|subtract|-/i.test(direction) ? -countOf(count) : countOf(count);
const judge = (isRight: boolean, actual: string): Decision => (isRight ? HOLDS : refuted("date", actual));
const isNamed = (weekday: string, { weekday: stated }: Parts): Decision =>
  judge(weekday.toLowerCase() === stated?.toLowerCase(), weekday);

const weekday: Rule = (parts, read) => {
  const day = read(parts.from);
  return day === undefined ? undefined : isNamed(weekdayOf(day), parts);
};

const shift: Rule = (parts, read) => {
  const [from, to, count] = [read(parts.from), read(parts.to), signed(parts)];
  if (from === undefined || to === undefined) return undefined;
  const unit = parts.unit?.toLowerCase();
  const moved = (by: number) =>
    unit === "day" || unit === "week"
      ? [from + by * (unit === "day" ? 1 : 7)]
      : addMonths(from, by * (unit === "year" ? 12 : 1));
  const results = moved(count);
  const [usual = from] = results;
  if (yearOf(usual) < FIRST_GREGORIAN_YEAR || yearOf(usual) > 9999) return UNCHECKED;
  // A month is also counted as 30 days, and "from" can point either way.
  const looser = [
    ...results,
    ...(unit === "month" ? [from + count * 30] : []),
    ...(parts.direction === "from" ? moved(-count) : []),
  ];
  return to !== usual && looser.includes(to) ? UNCHECKED : judge(to === usual, toIso(usual));
};

const weekdayShift: Rule = (parts) => {
  const start = WEEKDAYS.findIndex((name) => name.toLowerCase() === parts.start?.toLowerCase());
  if (parts.unit?.toLowerCase() !== "day") return UNCHECKED;
  return isNamed(WEEKDAYS.at((start + signed(parts)) % 7) ?? "", parts);
};

const span: Rule = (parts, read) => {
  const [from, to] = [read(parts.from), read(parts.to)];
  if (from === undefined || to === undefined) return undefined;
  const [days, stated] = [Math.abs(to - from), countOf(parts.count)];
  // Both ends may be counted, or neither.
  return Math.abs(days - stated) === 1 ? UNCHECKED : judge(days === stated, `${days} days`);
};

const leapYear: Rule = ({ year, denied }) => {
  const isLeap = daysInMonth(Number(year), 2) === 29;
  return judge(isLeap === !denied, `${year} is ${isLeap ? "" : "not "}a leap year`);
};

const monthLength: Rule = ({ month = "", year, count }) => {
  const days = daysInMonth(Number(year), monthIn(month));
  return judge(days === Number(count), `${days} days`);
};

const PHRASINGS: [pattern: string, Rule][] = [
  [`${PERIOD} ${DIRECTION} ${FROM},? ${IS} ${TO}`, shift],
  [`${FROM} (?<direction>[-+]|plus|minus) ${PERIOD} ${IS} ${TO}`, shift],
  [`(?<direction>adding|subtracting) ${PERIOD} (?:to|from) ${FROM},? (?:${IS}|we get) ${TO}`, shift],
  [`${TO},? ${IS} ${PERIOD} ${DIRECTION} ${FROM}`, shift],
  [`${PERIOD} ${DIRECTION} (?<start>${WEEKDAYS.join("|")}) ${IS} (?:a )?${WEEKDAY}`, weekdayShift],
  [`${FROM},? ${IS} (?:on )?(?:a )?${WEEKDAY}`, weekday],
  [String.raw`${FROM} \((?:a )?${WEEKDAY}\)`, weekday],
  [String.raw`\b(?<!(?:is|was) a )${WEEKDAY},? (?:the )?${FROM}`, weekday],
  [String.raw`\b(?:from|between) ${FROM},? (?:to|and|until) ${TO},? (?:is|there are|=) ${DAYS}`, span],
  [String.raw`\bthere are ${DAYS} (?:from|between) ${FROM},? (?:to|and|until) ${TO}`, span],
  [`${TO} - ${FROM} = ${DAYS}`, span],
  [String.raw`\b${YEAR} (?:is|was|will be) (?<denied>not )?a leap year`, leapYear],
  [String.raw`\b(?<month>${MONTH}) (?:of |in )?${YEAR} (?:has|had) (?<count>2[89]|3[01]) days`, monthLength],
];

let phrasings: [RegExp, Rule][] | undefined;
/** Every phrasing has a unit of time or a weekday, and all but one have a year. */
const mayHoldADate = (text: string): boolean =>
  /day|week|month|year/i.test(text) && /\d{4}|day (?:is|was|will|would)/.test(text);

export function findDateClaims(text: string): Finding[] {
  if (!mayHoldADate(text)) return [];
  phrasings ??= PHRASINGS.map(([pattern, rule]) => [new RegExp(pattern, "gi"), rule]);
  return phrasings.flatMap(([pattern, rule]) => findAll(text, pattern, (parts) => decide(rule, parts)));
}

/** 03/04/2025 is in March or in April, and a claim is false only if it is false both ways. */
function decide(rule: Rule, parts: Parts): Decision {
  const decisions = [false, true].flatMap(
    (dayFirst) =>
      rule(parts, (date = "") => {
        const day = readDate(date, dayFirst);
        return day !== undefined && yearOf(day) >= FIRST_GREGORIAN_YEAR ? day : undefined;
      }) ?? [],
  );
  return decisions.find(({ verdict }) => verdict !== "false") ?? decisions[0] ?? UNCHECKED;
}
