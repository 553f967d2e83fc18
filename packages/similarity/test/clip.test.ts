import { expect, test } from "vitest";
import { clip } from "../src/index.js";

test.each([
  [" two\n lines ", 20, "two lines"],
  ["the total is 1234567", 17, "the total is…"],
  ["a unbrokenrunofletters", 10, "a unbroke…"],
  ["😀😀😀😀", 6, "😀😀…"],
])("clips %j to %i characters", (text, length, clipped) => {
  expect(clip(text, length)).toBe(clipped);
});
