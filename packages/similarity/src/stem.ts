import { fold } from "./fold.js";
import { wordList } from "./languages.js";
import { perWord } from "./per-word.js";
import { type Language, STEMMERS } from "./stemmers.js";
import { isUnspaced } from "./tokenize.js";

// Longer runs of letters are not words, and the stemmers are quadratic on them.
const LATIN_WORD = /^[a-zß-öø-ÿœ]{3,40}$/;
const CYRILLIC_WORD = /^[а-яёіїєґ']{3,40}$/;
const POSSESSIVE_OR_ELISION = /'s$|^(?:[cdjlmnst]|qu|[dn]ell|all|un)'(?=..)/;

/** Common English verbs that no suffix rule joins to their base. */
const IRREGULAR = new Map(
  wordList(`add:added,adding begin:began,begun break:broke,broken build:built catch:caught choose:chose,chosen find:found
  freeze:froze,frozen give:gave,given grow:grew,grown hang:hung hide:hid,hidden hold:held keep:kept lose:lost make:made
  rebuild:rebuilt rerun:reran rewrite:rewrote,rewritten run:ran say:said see:saw,seen send:sent spend:spent
  take:took,taken throw:threw,thrown try:tried,tries write:wrote,written`)
    .map((entry) => entry.split(/[:,]/))
    .flatMap(([base, ...forms]) => forms.map((form) => [form, base])),
);

/** Forms that a stemmer would part from their base, or that it expects without accents. */
const BASE_FORM: Partial<Record<Language, (word: string) => string>> = {
  en: (word) => IRREGULAR.get(word) ?? fold(word),
  pt: (word) => word.replace(/[õo]es$|ao$/, "ão"),
  fr: (word) => word.replace(/ions$/, "ion"),
};

/** Stemming costs a hundred times a look-up, and a day's vocabulary is a few thousand words. */
const REMEMBERED_STEMS = 20_000;

const remembering: Partial<Record<Language, (word: string) => string>> = {};

/**
 * What the inflections of a word share. A word in another script than the language's is taken for English or Russian.
 * Numbers, identifiers and words in any other script are only folded.
 */
export function stemIn(language: Language, word: string): string {
  if (isUnspaced(word)) return word;
  remembering[language] ??= perWord((fresh) => stemAfresh(fresh, language), REMEMBERED_STEMS);
  return remembering[language](word);
}

/** The stem of an English or Russian word. */
export const stem = (word: string): string => stemIn("en", word);

function stemAfresh(written: string, language: Language): string {
  const word = written.toLowerCase().replace(POSSESSIVE_OR_ELISION, "");
  const isCyrillic = language === "ru" || language === "uk";
  if (CYRILLIC_WORD.test(word)) return STEMMERS[isCyrillic ? language : "ru"].stem(word);
  if (!LATIN_WORD.test(word)) return fold(word);
  const latin = isCyrillic ? "en" : language;
  return fold(STEMMERS[latin].stem(BASE_FORM[latin]?.(word) ?? word));
}

/** Whether an English, Japanese or Korean verb in lower case tells of something done. */
export const isPast = (word: string): boolean =>
  /[^e]ed$|た$|[았었했]/.test(word) || (IRREGULAR.has(word) && !/(?:ing|s)$/.test(word));
