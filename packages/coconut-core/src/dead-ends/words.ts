import { normalize } from "@x/similarity";
import { createDictionary, type Dictionary, type Senses, type Word } from "./dictionary.js";
import { chinese, japanese, korean } from "./languages/east-asian.js";
import { english } from "./languages/english.js";
import { german } from "./languages/german.js";
import type { Language } from "./languages/language.js";
import { french, italian, portuguese, spanish } from "./languages/romance.js";
import { russian } from "./languages/russian.js";
import { UNSPACED } from "./lexicon.js";

/** The languages to choose among, by script. */
const SCRIPTS: [RegExp, Language[]][] = [
  [UNSPACED, [english, chinese, japanese, korean]],
  [/[а-я]/, [english, russian]],
];
const LATIN = [english, spanish, portuguese, french, italian, german];
/** Tokens read to tell the language. */
const SAMPLE = 40;
/** When English lists this share of a Latin sample, the rest are not asked. English prose is at about 0.6. */
const CLEARLY_ENGLISH = 0.4;

const LETTER = String.raw`[\w\u00c0-\u1fff]`;
const ELISION = "(?:[cdjlmns]|qu|dell|all)(?=')";
/** As in ".env". */
const LEADING_DOT = /(?<![^\s`"'(])\./.source;
const TOKEN = new RegExp(
  String.raw`${ELISION}|(?:${LEADING_DOT})?${LETTER}+(?:[.'-]${LETTER}+)*|${UNSPACED.source}+|[.!?;\n。,:、—–]| - `,
  "gi",
);
const CODE_BLOCK = /```[^`]*```/g;

const dictionaries = new Map<Language, Dictionary>();

/** The words of a text, each with the part that it can play in a clause. */
export function readWords(text: string): { words: Word[]; language: Language } {
  const found = normalize(text).replace(CODE_BLOCK, "\n").match(TOKEN) ?? [];
  const dictionary = dictionaryFor(found.slice(0, SAMPLE));
  const tokens = UNSPACED.test(text) ? found.flatMap(dictionary.cut) : found;
  const senses = tokens.map(dictionary.read);
  const words: Word[] = [];
  for (let at = 0; at < senses.length; at++) {
    const single = senses[at] as Senses;
    const tail = single.tails.find((entries) => entries.every((entry, i) => spells(senses[at + 1 + i], entry)));
    const phrase = tail && dictionary.read(tokens.slice(at, at + 1 + tail.length).join(" "));
    if (tail && phrase?.isListed) at += tail.length;
    words.push(inPlace(phrase?.isListed ? phrase : single, words.at(-1)));
  }
  return { words, language: dictionary.language };
}

function spells(senses: Senses | undefined, entry: string): boolean {
  return entry.endsWith("*") ? senses?.entry.startsWith(entry.slice(0, -1)) === true : senses?.entry === entry;
}

function inPlace({ word, opening, governed }: Senses, previous: Word | undefined): Word {
  if (!previous || previous.kind === "stop") return opening;
  return previous.kind === "article" || previous.kind === "link" ? governed : word;
}

function dictionaryOf(language: Language): Dictionary {
  const dictionary = dictionaries.get(language) ?? createDictionary(language);
  dictionaries.set(language, dictionary);
  return dictionary;
}

/** The language that lists most of the tokens. */
function dictionaryFor(tokens: string[]): Dictionary {
  const joined = tokens.join("");
  const languages = SCRIPTS.find(([script]) => script.test(joined))?.[1] ?? LATIN;
  // A single letter may be an article in one language and a variable in another.
  const sample = tokens.filter((token) => token.length > 1 || token > "\u007f");
  let best = { dictionary: dictionaryOf(english), listed: 0 };
  for (const language of languages) {
    const dictionary = dictionaryOf(language);
    const pieces = languages === LATIN ? sample : sample.flatMap(dictionary.cut);
    const listed = pieces.filter(dictionary.lists).length;
    if (listed > best.listed) best = { dictionary, listed };
    if (languages === LATIN && language === english && listed >= CLEARLY_ENGLISH * sample.length) break;
  }
  return best.dictionary;
}
