import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { cosine, jaccard, levenshtein, similarity } from "../src/index.js";
import { editedCopies, SEED } from "./arbitraries.js";

test("levenshtein equals an independent implementation, with any cutoff", () => {
  const pair = fc.oneof(
    editedCopies(2),
    fc.tuple(editedCopies(1), editedCopies(1)).map((both) => both.flat()),
  );
  const property = fc.property(pair, fc.integer({ min: 0, max: 100 }), ([a, b], percent) => {
    const exact = 1 - distance(a, b) / Math.max(a.length, b.length, 1);
    expect(levenshtein(a, b)).toBe(exact);
    expect(levenshtein(a, b, exact)).toBe(exact);
    expect(levenshtein(a, b, percent / 100)).toBe(exact >= percent / 100 ? exact : 0);
  });
  fc.assert(property, { seed: SEED, numRuns: 3000 });
});

test("jaccard compares sets of stems, and cosine their counts", () => {
  expect(jaccard("Checking caches", "cache checked")).toBe(1);
  expect(jaccard("red red green", "red blue")).toBeCloseTo(1 / 3);
  expect(cosine("red red green", "red blue")).toBeCloseTo(2 / Math.sqrt(10));
});

test.each(["levenshtein", "jaccard", "cosine"])("%s is symmetric, in range, and 1 for equal texts", (algorithm) => {
  const property = fc.property(editedCopies(2), ([a, b]) => {
    const score = similarity(a, b, algorithm);
    expect(score).toBe(similarity(b, a, algorithm));
    expect(score >= 0 && score <= 1).toBe(true);
    expect(similarity(a, a, algorithm)).toBe(1);
  });
  fc.assert(property, { seed: SEED });
});

test.each(["levenshtein", "jaccard", "cosine"])("%s tells apart texts that have no words", (algorithm) => {
  expect(similarity("", "", algorithm)).toBe(1);
  expect(similarity("???", "!!!", algorithm)).toBe(0);
  expect(similarity("", "word", algorithm)).toBe(0);
});
