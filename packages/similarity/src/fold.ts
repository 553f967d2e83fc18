import { isUnspaced } from "./tokenize.js";

/** The points and accents of Hebrew and the vowel signs of Arabic, which most writers leave out. */
const VOWEL_SIGNS = /(?=\p{M})[\u0591-\u05c7\u064b-\u065f\u0670]/gu;

/** Lower case without those, or the accents of Latin and Greek letters. In other scripts a mark makes another letter. */
export function fold(word: string): string {
  if (isUnspaced(word)) return word;
  const lower = word.toLowerCase().replace(VOWEL_SIGNS, "");
  if (!/[\u00df-\u03ff\u1e00-\u1fff]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .normalize();
}
