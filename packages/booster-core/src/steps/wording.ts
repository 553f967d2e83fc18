import { compare, type Reading, read, terms } from "@x/similarity";

/** What the verifier compares of two steps. */
export interface Wording extends Reading {
  terms: Set<string>;
}

/** Doing a step over is the same step. */
const AGAIN = /\bdouble-(?=check)|\bonce more\b/gi;

export const wordingOf = (text: string): Wording => ({ ...read(text.replace(AGAIN, "")), terms: new Set(terms(text)) });

/** Whether two steps say the same. A repeat is refused, so a high score is not enough: it must have the same words. */
export const isRewording = (a: Wording, b: Wording): boolean =>
  a.form === "" ? a.text === b.text : a.form === b.form && compare(a, b).conflicts.length === 0;

/** The Jaccard index of two steps' terms. */
export function overlap(a: Wording, b: Wording): number {
  let shared = 0;
  for (const term of a.terms) if (b.terms.has(term)) shared++;
  return shared / (a.terms.size + b.terms.size - shared || 1);
}
