import {
  addMonths,
  DATE,
  type Day,
  daysInMonth,
  FIRST_GREGORIAN_YEAR,
  monthIn,
  readDate,
  toIso,
  WEEKDAYS,
  weekdayOf,
  yearOf,
} from "../calendar.js";
import { type Decision, type Finding, HOLDS, refuted, UNCHECKED } from "../claim.js";
import { NUMBER_WORDS } from "../numbers/words.js";
import { type Parts, phrasebook } from "../phrasebook.js";

/** Reads a date one way round, so that all the dates of a claim are read alike. */
type Read = (date: string | undefined) => Day | undefined;
/** Gives nothing where a date does not exist when read that way. */
type Rule = (parts: Parts, read: Read) => Decision | undefined;

const COUNT_WORD = [...NUMBER_WORDS.keys()].join("|");
const DAY_NAME = "(?:sun|mon|tues|wednes|thurs|fri|satur)day";
const WEEKDAY = String.raw`(?<weekday>${DAY_NAME})\b(?!-)`;
const IS = "(?:is|was|will be|would be|falls on|fell on|lands on|gives|=)";
const FROM = `(?<from>${DATE})`;
const TO = `(?:${DAY_NAME}, )?(?<to>${DATE})`;
const PERIOD = String.raw`\b(?<count>\d{1,3},\d{3}|\d{1,5}|an?|the(?= day)|${COUNT_WORD}) (?<unit>day|week|month|year)s?`;
const DIRECTION = "(?<direction>after|from|before|prior to|ago from|later than|earlier than)";
const TODAY = `(?:if |since )?today(?:'s date)? is ${FROM}[,.] (?:so |then |and )?(?:the date )?`;
const BETWEEN = String.raw`\b(?:from|between) ${FROM},? (?:to|and|until) ${TO}`;
const DAYS = String.raw`(?<count>\d{1,3},\d{3}|\d{1,5}) days\b`;
const YEAR = String.raw`(?<year>(?:1[89]|2\d)\d\d)\b`;

const countOf = (text = ""): number =>
  /\d/.test(text) ? Number(text.replace(",", "")) : (NUMBER_WORDS.get(text) ?? 1);
const signed = ({ count, direction = "" }: Parts): number =>
  /before|prior|ago|earlier|yesterday|minus|subtract|-/.test(direction) ? -countOf(count) : countOf(count);
const judge = (isRight: boolean, actual: string): Decision => (isRight ? HOLDS : refuted("date", actual));
const isNamed = (weekday: string, { weekday: stated }: Parts): Decision =>
  judge(weekday.toLowerCase() === stated, weekday);

const weekday: Rule = (parts, read) => {
  const day = read(parts.from);
  return day === undefined ? undefined : isNamed(weekdayOf(day), parts);
};

const shift: Rule = (parts, read) => {
  const [from, to, count] = [read(parts.from), read(parts.to), signed(parts)];
  if (from === undefined || to === undefined) return undefined;
  const unit = parts.unit ?? "day";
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
  const start = WEEKDAYS.findIndex((name) => name.toLowerCase() === parts.start);
  if (parts.unit !== "day") return UNCHECKED;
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
  if (!monthIn(month)) return undefined;
  const days = daysInMonth(Number(year), monthIn(month));
  return judge(days === Number(count), `${days} days`);
};

const PHRASINGS: [pattern: string, Rule][] = [
  [`${PERIOD} ${DIRECTION} ${FROM},? ${IS} ${TO}`, shift],
  [`${FROM} (?<direction>[-+]|plus|minus) ${PERIOD} ${IS} ${TO}`, shift],
  [`(?<direction>adding|subtracting) ${PERIOD} (?:to|from) ${FROM},? (?:${IS}|we get) ${TO}`, shift],
  [`${TO},? ${IS} ${PERIOD} ${DIRECTION} ${FROM}`, shift],
  [`${TODAY}${PERIOD} (?<direction>from (?:now|today)|later|ago|ago from today) ${IS} ${TO}`, shift],
  [`${TODAY}(?<direction>tomorrow|yesterday)(?:'s date)? ${IS} ${TO}`, shift],
  [`yesterday was ${FROM}[,.] (?:so |then |and )?today is ${TO}`, shift],
  [`${PERIOD} ${DIRECTION} (?<start>${DAY_NAME}) ${IS} (?:a )?${WEEKDAY}`, weekdayShift],
  [`${FROM},? ${IS} (?:on )?(?:a )?${WEEKDAY}`, weekday],
  [String.raw`${FROM} \((?:a )?${WEEKDAY}\)`, weekday],
  [String.raw`\b(?<!(?:is|was) a )${WEEKDAY},? (?:the )?${FROM}`, weekday],
  [`${BETWEEN},? (?:is|there are|=) ${DAYS}`, span],
  [`there are ${DAYS} ${BETWEEN}`, span],
  [String.raw`number of days ${BETWEEN},? is (?<count>\d{1,5})\b(?![.,]\d| days)`, span],
  [`${TO} - ${FROM} = ${DAYS}`, span],
  [String.raw`\b${YEAR} (?:is|was|will be) (?<denied>not )?a leap year`, leapYear],
  [String.raw`\b(?<month>[a-z]+\.?) (?:of |in )?${YEAR} (?:has|had) (?<count>2[89]|3[01]) days`, monthLength],
];

const findInLowerCase = phrasebook(
  /day|week|month|year/,
  // Bold type may start or end at any space.
  PHRASINGS.map(([pattern, rule]) => [pattern.replaceAll(" ", "[ *]+"), (parts) => decide(rule, parts)]),
);

export function findDateClaims(text: string): Finding[] {
  if (!/\b[12]\d{3}\b|day (?:is|was|will|would)/.test(text)) return [];
  // Only ASCII is lowered, since other letters can change length.
  return findInLowerCase(text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()));
}

/** 03/04/2025 is in March or in April, and a claim is false only if it is false both ways. */
function decide(rule: Rule, parts: Parts): Decision | undefined {
  const decisions = [false, true].flatMap(
    (dayFirst) =>
      rule(parts, (date = "") => {
        const day = readDate(date, dayFirst);
        return day !== undefined && yearOf(day) >= FIRST_GREGORIAN_YEAR ? day : undefined;
      }) ?? [],
  );
  return decisions.find(({ verdict }) => verdict !== "false") ?? decisions[0];
}
