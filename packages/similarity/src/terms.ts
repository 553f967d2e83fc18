import { stem } from "./stem.js";
import { isStopWord } from "./stop-words.js";
import { words } from "./tokenize.js";

const IDENTIFIER_BREAK = /_|(?<=\D)\.|\.(?=\D)|(?<=[a-z]{2})(?=[A-Z])/;

/**
 * What a text is about: its stems in order, without stop words or accents. An identifier comes whole and then in
 * parts, so "pool size" finds `maxPoolSize`. A word gives the same terms in any text, so they can be stored.
 */
export function terms(text: string): string[] {
  const found: string[] = [];
  for (const word of words(text)) {
    const parts = IDENTIFIER_BREAK.test(word) ? word.split(IDENTIFIER_BREAK) : [];
    for (const part of [word, ...parts]) {
      if (part && !isStopWord(part)) found.push(stem(part));
    }
  }
  return found;
}
