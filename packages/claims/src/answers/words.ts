import { isNegation, isStopWord, sentences, stem } from "@x/similarity";

export interface Word {
  stem: string;
  /** It is neither grammar nor one of the task's words, so it says something of its own. */
  isNew: boolean;
}

const TOKEN = /\p{L}+(?:['’]t\b)?|-?\d+(?:[.,]\d+)*|\p{S}/gu;
/** These only announce a result. A capital A is a name or a unit. */
const FILLER = /^(?:an?|[Tt]he|[Ss]o|[Tt]hus|[Tt]herefore|[Hh]ence|[Tt]otal|altogether|[Aa]nswer|exactly|s)$/;
/** "Co" is not "CO", nor "mW" "MW", whereas a longer word may owe its capital to its place. */
const ORDINARY_WORD = /^\p{L}\p{Ll}{2,}$/u;
const OPENING_ARTICLE = /^\s*An? (?=\p{Ll})/u;

/** To a search these are grammar too, but "before" gives a time its direction, and y and IT are names. */
const isGrammar = (word: string): boolean =>
  isStopWord(word) && !isNegation(word) && !/^(?:before|after|[a-z]|\p{Lu}+)$/u.test(word);

/** The words, numbers and signs of a text, in order. `given` holds the stems of the task's. */
export function wordsIn(text: string, given?: ReadonlySet<string>): Word[] {
  const tokens = text.replace(OPENING_ARTICLE, "").match(TOKEN) ?? [];
  return tokens
    .filter((word) => !FILLER.test(word))
    .map((word) => {
      const plain = ORDINARY_WORD.test(word) || isGrammar(word) ? stem(word) : word;
      return { stem: plain, isNew: isNegation(word) || !(isGrammar(word) || given?.has(plain)) };
    });
}

export const newWordsIn = (text: string, given?: ReadonlySet<string>): Word[] =>
  wordsIn(text, given).filter(({ isNew }) => isNew);

/** Whether `longer` has the words of `shorter` in their order, and adds only grammar or the task's own words. */
export function restates(longer: Word[], shorter: Word[]): boolean {
  let matched = 0;
  for (const { stem, isNew } of longer) {
    if (stem === shorter[matched]?.stem) matched++;
    else if (isNew) return false;
  }
  return matched === shorter.length;
}

/** Without the spaces around signs, except in "1, 200". */
export const withoutSpacing = (text: string): string =>
  text
    .replace(/(?<=\d), (?=\d{3})| ?([^\p{L}\p{N} ]) ?/gu, (found, sign) => sign ?? found)
    .replace(/([_^])\{(\w)\}/g, "$1$2");

/** Without what a word owes to opening a sentence: "It is", an article, or a capital. */
export const withoutOpening = (text: string): string =>
  text
    .replace(/^(?:[Ii]t is |[Ii]t's )?(?:[Tt]he |an? (?!and |or )(?=\p{L}{2}))?/u, "")
    .replace(/^\p{Lu}(?=\p{Ll}{2,}(?![\p{L}\d_(]))/u, (capital) => capital.toLowerCase());

/** The "6 × 7 =" of "6 × 7 = 42". Two ways to one result are one answer. */
export const WORKING = /[\d(][\d.,() ]{0,30}(?:[-+*/×÷^]|\\times|\\cdot|\\div)[^=]{0,80}=/g;

const shapeOf = (sentence: string): string =>
  sentence
    .replace(TOKEN, (token) => (/\d/.test(token) ? "0" : newWordsIn(token).length > 0 ? "w" : token.toLowerCase()))
    .replace(/^(?:so|thus|therefore|hence),? |[\s.!*]/g, "")
    .replace(/w+/g, "w");

/** "Width 2" and "Height 9" are built alike, as the parts of one answer are, and its explanation is not. */
export const areParallel = (a: string, b: string): boolean =>
  a !== b && /\d/.test(a) && (a + b).search(WORKING) < 0 && shapeOf(a) === shapeOf(b);

/** The letter of a multiple-choice option, at the start of an answer. */
export const OPTION =
  /^(?:(?:[Oo]ption|[Cc]hoice) \(?([A-Ja-j])\b\)?|\(([A-Ja-j])\)(?=$|[.:,]| (?![-+*/=] ))|([A-Ja-j])(?:$|\))|([A-J])(?=[.:] | [–—(]| - \p{L}{2}| is (?:correct|right)$|, \p{Ll}{2}))/u;

export const YES_OR_NO = /^(yes|no|true|false)(?=$|[,.;:!]| [-–—(])/i;

const REASON =
  /,? \(?(?:because|since(?! \d{4}\b))\b.*|(?:,|(?<=^\W{0,3}[A-J]\W{0,3})) (?:as|given|due to) (?!well).*| \((?![a-z] ?=)[^()=]*=[^()]*\)$/;
/** A verdict, an option, or a number with one word at most. */
const COMPLETE_ANSWER =
  /^\W*(?:[Yy]es|[Nn]o|[Tt]rue|[Ff]alse|[A-J]|(?:\\[a-z]+|[^\p{L}])*\d(?:\\[a-z]+|[^\p{L}])*\p{L}*)\W*$/u;
const ASKS_FOR_A_REASON = /\b(?:why|reasons?|cause[sd]?)\b/i;

/** "42, because 6 × 7 is that" answers 42, whereas in "It is flaky because DNS times out" the reason is the answer. */
export function withoutReason(answer: string, task: string): string {
  const lead = answer.replace(REASON, "");
  return lead.length <= 100 && COMPLETE_ANSWER.test(lead) && !ASKS_FOR_A_REASON.test(task) ? lead : answer;
}

export const SIGN_OFF = /(?:^| )(?:(?:I )?hope (?:it|this|that)|(?:please )?let me know|feel free)/i;

/** "St. Louis" and "A. Lincoln" */
const ENDS_IN_AN_INITIAL = /(?<![\p{L}\d°])(?!No)\p{Lu}\p{Ll}?\.$/u;

/** An answer that is cut short is a wrong one, so a sentence ends only before a capital, and never in an initial. */
export function sentencesOf(line: string): string[] {
  const whole: string[] = [];
  // The underscore keeps an answer such as "42." from passing for the number of a list item.
  for (const sentence of sentences(`_${line}`)) {
    const last = whole.at(-1);
    const goesOn = last && !last.endsWith("。") && (ENDS_IN_AN_INITIAL.test(last) || !/^\p{Lu}/u.test(sentence));
    whole.push(goesOn ? `${whole.pop()} ${sentence}` : sentence);
  }
  return whole.map((sentence, index) => (index === 0 ? sentence.slice(1).trim() : sentence));
}

/** In a sentence, these give a number a sign or a direction. */
export const REVERSAL =
  /\b(?:los[st]\w*|loses?|decreas\w+|declin\w+|reduc\w+|drop\w*|f[ae]ll(?:s|en)?|down|deficit|debt|owe[sd]?)\b/gi;

/** With one of these, a sentence does not simply assert what it holds. */
export const HEDGE =
  /\b(?:not|no|never|cannot|than|least|most|or|nor|but|if|unless|except|negative|minus|plus|half|twice)\b|n['’]t/i;

/** A plural noun says what is counted, and leaves the number as it is. */
export const COUNTED =
  /^(?!.*(?:ss|(?<!mon)ths|thirds|halves|quarters|wards)$)\p{Ll}{2,}s$|^(?:people|children|men|women)$|^(?!.*[十百千万亿萬億半成折])\p{sc=Han}{1,3}$/u;
