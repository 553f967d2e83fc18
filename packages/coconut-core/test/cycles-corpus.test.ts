import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createLoopDetector } from "../src/cycles/index.js";

// Short chains written to be hard, model-labelled. They are scored as a whole: no rule is added for one row.
const corpus = readFileSync(new URL("cycles-corpus.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

describe.each(["levenshtein", "jaccard", "cosine"])("with %s", (similarityAlgorithm) => {
  function shareFlagged(loop) {
    const rows = corpus.filter((row) => row.loop === loop);
    const flagged = rows.filter(({ thoughts }) => {
      const detector = createLoopDetector({ similarityAlgorithm });
      return thoughts.some((thought) => detector.observe(thought));
    });
    return flagged.length / rows.length;
  }

  test("about half of the reworded loops are found", () => expect(shareFlagged(true)).toBeGreaterThanOrEqual(0.45));
  test("progress by one word is seldom flagged", () => expect(shareFlagged(false)).toBeLessThanOrEqual(0.03));
});
