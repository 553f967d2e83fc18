import { isNegation, isStopWord, stem } from "@x/similarity";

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
