import { fold, terms } from "@x/similarity";
import { chinese, japanese, korean } from "./languages/east-asian.js";
import { english } from "./languages/english.js";
import { german } from "./languages/german.js";
import type { Action, Cue, Language } from "./languages/language.js";
import { french, italian, portuguese, spanish } from "./languages/romance.js";
import { russian } from "./languages/russian.js";
import { compile, isAction, type Lexicon, UNSPACED } from "./lexicon.js";

/** A stem that says what a step is about. */
export interface Term {
  stem: string;
  /** The same for synonyms. */
  meaning: string;
  synonyms: string[];
  /** Capitalised, or part of an identifier. */
  isName: boolean;
}

export interface Word {
  /** In lower case. */
  text: string;
  kind: Cue | "action" | "term" | "number" | "stop";
  actions: Action[];
  /** An action has these too, since it may turn out to be a noun: "the merge step". */
  terms: Term[];
}

const LANGUAGES = [english, spanish, portuguese, french, italian, german, russian, chinese, japanese, korean];
/** Tokens read to tell the language. */
const SAMPLE = 30;
/** When a language lists this share of the sample, the rest are not asked. Ordinary prose is at about 0.6. */
const CLEARLY_KNOWN = 0.45;
const LONGEST_PHRASE = 4;

const LETTER = String.raw`[\w\u00c0-\u1fff]`;
const ELISION = String.raw`(?:[cdjlmns]|qu|dell|all)(?=')`;
const TOKEN = new RegExp(
  String.raw`${ELISION}|${LETTER}+(?:[.']${LETTER}+)*|${UNSPACED.source}+|[.!?;\n。,:、—–]| - `,
  "gi",
);
const CODE_BLOCK = /```[^`]*```/g;
const PUNCTUATION = /^(?:([.!?;\n。])|[,:、—–]| - )$/;
const NUMBER = /^v?\d[\d.]*(?:e|[a-z]{1,2})?$/;

const lexicons = new Map<Language, Lexicon>();

/** The words of a text, each with the part that it can play in a clause. */
export function readWords(text: string): { words: Word[]; language: Language } {
  const found = text.normalize("NFKC").replaceAll("’", "'").replace(CODE_BLOCK, "\n").match(TOKEN) ?? [];
  const lexicon = lexiconFor(found.slice(0, SAMPLE));
  const tokens = found.flatMap(lexicon.cut);
  const folded = tokens.map(fold);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; ) {
    const length = phraseLength(folded, at, lexicon);
    const opensSentence = (words.at(-1)?.kind ?? "stop") === "stop";
    const token = tokens.slice(at, at + length).join(" ");
    words.push(readWord(token, folded.slice(at, at + length).join("_"), lexicon, opensSentence));
    at += length;
  }
  return { words, language: lexicon.language };
}

function lexiconOf(language: Language): Lexicon {
  const lexicon = lexicons.get(language) ?? compile(language);
  lexicons.set(language, lexicon);
  return lexicon;
}

function lexiconFor(tokens: string[]): Lexicon {
  // A single letter may be an article in one language and a variable in another.
  const sample = tokens.filter((token) => token.length > 1 || UNSPACED.test(token)).map(fold);
  const hasUnspaced = sample.some((token) => UNSPACED.test(token));
  let best = { lexicon: lexiconOf(english), known: 0 };
  for (const language of LANGUAGES) {
    const lexicon = lexiconOf(language);
    const known = sample.flatMap(lexicon.cut).filter((token) => lexicon.roles(token)).length;
    if (known > best.known) best = { lexicon, known };
    if (language === english && !hasUnspaced && known >= CLEARLY_KNOWN * sample.length) break;
  }
  return best.lexicon;
}

function phraseLength(tokens: string[], at: number, lexicon: Lexicon): number {
  if (!lexicon.startsPhrase(tokens[at] ?? "")) return 1;
  for (let length = Math.min(LONGEST_PHRASE, tokens.length - at); length > 1; length--) {
    const phrase = tokens.slice(at, at + length).join("_");
    if (lexicon.roles(phrase) ?? lexicon.meaning(phrase)) return length;
  }
  return 1;
}

function readWord(token: string, entry: string, lexicon: Lexicon, opensSentence: boolean): Word {
  const word: Word = { text: token.toLowerCase(), kind: "filler", actions: [], terms: [] };
  const punctuation = PUNCTUATION.exec(token);
  if (punctuation) return { ...word, kind: punctuation[1] ? "stop" : "break" };
  if (NUMBER.test(entry)) return { ...word, kind: "number" };

  const isCapitalised = !opensSentence && /^[A-Z]/.test(token);
  const roles = lexicon.roles(entry) ?? [];
  const cue = roles.find((role): role is Cue => !isAction(role));
  // "Go" and "Express" are names where a sentence does not start with them.
  if (cue && !(cue === "filler" && isCapitalised && token.length > 1)) return { ...word, kind: cue };

  word.actions = roles.filter(isAction);
  word.terms = termsOf(token, entry, lexicon, isCapitalised || /\w[_.]\w|[a-z][A-Z]/.test(token));
  if (word.actions.length > 0) word.kind = "action";
  else if (word.terms.length > 0) word.kind = "term";
  return word;
}

function termsOf(token: string, entry: string, lexicon: Lexicon, isName: boolean): Term[] {
  const { endings } = lexicon.language;
  const stems = terms(endings ? token.replace(endings, " ") : token);
  // An identifier comes whole and then in parts. The parts say the same, and also match the words of a sentence.
  const isIdentifier = stems.length > 1 && !token.includes(" ") && !UNSPACED.test(token);
  const parts = isIdentifier ? stems.slice(1).filter((part) => lexicon.roles(part)?.[0] !== "filler") : stems;
  return (parts.length > 0 ? parts : stems).map((stem) => {
    const meaning = lexicon.meaning(isIdentifier ? stem : entry) ?? stem;
    return { stem, meaning, synonyms: lexicon.synonyms(meaning), isName };
  });
}
