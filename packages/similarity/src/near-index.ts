import { type Algorithm, editsAllowed, levenshtein, vectorOf, type Weighting, weightingOf } from "./similarity.js";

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

/** One algorithm's way to score every stored text. It may give 0 for a score that it knows is under the threshold. */
interface Scanner {
  add(text: string): void;
  scan(text: string, threshold: number): (id: number) => number;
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

/** Jaccard or cosine through an inverted index: a query touches only the texts that share a stem with it. */
function createStemScanner(weighting: Weighting): Scanner {
  const postings = new Map<string, { ids: number[]; weights: number[] }>();
  const squares: number[] = [];
  return {
    add(text) {
      const vector = vectorOf(text, weighting);
      for (const [key, weight] of vector.weights) {
        const posting = postings.get(key) ?? { ids: [], weights: [] };
        if (posting.ids.length === 0) postings.set(key, posting);
        posting.ids.push(squares.length);
        posting.weights.push(weight);
      }
      squares.push(vector.squares);
    },
    scan(text) {
      const query = vectorOf(text, weighting);
      const products = new Float64Array(squares.length);
      for (const [key, weight] of query.weights) {
        const { ids = [], weights = [] } = postings.get(key) ?? {};
        for (let at = 0; at < ids.length; at++) {
          const id = ids[at] ?? 0;
          products[id] = (products[id] ?? 0) + weight * (weights[at] ?? 0);
        }
      }
      return (id) => weighting.score(products[id] ?? 0, query.squares, squares[id] ?? 0);
    },
  };
}

/** Pairs of characters are hashed to this many bits. Collisions let more texts through, and never lose one. */
const BUCKET_BITS = 12;
const BUCKET_MASK = 2 ** BUCKET_BITS - 1;
/** A count shares a 32-bit word with its bucket. Capping both sides' counts only understates how much they differ. */
const MAX_COUNT = 2 ** (31 - BUCKET_BITS) - 1;

/**
 * Levenshtein behind an exact filter. One edit spoils at most two of a text's pairs of adjacent characters, so texts
 * that differ in too many pairs cannot be close, and are never measured.
 */
function createBigramScanner(): Scanner {
  const entries: { text: string; bigrams: Int32Array }[] = [];
  return {
    add(text) {
      const packed: number[] = [];
      countBigrams(text).forEach((count, bucket) => {
        if (count > 0) packed.push((count << BUCKET_BITS) | bucket);
      });
      entries.push({ text, bigrams: Int32Array.from(packed) });
    },
    scan(query, threshold) {
      const counts = countBigrams(query);
      return (id) => {
        const entry = entries[id];
        if (!entry) return 0;
        const edits = editsAllowed(Math.max(query.length, entry.text.length), threshold);
        if (Math.abs(query.length - entry.text.length) > edits) return 0;
        // Each character that the query has over the entry takes an edit that spoils one pair fewer.
        const spoiled = 2 * edits - Math.max(0, query.length - entry.text.length);
        return lacksMoreThan(spoiled, entry.bigrams, counts) ? 0 : levenshtein(query, entry.text, threshold);
      };
    },
  };
}

function countBigrams(text: string): Int32Array {
  const counts = new Int32Array(BUCKET_MASK + 1);
  for (let at = 1; at < text.length; at++) {
    const pair = (text.charCodeAt(at - 1) << 16) | text.charCodeAt(at);
    const bucket = Math.imul(pair, 0x9e3779b1) >>> (32 - BUCKET_BITS);
    counts[bucket] = Math.min(MAX_COUNT, (counts[bucket] ?? 0) + 1);
  }
  return counts;
}

function lacksMoreThan(limit: number, wanted: Int32Array, counts: Int32Array): boolean {
  let lacking = 0;
  for (let at = 0; at < wanted.length && lacking <= limit; at++) {
    const packed = wanted[at] ?? 0;
    const shortfall = (packed >> BUCKET_BITS) - (counts[packed & BUCKET_MASK] ?? 0);
    // Math.max(0, shortfall), without a branch that the processor would mispredict half the time.
    lacking += shortfall & ~(shortfall >> 31);
  }
  return lacking > limit;
}
