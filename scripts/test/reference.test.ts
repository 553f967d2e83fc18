import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REFERENCE_FILE, reference } from "../reference.js";

test("docs/reference.md is what `npm run docs` writes", () => {
  expect(readFileSync(REFERENCE_FILE, "utf8")).toBe(reference);
});
