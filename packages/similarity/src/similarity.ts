import { editDistance } from "./edit-distance.js";
import { languageAmong } from "./languages.js";
import { stemIn } from "./stem.js";
import { words } from "./tokenize.js";

export type Algorithm = "levenshtein" | "jaccard" | "cosine";

/** One minus the share of characters that must be edited. A score under `cutoff` is given as 0, and costs less. */
export function levenshtein(a: string, b: string, cutoff = 0): number {
  const length = Math.max(a.length, b.length);
  if (length === 0) return 1;
  const score = 1 - editDistance(a, b, editsAllowed(length, cutoff)) / length;
  return score >= cutoff ? score : 0;
}

/** Rounded up, so that floating point never loses a score that is exactly at the cutoff. */
export const editsAllowed = (length: number, cutoff: number): number => Math.ceil(length * (1 - cutoff));

/** How Jaccard and cosine differ: what a stem weighs, and how weights become a score. */
export interface Weighting {
  weigh(count: number): number;
  score(product: number, squaresA: number, squaresB: number): number;
}

const WEIGHTINGS = {
  jaccard: { weigh: () => 1, score: (shared, a, b) => shared / (a + b - shared) },
  cosine: { weigh: (count) => count, score: (product, a, b) => product / Math.sqrt(a * b) },
} satisfies Record<string, Weighting>;

/** A text as weighted stems. One with no words stands for itself, so that it is like itself and nothing else. */
export function vectorOf(text: string, { weigh }: Weighting): { weights: Map<string, number>; squares: number } {
  const written = words(text);
  const language = languageAmong(written) ?? "en";
  const stems = written.map((word) => stemIn(language, word));
  const weights = new Map<string, number>();
  for (const key of stems.length > 0 ? stems : [text]) weights.set(key, weigh((weights.get(key) ?? 0) + 1));
  let squares = 0;
  for (const weight of weights.values()) squares += weight * weight;
  return { weights, squares };
}

function compareStems(a: string, b: string, weighting: Weighting): number {
  const left = vectorOf(a, weighting);
  const right = vectorOf(b, weighting);
  let product = 0;
  for (const [key, weight] of left.weights) product += weight * (right.weights.get(key) ?? 0);
  return weighting.score(product, left.squares, right.squares);
}

/** The stems that both texts have, over the stems that either has. */
export const jaccard = (a: string, b: string): number => compareStems(a, b, WEIGHTINGS.jaccard);

/** The cosine between the two texts' counts of stems. */
export const cosine = (a: string, b: string): number => compareStems(a, b, WEIGHTINGS.cosine);

export function weightingOf(algorithm: keyof typeof WEIGHTINGS): Weighting {
  if (Object.hasOwn(WEIGHTINGS, algorithm)) return WEIGHTINGS[algorithm];
  throw new RangeError(`Unknown algorithm "${algorithm}". Use levenshtein, jaccard or cosine.`);
}

/** From 0 to 1 by the named algorithm. A score under `cutoff` is given as 0. */
export function similarity(a: string, b: string, algorithm: Algorithm, cutoff = 0): number {
  if (algorithm === "levenshtein") return levenshtein(a, b, cutoff);
  const score = compareStems(a, b, weightingOf(algorithm));
  return score >= cutoff ? score : 0;
}
