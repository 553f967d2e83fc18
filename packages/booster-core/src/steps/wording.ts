import { isStopWord, stem, terms, words } from "@x/similarity";

/** What the verifier compares of two steps. */
export interface Wording {
  terms: Set<string>;
  negated: boolean;
  /** The stems that carry meaning, in order, each once. */
  content: string[];
  /** Equal for steps that differ only in case, inflection, filler and word order. */
  signature: string;
}

const NEGATION = /\b(?:not|no|never|cannot|without)\b|n['’]t\b/i;
const OPERATORS = /[+*/^<>=×÷]|-(?= ?\d)/g;
const FIGURE_OR_NAME = /^[\d\p{Lu}]/u;
const FILLER = /\b(?:re-|double-|once more\b|(?:now|please)\b)|['’]s\b/gi;
/** Stop words that give the words around them their roles, and lone letters, as in "weigh A against B". */
const MEANINGFUL = /^(?:to|from|into|before|after|than|[A-Zb-z])$/;

export function wordingOf(text: string): Wording {
  const negated = NEGATION.test(text);
  const kept = words(text.replace(FILLER, "")).filter((word) => MEANINGFUL.test(word) || !isStopWord(word));
  const stems = kept.map((word) => stem(word));
  const content = [...new Set(stems)];
  // Among figures, names or operators, the order may be the whole point: "seat Ann, Bo, Cy".
  const operators = text.match(OPERATORS);
  const isOrdered = operators || kept.slice(1).filter((word) => FIGURE_OR_NAME.test(word)).length > 1;
  const signature = [negated, operators, isOrdered ? stems : content.toSorted()].join(" ");
  return { terms: new Set(terms(text)), negated, content, signature: content.length > 0 ? signature : text };
}

/** Whether two steps say the same, however they order it. */
export const isRewording = (a: Wording, b: Wording): boolean => a.signature === b.signature && !swapsRoles(a, b);

/** Two words change sides around a third, as in "cache to disk" and "disk to cache". Moving a phrase never does that. */
function swapsRoles(a: Wording, b: Wording): boolean {
  const places = a.content.map((word) => b.content.indexOf(word));
  return places.some(
    (place, i) => places.slice(0, i).some((other) => other > place) && places.slice(i).some((other) => other < place),
  );
}

/** The Jaccard index of two steps' terms. */
export function overlap(a: Wording, b: Wording): number {
  let shared = 0;
  for (const term of a.terms) if (b.terms.has(term)) shared++;
  return shared / (a.terms.size + b.terms.size - shared || 1);
}
