import { createBigramScanner } from "./bigram-scanner.js";
import { type Algorithm, weightingOf } from "./similarity.js";
import { createStemScanner } from "./stem-scanner.js";

export interface Match {
  /** What `add` returned for the text: 0 for the first, then 1, and so on. */
  id: number;
  similarity: number;
}

export interface SimilarityIndex {
  add(text: string): number;
  /** Every text that scores `threshold` (0.8) or more, best first, then oldest first. */
  query(text: string, options?: { threshold?: number }): Match[];
}

/** An index that grows one text at a time. Its results equal those of comparing the query with every text. */
export function createIndex({ algorithm = "levenshtein" }: { algorithm?: Algorithm } = {}): SimilarityIndex {
  const scanner = algorithm === "levenshtein" ? createBigramScanner() : createStemScanner(weightingOf(algorithm));
  let size = 0;
  return {
    add(text) {
      scanner.add(text);
      return size++;
    },
    query(text, { threshold = 0.8 } = {}) {
      if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`threshold must be from 0 to 1, not ${threshold}.`);
      const scoreOf = scanner.scan(text, threshold);
      const matches: Match[] = [];
      for (let id = 0; id < size; id++) {
        const similarity = scoreOf(id);
        if (similarity >= threshold) matches.push({ id, similarity });
      }
      return matches.sort((a, b) => b.similarity - a.similarity);
    },
  };
}
