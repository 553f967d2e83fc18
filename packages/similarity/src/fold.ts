import { isUnspaced } from "./tokenize.js";

/** Lower case without the accents of Latin and Greek letters. In other scripts a mark makes another letter. */
export function fold(word: string): string {
  if (isUnspaced(word)) return word;
  const lower = word.toLowerCase();
  if (!/[\u00df-\u03ff\u1e00-\u1fff]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .normalize();
}
