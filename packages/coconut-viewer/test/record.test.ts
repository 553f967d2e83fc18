import { createReasoner, type ThoughtInput } from "@x/coconut-core";
import { expect, it } from "vitest";
import { renderRecord } from "../src/record.js";
import { debugCheckout } from "./debugging-chain.js";

async function recordOf(...thoughts: ThoughtInput[]) {
  const reasoner = createReasoner();
  for (const thought of thoughts) await reasoner.think(thought);
  return renderRecord(await reasoner.get());
}

const headings = (record: string) => record.match(/^#+ .*/gm);

it("gives the question, the conclusion, the options and why each lost", async () => {
  const chain = await debugCheckout(createReasoner());
  const record = renderRecord(chain);
  expect(headings(record)).toEqual([
    `# ${chain.goal}`,
    "## Conclusion",
    "## Background",
    "## Options",
    "### `orm-upgrade` (chosen, scored 9 of 10)",
    "### `pool-size` (rejected, scored 1 of 10)",
    "### `cache-ttl` (rejected, scored 2 of 10)",
  ]);
  expect(record).toContain(`**Why it lost:** Connection wait stays under 2 ms at peak.

**3.** Requests may be queueing for a database connection.

**4. Dead end:** Raising the connection pool from 20 to 50 did not help: p99 is still 2.3 s.`);
});

it("says each thought and each reason once", async () => {
  const chain = await debugCheckout(createReasoner());
  const record = renderRecord(chain);
  const texts = [...chain.thoughts.map(({ text }) => text), ...chain.branches.flatMap(({ reason }) => reason ?? [])];
  expect(texts.filter((text) => record.split(text).length !== 2)).toEqual([]);
});

it.each([
  ["Why is it slow?\nIt began on Tuesday.", "# Why is it slow?", "> It began on Tuesday."],
  [`Pick a queue. ${"It must last ".repeat(20)}long.`, "# Pick a queue.", "> It must last"],
  [`缓存为什么失效？${"日志".repeat(100)}`, "# 缓存为什么失效？", "> 日志"],
  [`${"word ".repeat(50)}end`, `# ${"word ".repeat(31)}word…`, "word end"],
])("takes its title from the question's opening, and loses none of the rest: %#", async (thought, title, rest) => {
  const record = await recordOf({ thought });
  expect(headings(record)).toEqual([title]);
  expect(record).toContain(rest);
});

it("counts the trunk as an option when it was one, and admits what was left open", async () => {
  const record = await recordOf(
    { thought: "Which queue do we use?" },
    { thought: "Redis is already deployed." },
    { thought: "Kafka keeps history.", branchFromThought: 1, branchId: "kafka" },
    { thought: "Use Kafka.", nextThoughtNeeded: false },
  );
  expect(headings(record)).toEqual(expect.arrayContaining(["### `kafka` (chosen)", "### `main` (left open)"]));
  expect(record).toContain("**2.** Redis is already deployed.");
});

it("leaves out empty sections, marks a retracted dead end, and keeps the person's answers", async () => {
  const record = await recordOf(
    { thought: "Why does the build fail?" },
    { thought: "Clearing the cache did nothing.", deadEnd: true },
    { thought: "The wrong folder was emptied.", revisesThought: 2 },
    { thought: "May I delete the lock file?", inputType: "boolean" },
    { thought: "Deleting it now.", answer: "yes" },
  );
  expect(headings(record)).toEqual(["# Why does the build fail?", "## Reasoning"]);
  expect(record).toContain("**2. Retracted dead end:** Clearing");
  expect(record).toContain("May I delete the lock file?\n\n- **Answer:** yes");
});

it("carries the objections to a conclusion", async () => {
  const record = await recordOf(
    { thought: "We need 12 * 12 = 150 slots." },
    { thought: "Done.", nextThoughtNeeded: false },
  );
  expect(record).toMatch(/\*\*Caveat:\*\* .*144/);
});

it("sets a thought's code as code, and the prose around it as prose", async () => {
  const record = await recordOf(
    { thought: "Why?" },
    { thought: "It printed this:\nError: no\n    at a.js:1\nSo it is down." },
  );
  expect(record).toContain("> It printed this:\n\n```\nError: no\n    at a.js:1\n```\n\n> So it is down.");
});
