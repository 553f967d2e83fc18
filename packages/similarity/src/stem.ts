/// <reference path="./natural.d.ts" />
import english from "natural/lib/natural/stemmers/porter_stemmer.js";
import russian from "natural/lib/natural/stemmers/porter_stemmer_ru.js";
import { perWord } from "./per-word.js";

/*! Stemmers from natural: MIT, (c) 2011 Chris Umbel, 2012 Polyakov Vladimir. See THIRD-PARTY-NOTICES.md. */

// Longer runs of letters are not words, and the stemmers are quadratic on them.
const LATIN_WORD = /^[a-z]{3,40}$/;
const RUSSIAN_WORD = /^[а-яё]{3,40}$/;

/**
 * Endings of Portuguese, Spanish, French and German that English rarely has. A word alone does not tell its language,
 * and a stem must not depend on the text around it, so one rule serves all five.
 */
const CONTINENTAL_ENDING =
  /(?<=.{4})(?:[aei]ndo|iendo|[ai]d[ao]|[aei]mo|ar[ao][mn]|ung(?:en)?|[ai]r|ei|ez|ou|ao|oe|a|o)$|(?<=.{5})en$/;

/** Common English verbs that no suffix rule joins to their base. */
const IRREGULAR = new Map(
  `add:added,adding begin:began,begun break:broke,broken build:built catch:caught choose:chose,chosen find:found
  freeze:froze,frozen give:gave,given grow:grew,grown hang:hung hide:hid,hidden hold:held keep:kept lose:lost make:made
  rebuild:rebuilt rerun:reran rewrite:rewrote,rewritten run:ran say:said see:saw,seen send:sent spend:spent
  take:took,taken throw:threw,thrown try:tried,tries write:wrote,written`
    .split(/\s+/)
    .map((entry) => entry.split(/[:,]/))
    .flatMap(([base, ...forms]) => forms.map((form) => [form, base])),
);

/** Stemming costs a hundred times a look-up, and a day's vocabulary is a few thousand words. */
const REMEMBERED_STEMS = 20_000;

/** Lower case without the accents of Latin and Greek letters. In other scripts a mark makes another letter. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (!/[\u00df-\u03ff\u1e00-\u1fff]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .normalize();
}

/** What the inflections of a word share. Numbers, identifiers and words in other scripts are only folded. */
export const stem: (word: string) => string = perWord(
  (word) => stripEndings(fold(word).replace(/'s$|^(?:[cdjlmnst]|qu)'(?=..)/, "")),
  REMEMBERED_STEMS,
);

function stripEndings(word: string): string {
  if (LATIN_WORD.test(word)) return english.stem(IRREGULAR.get(word) ?? word).replace(CONTINENTAL_ENDING, "");
  return RUSSIAN_WORD.test(word) ? russian.stem(word) : word;
}
