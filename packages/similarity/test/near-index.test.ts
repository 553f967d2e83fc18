import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createIndex, similarity } from "../src/index.js";
import { editedCopies, SEED } from "./arbitraries.js";

describe.each(["levenshtein", "jaccard", "cosine"])("a %s index", (algorithm) => {
  test("gives what comparing every text gives, after each addition", () => {
    const threshold = fc.oneof(fc.constantFrom(0, 0.5, 0.75, 0.8, 0.9, 1), fc.double({ min: 0, max: 1, noNaN: true }));
    const property = fc.property(editedCopies(8), threshold, (texts, threshold) => {
      const index = createIndex({ algorithm });
      for (const [count, text] of texts.entries()) {
        const expected = texts
          .slice(0, count)
          .map((other, id) => ({ id, similarity: similarity(text, other, algorithm) }))
          .filter((match) => match.similarity >= threshold)
          .sort((a, b) => b.similarity - a.similarity);
        expect(index.query(text, { threshold })).toEqual(expected);
        expect(index.add(text)).toBe(count);
      }
    });
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });

  test("finds the one near match among long texts", () => {
    const long = (step) => Array.from({ length: 4000 }, (_, n) => `w${(n * step) % 100_003}`).join(" ");
    const index = createIndex({ algorithm });
    for (const step of [7919, 6007, 3571]) index.add(long(step));
    expect(index.query(long(6007).replaceAll("w77", "x77")).map(({ id }) => id)).toEqual([1]);
  });
});

test("a score exactly at the threshold is a match", () => {
  const index = createIndex();
  index.add("abcdefghij");
  expect(index.query("aXcdeXghij", { threshold: 0.8 })).toEqual([{ id: 0, similarity: 0.8 }]);
});

test("a wrong algorithm or threshold is an error that says what to send", () => {
  expect(() => createIndex({ algorithm: "constructor" })).toThrow(/levenshtein, jaccard or cosine/);
  expect(() => createIndex().query("x", { threshold: 80 })).toThrow(/from 0 to 1/);
});
