import { createReasoner, type ThoughtReply } from "@x/coconut-core";
import { describe, expect, it } from "vitest";
import { renderReply } from "../src/index.js";

const FULL: Required<ThoughtReply> = {
  chainId: "chain7",
  thoughtNumber: 41,
  totalThoughts: 42,
  nextThoughtNeeded: true,
  currentBranch: "cache",
  branches: ["main", "pool"],
  thoughtHistoryLength: 43,
  hasCycle: false,
  action: "REQUEST_INPUT",
  message: "Ask the person",
  inputType: "options",
  options: ["left", "right"],
  answer: [44, 45],
  cycle: { kind: "repeat", repeats: [46, 47], similarity: 0.91, count: 48 },
  reflexionPoints: { isProblemBeingSolved: true, shouldIncreaseTotalThoughts: false, needsUserInput: true },
  falseClaims: [{ claim: "2 + 2 = 5", actual: "49" }],
  recalled: [{ id: "chain8-53", chainId: "chain8", thoughtNumber: 50, thought: "More workers", date: "2026-05-06" }],
  related: [{ id: "chain9-54", chainId: "chain9", thoughtNumber: 55, thought: "Fewer locks", date: "2026-05-07" }],
  stale: [51, 52],
  savedFiles: [{ filePath: "C:\\my_app\\_data\\chains.db", type: "database" }],
};

const leaves = (value: unknown): string[] =>
  typeof value === "object" ? Object.values(value).flatMap(leaves) : [String(value)];

it("gives JSON as the engine did", () => {
  expect(JSON.parse(renderReply(FULL, "x", "json"))).toEqual(FULL);
});

describe.each(["markdown", "html"] as const)("a reply in %s", (format) => {
  it("carries every value of the JSON reply", () => {
    const text = renderReply(FULL, "x", format);
    for (const value of leaves(FULL)) expect(text).toContain(value);
    for (const name of Object.keys(FULL.reflexionPoints)) expect(text).toContain(name);
  });

  it("stays within 200 characters with nothing to report", async () => {
    const reply = await createReasoner().think({ thought: "Read the log.", totalThoughts: 5 });
    expect(renderReply(reply, "Read the log.", format).length).toBeLessThanOrEqual(200);
  });

  it("echoes only the start of a long thought", () => {
    expect(renderReply(FULL, "word ".repeat(6400), format).length).toBeLessThan(2000);
  });
});

it("shows a thought as typed", () => {
  const thought = '</script><img src=x onerror=alert(1)> `a` | "]';
  expect(renderReply(FULL, thought, "html")).toContain(
    "&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; `a` | &quot;]",
  );
  expect(renderReply(FULL, thought, "markdown")).toContain('> \\</script>\\<img src=x onerror=alert(1)> \\`a\\` | "]');
});
