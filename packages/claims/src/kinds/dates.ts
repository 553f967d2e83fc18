import { addMonths, DATE, type Day, daysInMonth, monthIn, readDate, toIso, WEEKDAYS, yearOf } from "../calendar.js";
import { type Decision, type Finding, judge, UNCHECKED } from "../claim.js";
import { NUMBER_WORDS } from "../numbers/words.js";
import { type Parts, phrasebook } from "../phrasebook.js";

/** Decides a match, given the days that its groups `from` and `to` name. */
type Rule = (parts: Parts, from: Day, to: Day) => Decision | undefined;

/** Britain and its colonies kept the Julian calendar until 1752, so an earlier date can mean either. */
const FIRST_GREGORIAN_YEAR = 1753;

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
const isNamed = (weekday: string, parts: Parts) => judge(weekday.toLowerCase() === parts.weekday, "date", weekday);
/** Day 0 was a Thursday. */
const weekday: Rule = (parts, day) => isNamed(WEEKDAYS.at((day + 4) % 7) ?? "", parts);

const shift: Rule = (parts, from, to) => {
  const [{ unit = "day", direction }, count] = [parts, signed(parts)];
  const moved = (by: number) => {
    if (unit === "day" || unit === "week") return [from + by * (unit === "day" ? 1 : 7)];
    return addMonths(from, by * (unit === "year" ? 12 : 1));
  };
  const [usual = from, ...looser] = moved(count);
  if (yearOf(usual) < FIRST_GREGORIAN_YEAR || yearOf(usual) > 9999) return UNCHECKED;
  // A month is also counted as 30 days, and "from" can point either way.
  if (unit === "month") looser.push(from + count * 30);
  if (direction === "from") looser.push(...moved(-count));
  return to !== usual && looser.includes(to) ? UNCHECKED : judge(to === usual, "date", toIso(usual));
};

const weekdayShift: Rule = (parts) => {
  const start = WEEKDAYS.findIndex((name) => name.toLowerCase() === parts.start);
  return parts.unit === "day" ? isNamed(WEEKDAYS.at((start + signed(parts)) % 7) ?? "", parts) : UNCHECKED;
};

const span: Rule = ({ count }, from, to) => {
  const [days, stated] = [Math.abs(to - from), countOf(count)];
  // Both ends may be counted, or neither.
  return Math.abs(days - stated) === 1 ? UNCHECKED : judge(days === stated, "date", `${days} days`);
};

const leapYear: Rule = ({ year, denied }) => {
  const isLeap = daysInMonth(Number(year), 2) === 29;
  return judge(isLeap === !denied, "date", `${year} is ${isLeap ? "" : "not "}a leap year`);
};

const monthLength: Rule = ({ month = "", year, count }) => {
  const days = daysInMonth(Number(year), monthIn(month));
  return monthIn(month) ? judge(days === Number(count), "date", `${days} days`) : undefined;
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
  const decisions = [false, true].flatMap((dayFirst) => {
    const [from, to] = [parts.from, parts.to].map((date) => (date ? readDate(date, dayFirst) : 0));
    if (from === undefined || to === undefined || yearOf(Math.min(from, to)) < FIRST_GREGORIAN_YEAR) return [];
    return rule(parts, from, to) ?? [];
  });
  return decisions.find(({ verdict }) => verdict !== "false") ?? decisions[0];
}

/** Hours ahead of UTC. A name with several meanings, or that leaves the season open, has its commonest first. */
const ZONES: [hours: number, names: string][] = [
  [-10, "HST"],
  [-9, "AKST"],
  [-8, "PST PT"],
  [-7, "PDT PT MST MT"],
  [-6, "MDT MT CST CT"],
  [-5, "CDT CT EST ET"],
  [-4, "EDT ET"],
  [-3, "BRT"],
  [0, "UTC GMT WET"],
  [5.5, "IST"],
  [1, "WEST BST CET IST"],
  [2, "CEST EET IST"],
  [3, "EEST MSK"],
  [6, "BST"],
  [8, "SGT HKT AWST CST"],
  [9, "JST KST"],
  [9.5, "ACST"],
  [10, "AEST"],
  [11, "AEDT"],
  [12, "NZST"],
  [13, "NZDT"],
];
const DAY = 24 * 60;

const time = (name: string) =>
  String.raw`(?<${name}Hour>[012]?\d)(?::(?<${name}Minute>[0-5]\d)(?::00)?|(?= ?[AaPp]\.?[Mm]))(?: ?(?<${name}Half>[AaPp])\.?[Mm]\.?)? ` +
  String.raw`(?<${name}Zone>(?:UTC|GMT)[-+−]\d\d?(?::\d\d)?|[A-Z]{2,4})(?![\w+−-])`;

/** Finds "09:00 UTC = 02:00 PST" and "9am UTC is 2am PST". */
export const findTimeZones = phrasebook(/[\dMm.] [A-Z]{1,3}[TCK]\b/, [
  [String.raw`(?<![\w:.–-])${time("from")},? (?:=|is|equals|which is) ${time("to")}`, convertTime],
]);

function offsetsOf(zone = ""): number[] {
  const [, sign, hours, minutes = 0] = /([-+−])(\d+)(?::(\d+))?/.exec(zone) ?? [];
  if (sign) return [(sign === "+" ? 1 : -1) * (60 * Number(hours) + Number(minutes))];
  return ZONES.filter(([, names]) => names.split(" ").includes(zone)).map(([ahead]) => 60 * ahead);
}

/** Minutes since midnight. With no am, pm or leading zero, "2:00" may be in the afternoon. */
function minutesOf(parts: Parts, name: string): number[] {
  const [hour = "", half] = [parts[`${name}Hour`], parts[`${name}Half`]];
  const at = (hours: number) => 60 * hours + Number(parts[`${name}Minute`] ?? 0);
  if (half) return [at((Number(hour) % 12) + (/p/i.test(half) ? 12 : 0))];
  return hour.length === 1 ? [at(Number(hour)), at(Number(hour) + 12)] : [at(Number(hour))];
}

function convertTime(parts: Parts): Decision | undefined {
  const shifts = offsetsOf(parts.fromZone).flatMap((from) => offsetsOf(parts.toZone).map((to) => to - from));
  const results = minutesOf(parts, "from").flatMap((given) => shifts.map((shift) => (given + shift + 2 * DAY) % DAY));
  const [usual] = results;
  if (usual === undefined || parts.fromZone === parts.toZone) return undefined;
  const isRight = minutesOf(parts, "to").some((stated) => results.includes(stated % DAY));
  const clock = [Math.floor(usual / 60), usual % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return judge(isRight, "time", `${clock} ${parts.toZone}`);
}
