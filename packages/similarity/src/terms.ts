import { isForeignStopWord, isStopWord, LANGUAGES, languageAmong } from "./languages.js";
import { stem, stemIn } from "./stem.js";
import type { Language } from "./stemmers.js";
import { isUnspaced, words } from "./tokenize.js";

/** Rises whenever `terms` can give something else for the same text. An index of stored terms is then rebuilt. */
export const TERMS_VERSION = 3;

const ENGLISH: Language[] = ["en"];
const IDENTIFIER_BREAK = /_|(?<=\D)\.|\.(?=\D)|(?<=[a-z]{2})(?=[A-Z])/;

/**
 * What a text is about: its stems in order, without stop words or accents. An identifier comes whole and then in
 * parts, so "pool size" finds `maxPoolSize`. Words are stemmed in the text's language.
 */
export function terms(text: string): string[] {
  const written = words(text);
  return termsOf(written, languageAmong(written) ?? "en");
}

/**
 * The terms to look stored `terms` up by, each once. A few words seldom show their language for sure, so a query that
 * is not plainly English has each word's stem in every language.
 */
export function searchTerms(query: string): string[] {
  const written = words(query);
  const languages = languageAmong(written) === "en" ? ENGLISH : LANGUAGES;
  const found = new Set<string>();
  for (const word of new Set(written)) {
    for (const language of isUnspaced(word) ? ENGLISH : languages)
      for (const term of termsOf([word], language)) found.add(term);
  }
  return [...found];
}

function termsOf(written: string[], language: Language): string[] {
  const found: string[] = [];
  const counts = (word: string) => !isStopWord(word) || (language === "en" && isForeignStopWord(word));
  for (const word of written) {
    // Code is named in English, whatever is written around it.
    if (IDENTIFIER_BREAK.test(word)) {
      for (const part of [word, ...word.split(IDENTIFIER_BREAK)]) if (part && counts(part)) found.push(stem(part));
    } else if (counts(word)) found.push(stemIn(language, word));
  }
  return found;
}
