import { fold } from "./fold.js";
import { isForeignStopWord, isNegation, isStopWord, languageAmong, wordList } from "./languages.js";
import { perWord } from "./per-word.js";
import { stemIn } from "./stem.js";
import type { Language } from "./stemmers.js";
import { isUnspaced, wordsAndMarks } from "./tokenize.js";

/**
 * - `identifier`: code, by its shape or because it is quoted or part of a path, or a lone letter such as x
 * - `name`: a capitalised word inside a sentence
 * - `stop`: grammar or filler
 * - `symbol`: an operator, a sign or an emoji
 * - `break`: punctuation that ends a clause
 */
export type TokenKind = "word" | "number" | "identifier" | "name" | "symbol" | "negation" | "stop" | "break";

export interface Token {
  /** As written. */
  word: string;
  /** What it is compared by: the stem, or for grammar and code the word in lower case. */
  key: string;
  kind: TokenKind;
}

/** A text as `compare` sees it. */
export interface Reading {
  text: string;
  language: Language;
  tokens: Token[];
  /** The keys of the tokens that carry meaning. */
  keys: Set<string>;
  /** Those keys, sorted and joined: the text without filler, inflection or word order. */
  form: string;
  negated: boolean;
  /** Whether it has so few words that each one matters. */
  isShort: boolean;
}

/** In words. On agent-runs, all but one of the repeats that change a word are at least this long. */
const SHORT_TEXT = 18;

/** Words that a sentence can gain or lose and say the same. */
const FILLER = new Set(
  wordList(`ah alright anyway hm hmm maybe now oh ok okay once perhaps please re still well yes going need needs try
  trying think seem seems get gets actually basically carefully definitely finally likely probably quickly really simply`),
);

const SYMBOL = /^(?:[+<=>^%&~×÷\u2190-\u2bff]|[\ud83c-\ud83e])/;
/** These are layout too, so they count only before a figure. */
const SIGN = /^[-*/]$/;
const BREAK = /^[.,;:!?\n。、—]$/;
const SENTENCE_END = /^[.:!?\n。]$/;
const QUOTE = /^["'`“”‘]$/;
const MARK = /^[^\w\u00aa-\u1fff\u3040-\ufdff\ud800-\ud83b\ud840-\ud8bf]|^[«»¿]/;
const VARIABLE = /^[b-zB-HJ-Zα-ω]$/;

/** Whether a word has the shape of code: `pool_size`, `nav.tsx`, `valueOf`, `v2`. */
export const isIdentifier = (word: string): boolean => /^(?!\d)(?=.*(?:[\d_]|\w\.\w\w|[a-z][A-Z]))/.test(word);

export const carriesMeaning = ({ kind }: Token): boolean => kind !== "stop" && kind !== "break" && kind !== "negation";

/** What a piece of text is before its neighbours are known. */
const kindOf = perWord((word): TokenKind | "mark" => {
  if (SYMBOL.test(word)) return "symbol";
  if (MARK.test(word)) return BREAK.test(word) ? "break" : "mark";
  if (/^\d/.test(word)) return "number";
  if (isIdentifier(word)) return "identifier";
  if (isNegation(word)) return "negation";
  return isStopWord(word) || FILLER.has(fold(word)) ? "stop" : "word";
}, 20_000);

/** Reads a text once, for any number of comparisons. */
export const read = (text: string): Reading => readIn(undefined, text);

export function readIn(language: Language | undefined, text: string): Reading {
  const pieces = wordsAndMarks(text);
  const spoken = language ?? languageAmong(pieces) ?? "en";
  // German capitalises every noun, and shouting every word.
  const hasNames = spoken !== "de" && text !== text.toUpperCase();
  const tokens: Token[] = [];
  const keys = new Set<string>();
  let opensSentence = true;
  let length = 0;
  for (const [at, word] of pieces.entries()) {
    const kind = kindBetween(pieces[at - 1] ?? "", word, pieces[at + 1] ?? "", spoken, hasNames && !opensSentence);
    if (kind === "mark") continue;
    const token = { word, kind, key: keyOf(word, kind, spoken) };
    tokens.push(token);
    if (carriesMeaning(token)) keys.add(token.key);
    if (kind === "break") opensSentence ||= SENTENCE_END.test(word);
    else if (kind !== "symbol") {
      opensSentence = false;
      // A word of an unspaced script gives about two pairs of characters.
      length += isUnspaced(word) ? 0.5 : 1;
    }
  }
  const negated = tokens.some(({ kind }) => kind === "negation");
  const form = [...keys].sort().join(" ");
  return { text, language: spoken, tokens, keys, form, negated, isShort: length < SHORT_TEXT };
}

function kindBetween(before: string, word: string, after: string, language: Language, mayBeName: boolean) {
  // Pairs of characters are too many to remember.
  if (isUnspaced(word)) return isNegation(word) ? "negation" : isStopWord(word) ? "stop" : "word";
  const kind = language === "en" && kindOf(word) === "stop" && isForeignStopWord(word) ? "word" : kindOf(word);
  if (kind === "mark") return SIGN.test(word) && /^[\d(]|^[a-z]$/.test(after) && before !== word ? "symbol" : kind;
  // "Whether it is or not" and "No, wait" deny nothing.
  if (kind === "negation") return (before === "or" || word === "No") && !/^\w/.test(after) ? "stop" : kind;
  if (kind !== "word" && kind !== "stop") return kind;
  // A ticked box counts like a sign: one more of them is news.
  if (before === "[" && after === "]" && /^x$/i.test(word)) return "symbol";
  if (before === "/" || after === "/" || (QUOTE.test(before) && QUOTE.test(after))) return "identifier";
  if (kind === "word" && VARIABLE.test(word)) return "identifier";
  return mayBeName && /^[A-ZÀ-ÞА-Я]/.test(word) && !/^I(?:'|$)/.test(word) ? "name" : kind;
}

function keyOf(word: string, kind: TokenKind, language: Language): string {
  // A quoted or capitalised word keeps its stem, to match itself where it is written plainly.
  const isPlain = kind === "word" || kind === "name" || (kind === "identifier" && kindOf(word) === "word");
  return isPlain ? stemIn(language, word) : fold(word);
}
