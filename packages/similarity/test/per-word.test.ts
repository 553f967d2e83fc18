import { expect, test } from "vitest";
import { perWord } from "../src/index.js";

test("perWord works out a word once, and forgets when it is full", () => {
  const asked = [];
  const isLong = perWord((word) => {
    asked.push(word);
    return word.length > 3;
  }, 2);
  expect(["cat", "cat", "horse", "cat", "ox", "cat"].map(isLong)).toEqual([false, false, true, false, false, false]);
  expect(asked).toEqual(["cat", "horse", "ox", "cat"]);
});
