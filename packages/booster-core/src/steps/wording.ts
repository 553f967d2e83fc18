import { isStopWord, stem, terms, words } from "@x/similarity";

/** What the verifier compares of two steps. */
export interface Wording {
  terms: Set<string>;
  negated: boolean;
  /** Equal for steps that differ only in case, inflection and filler. Order and operators count. */
  signature: string;
}

const NEGATION = /\b(?:not|no|never|cannot|without)\b|n['’]t\b/i;
const OPERATORS = /[+*/^<>=×÷]|-(?= ?\d)/g;

export function wordingOf(text: string): Wording {
  const negated = NEGATION.test(text);
  // A lone letter is a label, as in "weigh A against B".
  const content = words(text).filter((word) => /^[A-Zb-z]$/.test(word) || !isStopWord(word));
  const signature = [negated, text.match(OPERATORS)?.join(""), ...content.map((word) => stem(word))].join(" ");
  return { terms: new Set(terms(text)), negated, signature: content.length > 0 ? signature : text };
}

/** The Jaccard index of two steps' terms. */
export function overlap(a: Wording, b: Wording): number {
  let shared = 0;
  for (const term of a.terms) if (b.terms.has(term)) shared++;
  return shared / (a.terms.size + b.terms.size - shared || 1);
}
