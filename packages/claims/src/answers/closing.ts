import { type Found, readAnswer } from "./answer.js";
import { type Value, valuesIn } from "./formula.js";
import { statements, withoutMarkup } from "./markup.js";
import { measureAt, scaleAt } from "./measure.js";
import { areParallel, COUNTED, newWordsIn, REVERSAL, SIGN_OFF, sentencesOf, YES_OR_NO } from "./words.js";

/** How much of the end of a reply is read. */
const CLOSE = 400;

const GIVES_UP = /\b(?:cannot|can't|can not|unable to|not possible|impossible|not enough|not given|not provided)\b/i;
const LEADS_TO_RESULT = /(?:[=:≈]|\b(?:is|are|was|were|be|get))\s*$/i;
/** The task's own numbers come back in "$64 for the 16 cups". */
const SETTING = /\b(?:for|after|during|over|in) (?:\p{Ll}+ )?$/u;
const BOUND = /\b(?:at (?:least|most)|(?:no |not )?\w+ than|up to|not|negative|minus) $/i;
const MATHS = /[\\^√<>≤≥=]/;
/** A word of prose, which ends a stretch of maths. */
const PROSE = /(?:^| )(?!(?:and|or) )(?:\p{L}[\p{L}'’]+|[aI](?= \p{L}{2}))[,:;]?(?= |$)|: /gu;

/** What belongs to a number of the text after it: its scale and unit, and a last word such as "loss" or "BC". */
export function labelAt(after: string): string {
  const { rest: scaled } = scaleAt(after, false);
  const rest = measureAt(scaled)?.rest ?? scaled;
  const [found = "", word = "", end] =
    /^ (\p{L}[\p{L}.]*?\p{L}|below zero)($|\.(?: |$)|,| (?:of|than)(?= ))?(?![\p{L}.]{2}|\p{L})/u.exec(rest) ?? [];
  const isSign = word.search(REVERSAL) === 0 || /^(?:[A-Z.]+|[ap]\.?m)$/.test(word);
  const counts = found && (isSign || (end !== undefined && newWordsIn(word).length > 0 && !COUNTED.test(word)));
  return after.slice(0, after.length - rest.length).replace(/^ (?=[%°])/, "") + (counts ? ` ${word}` : "");
}

/** The answer of a reply that marks none: the value or the maths that it closes with. */
export function closingAnswer(text: string): Found | undefined {
  const lines = statements(text.slice(-CLOSE))
    .map((line) => line.split(SIGN_OFF)[0] ?? "")
    .filter(Boolean);
  const lastLine = lines.at(-1) ?? "";
  if (GIVES_UP.test(lastLine)) return undefined;
  const whole = withoutMarkup(lastLine);
  const isAlone = lines.length === 1 && text.length <= CLOSE && !/: |:$/.test(lastLine);
  const isBare = isAlone && whole.split(" ").length <= 3;
  const isDisplayed = lines.at(-2)?.endsWith(":") && !/\p{L}{3} \p{L}/u.test(whole);
  // The 7 of "Yes, 7 is prime" is what was asked about.
  if (isBare || isDisplayed || (YES_OR_NO.test(whole) && lines.length === 1)) return { text: whole };

  // In "she spends $225 over 5 weeks", the result is the value that the working last arrived at.
  const worked = valuesIn(withoutMarkup(lines.join(" "))).findLast(({ before }) => /=\s*$/.test(before));
  const sentences = sentencesOf(whole);
  const earlier = lines.slice(0, -1).flatMap((line) => sentencesOf(withoutMarkup(line)));
  for (const [at, sentence] of [...sentences.entries()].reverse()) {
    const before = [...earlier, ...sentences.slice(0, at)];
    const parts = before.slice(before.findLastIndex((other) => !areParallel(other, sentence)) + 1);
    const context = [...parts, ...sentences.slice(at)].map((part) => part.replace(/\.$/, "")).join(". ");
    const clause = sentence.replace(/[.!]$/, "");
    const predicate = /.* (?:is|are) (.+)/.exec(clause)?.[1] ?? "";
    if (MATHS.test(predicate) && predicate.search(PROSE) < 0 && !predicate.includes("="))
      return { text: predicate, context };
    const values = valuesIn(clause);
    const value = values.findLast(({ key, before }) => key === worked?.key || LEADS_TO_RESULT.test(before));
    const answer = answerAround(value ?? values.findLast(isStated) ?? values.at(-1), clause);
    if (answer) return { text: answer, context };
  }
  return undefined;
}

const isStated = ({ before, isDate }: Value): boolean => isDate || !SETTING.test(before);

/** A number is not the answer where it is only a part of "x > 4", "(1, 8)" or "2 and 9". */
function answerAround(value: Value | undefined, sentence: string): string | undefined {
  const trimmed = (maths: string) => maths.replace(/^[ ,=]*(?:(?:and|or) )?|(?:[ ,;]|\band|\bor)+$/g, "");
  const stretches = sentence.split(PROSE).map(trimmed);
  if (!value) return stretches.findLast((maths) => MATHS.test(maths));
  const { text, before, after, isDate } = value;
  if (isDate) return text;
  const maths = trimmed(`${before.split(PROSE).at(-1)}${text}${after.split(PROSE)[0]}`);
  const label = labelAt(after);
  if (maths !== text && ![text, text + label].some((alone) => readAnswer(alone).key === readAnswer(maths).key)) {
    return maths;
  }
  // The hours of "2 hours and 30 minutes".
  const previous = /\b\d+ (\p{L}+),? (?:and )?$/u.exec(before);
  const dimension = measureAt(after)?.measure.dimension;
  const larger = dimension && dimension === measureAt(previous?.[1] ?? "")?.measure.dimension ? previous : undefined;
  const reversal = [...before.matchAll(REVERSAL)].at(-1);
  const lead = reversal && /^\w+ (?:(?:by|of|is|was) )?$/.exec(before.slice(reversal.index));
  return `${(BOUND.exec(before) ?? larger ?? lead)?.[0] ?? ""}${text}${label}`;
}
