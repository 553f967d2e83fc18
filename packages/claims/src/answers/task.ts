import { wordsIn } from "./words.js";

const SET =
  /\bany order\b|\b(?:find|list|name|select|determine|are) all\b|\b(?:roots|solutions|zeros|factors|divisors)\b|\bsolve for\b|\bwhich of\b/i;
const ORDER = /(?<!\bany )\border(?!\s+to\b)|\b(?:sort|rank|respectively|ascending|descending|first|then)|est\b/i;
const AMOUNT = /\bhow (?:many|much|long|far|old|fast)\b|\b(?:calculate|compute|evaluate)\b|\p{Sc}|\d ?[+*/×÷] ?\d/iu;
/** After a number, a percentage is given rather than asked for. */
const PERCENTAGE = /(?<![\d\\] ?)(?:%|\bper ?cent)/i;
const TEXT = /\b(?:print|output|stdout|version|release|string|case.sensitive)|console\.log/i;
const FORM =
  /\b(?:simplif(?:y|ied)|(?:lowest|simplest) terms|factori[sz]|exact value|(?:in|into|to) (?:\w+ ){1,2}(?:form|notation)\b|as an? (?:\w+ )?(?:fraction|decimal|mixed number|product|power)\b(?! of the))|(?:^|[.:] )(?:factor|expand)\b/i;
/** Either side of "a profit or a loss" is a choice left to the answer, and not a given. */
const ALTERNATIVES = /\b\p{L}{1,30},? or (?:an? |the )?\p{L}{1,30}/gu;

export const compact = (text: string): string => text.replace(/\\[()[\]]|[${}]|(?<!\p{L}{2})\s(?!\p{L}{2})/gu, "");

/** What a task shows about its answers. Where it shows nothing, answers stay apart, which costs only samples. */
export type Task = ReturnType<typeof readAfresh>;

function readAfresh(text: string) {
  const given = new Set(wordsIn(text).map(({ stem }) => stem));
  for (const { stem } of wordsIn(text.match(ALTERNATIVES)?.join(" ") ?? "")) given.delete(stem);
  const [dayFirst, monthFirst] = [/\bDD?[/.-]MM?[/.-]YY/i.test(text), /\bMM?[/.-]DD?[/.-]YY/i.test(text)];
  const hasOptions = /\bA[).:] .{1,400}\bB[).:] /is.test(text);
  return {
    text,
    /** The stems of its words: an answer that repeats them adds nothing. */
    given,
    /** Its words and formulas, without spaces or markup, to find among them what an answer calls itself. */
    terms: compact(text).split(/[ ?,;:]|\.(?!\d)/),
    asksForASet: (hasOptions || SET.test(text)) && !ORDER.test(text),
    asksForAnAmount: AMOUNT.test(text),
    asksForAPercentage: PERCENTAGE.test(text),
    /** The answer is text such as a program's output, of which every character counts. */
    asksForText: TEXT.test(text),
    /** Such as lowest terms or a product of factors, so an equal value may be the wrong answer. */
    asksForAForm: FORM.test(text),
    hasOptions,
    /** Undefined unless it says how dates are written. */
    isDayFirst: dayFirst === monthFirst ? undefined : dayFirst,
  };
}

let latest: Task | undefined;

/** A vote asks about the same task for each sample. */
export function readTask(text: string): Task {
  if (latest?.text !== text) latest = readAfresh(text);
  return latest;
}
