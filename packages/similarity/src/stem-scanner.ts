import type { Scanner } from "./scanner.js";
import { vectorOf, type Weighting } from "./similarity.js";

/** Jaccard or cosine through an inverted index: a query touches only the texts that share a stem with it. */
export function createStemScanner(weighting: Weighting): Scanner {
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
