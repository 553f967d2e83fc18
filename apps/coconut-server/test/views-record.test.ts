import { createReasoner, type ThoughtInput } from "@x/coconut-core";
import { expect, it } from "vitest";
import { renderRecord } from "../src/views/record.js";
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
    "# Decision record",
    "## Question",
    "## Conclusion",
    "## Options",
    "### `orm-upgrade` (chosen)",
    "### `pool-size` (rejected)",
    "### `cache-ttl` (rejected)",
    "## Dead ends",
    "## Corrections",
    "## Every thought",
  ]);
  expect(record).toContain(`- **Idea:** Requests may be queueing for a database connection.
- **Finding:** Raising the connection pool from 20 to 50 did not help: p99 is still 2.3 s.
- **Why it lost:** Connection wait stays under 2 ms at peak.`);
  expect(record).toContain("**Thought 4** on `orm-upgrade` · Cycle (repeat) of 3");
  for (const { text } of chain.thoughts) expect(record).toContain(`> ${text}`);
});

it("counts the trunk as an option when it was one, and admits what was left open", async () => {
  const record = await recordOf(
    { thought: "Which queue do we use?" },
    { thought: "Redis is already deployed." },
    { thought: "Kafka keeps history.", branchFromThought: 1, branchId: "kafka" },
    { thought: "Use Kafka.", nextThoughtNeeded: false },
  );
  expect(headings(record)).toEqual(expect.arrayContaining(["### `kafka` (chosen)", "### `main` (left open)"]));
  expect(record).toContain("**Idea:** Redis is already deployed.");
});

it("leaves out empty sections and retracted dead ends, and keeps the person's answers", async () => {
  const record = await recordOf(
    { thought: "Why does the build fail?" },
    { thought: "Clearing the cache did nothing.", deadEnd: true },
    { thought: "The wrong folder was emptied.", revisesThought: 2 },
    { thought: "May I delete the lock file?", inputType: "boolean" },
    { thought: "Deleting it now.", answer: "yes" },
  );
  expect(headings(record)).toEqual([
    "# Decision record",
    "## Question",
    "## Conclusion",
    "## Corrections",
    "## Asked along the way",
    "## Every thought",
  ]);
  expect(record).toContain("None yet.");
  expect(record).toContain("May I delete the lock file?  \n  **Answer:** yes");
});

it("carries the objections to a conclusion", async () => {
  const record = await recordOf(
    { thought: "We need 12 * 12 = 150 slots." },
    { thought: "Done.", nextThoughtNeeded: false },
  );
  expect(record).toMatch(/\*\*Caveat:\*\* .*144/);
});
