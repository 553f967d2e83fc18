import { readDate, toIso } from "../calendar.js";
import { multiply, ONE } from "../numbers/real.js";
import { NUMBER_WORDS } from "../numbers/words.js";
import { CURRENCY, constantOf, isFormula, numeralsOf, plainNumber, skeleton, valuesIn } from "./formula.js";
import type { Amount, Meaning, Remarks } from "./meaning.js";
import { measureAt, scaleAt } from "./measure.js";
import type { Task } from "./task.js";
import { COUNTED, HEDGE, newWordsIn, REVERSAL, wordsIn } from "./words.js";

const SPELLED = new RegExp(`^(?:${[...NUMBER_WORDS.keys()].join("|").replaceAll("-", "[- ]")})\\b(?!-)`, "i");
/** A version such as 3.10, or a hash such as 10e9. */
const MAY_BE_A_NAME = /^(?:[1-9]\d*\.\d*[1-9]0*|\d+e\d+)$/;

/** Where what is counted ends, and the setting begins: "5 apples | in the basket". */
const SETTING = /(?:^| )(?:(?:of|for|in|on|at|to|per|each|every|a|an|over|after|during|from|with)(?= )|\/)/;
/** With no article, "in" says how to read the number: in binary, in millions, in debt. */
const MANNER = / in (?!(?:the|an?|his|her|its|their|each|every|one|this|that) )\p{Ll}+/gu;
/** The task's own numbers come back in "$64 for 16 cups", whereas "64 to 70" and "64 in 100" are other answers. */
const RESTATES = /^\D*? (?:for|after|during|at|over|(?:in|on|to)(?= [a-z])(?! the power)) (?!.*\band\b)/;
/** In "line 42", "Python 3", "over 7" and "raise it to 50" the words matter as much as the number. */
const NAMES_A_THING =
  /(?:\b(?!About|Approximately|Exactly)\p{Lu}\p{L}*|\b(?:line|step|version|port|page|door|box|room|in|on|at|from|over|under|above|below|before|after|within|(?<!(?:comes|amounts|equal|adds up|sums up) )to)) $/u;
const CLAUSE = /^(?:\p{Lu}\p{L}*|the|he|she|it|they|we|you|there|so)\b\S* \S/u;
/** Around a number in a sentence there are only words and punctuation. */
const MATHS = /[^\p{L}\p{N}\p{Sc}\s.,:;'’%()/-]|π|(?<!\p{L}{2})-|-(?!\p{L})|\S\/|\((?!\p{L}{2})/u;

const withDigits = (text: string): string =>
  text.replace(SPELLED, (word) => String(NUMBER_WORDS.get(word.toLowerCase().replace(" ", "-"))));

/** A number or a constant formula before its unit, else the first number of a sentence. */
function partsOf(text: string) {
  const end = text.search(/ ?[%°]| (?=\p{L}{2}|[mgshlL](?:$|[\^²³/]))|$/u);
  const head = /sin|cos|tan/.test(text) ? text : text.slice(0, end);
  const whole = head === "e" ? undefined : constantOf(head);
  if (whole) return { before: "", written: head, value: whole, after: text.slice(head.length) };
  const [first] = valuesIn(text);
  const value = first && !first.isDate && constantOf(first.key);
  return value ? { ...first, written: first.text, value } : undefined;
}

function precisionOf(digits: string) {
  const [, whole, places = ""] = /^-?([\d,]*)(?:\.(\d+))?(?:\.{3}|…)?$/.exec(digits) ?? [];
  if (whole === undefined) return undefined;
  return { places: places.length, significant: (whole + places).replace(/^0+|,/g, "").length };
}

/** Whether the text on the two sides of a number is plain prose, with no doubt and no other result in it. */
function onlyAsserts(before: string, after: string): boolean {
  const around = `${before} ${after}`;
  const hasOtherNumbers = /\d/.test(before + after.replace(RESTATES, "\n").split("\n")[0]);
  const followsASign = /\S$/.test(before) || /^[^\p{L}]+$/u.test(before);
  return !(hasOtherNumbers || followsASign || HEDGE.test(around) || MATHS.test(skeleton(around)));
}

/** The words that may change a number: those that give it a direction or a manner, and those that nothing explains. */
function qualifiersIn(before: string, label: string, after: string): string {
  const unexplained = label.split(" ").filter((word) => !COUNTED.test(word));
  const leading = CLAUSE.test(before) ? [...(before.match(REVERSAL) ?? []), /\w+(?= by $)/.exec(before)] : [before];
  return [...leading, ...unexplained, ...(after.match(REVERSAL) ?? []), ...(after.match(MANNER) ?? [])].join(" ");
}

/** A number with its unit, alone or in a sentence that does no more than assert it. */
export function readAmount(text: string, task: Task): (Amount & Remarks) | undefined {
  const parts = partsOf(withDigits(text));
  if (!parts) return undefined;
  const { before, written, value, after } = parts;
  const currency = CURRENCY.exec(written)?.[0];
  const { scale, rest: scaled } = scaleAt(after, currency !== undefined);
  const [prefix, suffix] = [currency ? measureAt(currency) : undefined, measureAt(scaled)];
  // "$5 dollars" says it twice, but the unit of "$5 an hour" or "$5 m" is no currency.
  const unit = !prefix || suffix?.measure.dimension === prefix.measure.dimension ? suffix : undefined;
  const rest = unit?.rest ?? scaled;
  // A sum of money is no part of a name: "she gives Bo $5".
  if (NAMES_A_THING.test(currency ? before.toLowerCase() : before) || !onlyAsserts(before, rest)) return undefined;
  // 5x, 5th, 5/k and "5 x" are not 5.
  const isJoined = (currency ? /^[^\s,;:/]/ : /^[^\s,;:]/).test(rest) || (/^ [a-z]\b/.test(rest) && isFormula(text));
  if (isJoined && !unit && !COUNTED.test(rest)) return undefined;

  const label = rest.split(SETTING)[0] ?? "";
  const measure = unit?.measure ?? prefix?.measure;
  const isLabelled = newWordsIn(label).length > 0;
  const isBare = !measure && !isLabelled && scale === ONE;
  const mayBeAName = task.asksForText ? !written.includes(",") : !task.asksForAnAmount && MAY_BE_A_NAME.test(written);
  // Padding may be part of a code: 02134 is not 2134.
  const formCounts = task.asksForAForm || (!task.asksForAnAmount && /^0\d+$/.test(written));
  return {
    kind: "amount",
    value: multiply(value, scale),
    precision: scale === ONE ? precisionOf(plainNumber(written)) : undefined,
    digits: isBare && mayBeAName ? written : undefined,
    form: formCounts ? numeralsOf(written) : undefined,
    // Asked for a percentage, models leave the sign out.
    measure: isBare && task.asksForAPercentage ? measureAt("%")?.measure : measure,
    isLabelled,
    needsMeasure: /^[a-z](?:$|[\^²³])/i.test(scaled),
    words: wordsIn(`${before} ${rest}`, task.given),
    qualifiers: newWordsIn(qualifiersIn(before, label, rest), task.given),
  };
}

/** A date, alone or in a sentence that does no more than assert it. */
export function readDay(text: string, task: Task): Meaning | undefined {
  const [date, other] = valuesIn(text).filter(({ isDate }) => isDate);
  if (!date || other) return undefined;
  const around = `${date.before} ${date.after}`;
  if (HEDGE.test(around) || /\b(?:before|after|by|until|since) $/i.test(date.before)) return undefined;
  // 05/03/2024 is one with 5/3/2024, but with no date in words unless the task says which comes first.
  const orders = task.isDayFirst === undefined ? [false, true] : [task.isDayFirst];
  const days = orders.flatMap((dayFirst) => readDate(date.text, dayFirst) ?? []).map(toIso);
  const key = days.length === 1 ? days[0] : date.key;
  const possible = [key, ...days.filter((day) => day !== key)].join(" or ");
  return [{ kind: "spelling", text: possible, key, words: wordsIn(around, task.given) }];
}
