import type { Scanner } from "./scanner.js";
import { editsAllowed, levenshtein } from "./similarity.js";

/** Pairs of characters are hashed to this many bits. Collisions let more texts through, and never lose one. */
const BUCKET_BITS = 12;
const BUCKET_MASK = 2 ** BUCKET_BITS - 1;
/** A count shares a 32-bit word with its bucket. Capping both sides' counts only understates how much they differ. */
const MAX_COUNT = 2 ** (31 - BUCKET_BITS) - 1;

/**
 * Levenshtein behind an exact filter. One edit spoils at most two of a text's pairs of adjacent characters, so texts
 * that differ in too many pairs cannot be close, and are never measured.
 */
export function createBigramScanner(): Scanner {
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
