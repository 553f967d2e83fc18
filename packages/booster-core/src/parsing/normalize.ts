import { evaluate, parseDate } from "@x/claims";
import { unitOf, type Value, valuesIn } from "./values.js";

export interface Answer {
  /** As the model wrote it, without markup. */
  text: string;
  /** Equal for answers that mean the same: 0.5 and 1/2, two forms of a date, "(B)" and "B) Paris". */
  key: string;
  /** The unit of measure that follows a number. */
  unit?: string;
  /** For "20%", the key of "20": asked for a percentage, models leave the sign out as often as not. */
  percentage?: string;
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const OPTION =
  /^(?:(?:[Oo]ption|[Cc]hoice) \(?([A-Ja-j])\b|\(([A-Ja-j])\)(?:$|[ .:,])|([A-Ja-j])(?:$|\))|([A-J])(?:[.:] | [–(]))/;
const SECOND_OPTION = /(?:,|\band|\bor) \(?[A-J]\b/;
const YES_OR_NO = /^(yes|no|true|false)(?:$|[,.;:!]| [-–—(])/i;
/** What follows is a reason for the answer, not a part of it. */
const EXPLANATION = /,? (?:because|since|which)\b|, as | \((?=[^()]*\)$)(?=\p{L}{3}|.*=)/u;
/** With one of these, a sentence does not simply assert its number. */
const QUALIFIER =
  /\b(?:not|no|never|cannot|than|least|most|or|before|over|under|negative|minus)\b|n't|[\d<>≤≥≠±+*^√π\\]/i;
/** In "line 42", "Python 3" and "raise it to 50" the words matter as much as the number. */
const NAMES_A_THING =
  /(?:\b(?!About|Approximately|Exactly)\p{Lu}\p{L}*|\b(?:line|step|version|port|page|door|box|room|in|on|at|by|from|(?<!(?:comes|amounts|equal|up) )to)) $/u;

export function normalizeAnswer(raw: string): Answer {
  const text = withoutMarkup(raw);
  const option = SECOND_OPTION.test(text) ? undefined : OPTION.exec(text)?.slice(1).find(Boolean);
  const choice = option?.toUpperCase() ?? YES_OR_NO.exec(text)?.[1]?.toLowerCase();
  if (choice) return { text, key: choice };
  const claim = text.split(EXPLANATION)[0] ?? text;
  return withPercentage({ key: wordsKey(claim), ...soleValue(withoutGivens(resultOf(claim))), text });
}

function withPercentage(answer: Answer): Answer {
  const percentage = /\d ?(?:%|percent)/i.test(answer.text) ? evaluate(`${answer.key} * 100`) : undefined;
  return percentage ? { ...answer, percentage } : answer;
}

/** A bare "5" agrees with "5 km" and with "5%", but "5 m" does not agree with "5 km". */
export const agree = (a: Answer, b: Answer): boolean =>
  (!a.unit || !b.unit || a.unit === b.unit) && (a.key === b.key || (a.percentage ?? a.key) === (b.percentage ?? b.key));

export function valueAnswer(value: Value): Answer {
  const unit = unitOf(value);
  return withPercentage({ text: unit ? `${value.text} ${unit}` : value.text, key: value.key, ...(unit && { unit }) });
}

/** The last side of "x = 5" or "3 × 6 = 18". An equation or a list of them is the answer as a whole. */
function resultOf(claim: string): string {
  const [first = "", ...others] = claim.split(/(?<![<>!=])[=≈](?!=)/);
  const isEquation = /\b\d*[a-z] ?[-+^(]|[-+] ?\d*[a-z]\b/i.test(first);
  const isList = others.slice(0, -1).some((side) => /, |;| (?:and|or) /.test(side));
  return isEquation || isList ? claim : (others.at(-1) ?? first).trim();
}

/** "The cost of 16 cups is $64" and "she pays $64 for 16 cups" restate the task's numbers around the answer. */
function withoutGivens(sentence: string): string {
  if (/\b(?:and|or|not|but)\b|;/.test(sentence)) return sentence;
  return sentence
    .replace(/^.*(?:\d| over ).* (?:is|are|was|were|will be) (?=[-$€£]{0,2}\d)/, "")
    .replace(/(?<=\d[^\d]*) (?:for|after|during|at|(?:over|in|to)(?= [a-z])(?! the power)) .*/, "");
}

/** The number or date that a text is, or that a sentence asserts and does no more than name the subject of. */
function soleValue(text: string): Omit<Answer, "text"> | undefined {
  const digits = text.replace(/^[a-z]+(?=$| [a-z]+s$)/i, (word) => {
    const number = NUMBER_WORDS.indexOf(word.toLowerCase());
    return number < 0 ? word : String(number);
  });
  const [value, ...others] = valuesIn(digits);
  const isMeasure = value && !value.before && unitOf(value);
  const exact = isMeasure ? undefined : (parseDate(digits) ?? evaluate(digits));
  if (exact) return { key: exact };
  if (!value) return undefined;

  const words = `${value.before} ${value.after}`;
  const dates = [value, ...others].filter(({ isDate }) => isDate);
  if (dates[0] && dates.length === 1)
    return /\b(?:not|before|after)\b/i.test(words) ? undefined : valueAnswer(dates[0]);
  const isTerm = /^[a-z]\b/i.test(value.after) && !isMeasure;
  return isTerm || QUALIFIER.test(words) || NAMES_A_THING.test(value.before) ? undefined : valueAnswer(value);
}

export function withoutMarkup(raw: string): string {
  const text = raw
    .normalize("NFC")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\\(?:text|textbf|mathrm|mathbf|boxed)\{([^{}]*)\}/g, "$1")
    .replace(/\\(?:left|right)\b|\\[()[\]!]|\^\{?\\circ\}?|°|`|(?<![\w)])\*\*|\*\*(?![\w(])/g, "")
    .replace(/(?:\\[,; ]|\s)+/g, " ")
    .replace(/\\([$%])|\{(,)\}/g, "$1$2")
    .replace(/\\[dt]frac/g, "\\frac")
    .replaceAll("−", "-")
    .trim()
    .replace(/[.。]$|(?<!\d)!$/, "");
  return text.replace(/^(\$\$?|["'*_])(.+?)\.?\1$|^[“<](.+)[”>]$/, "$2$3").trim();
}

/** Case, articles and spacing do not make a different answer. */
const wordsKey = (text: string) =>
  text
    .toLowerCase()
    .replace(/^(?:it is |it's )?(?:the |an? (?=\p{L}{2}))?/u, "")
    .replace(/ ?([^\p{L}\p{N} ]) ?/gu, "$1");
