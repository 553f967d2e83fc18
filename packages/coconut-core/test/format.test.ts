import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { onDisk, temporaryFolder } from "./support.js";

// The database was written by release 0.1 and uses every event type. It is never regenerated.
async function openCopy() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "coconut-data"));
  copyFileSync(new URL("format-1.db", import.meta.url), join(folder, "coconut-data", "chains.db"));
  const reasoner = onDisk(folder);
  const [open, concluded] = (await reasoner.list()).chains.map(({ chainId }) => chainId);
  return { reasoner, open, concluded };
}

it("reads every event of format 1", async () => {
  const { reasoner, open, concluded } = await openCopy();
  expect(await reasoner.get(concluded)).toMatchObject({
    version: 13,
    createdAt: "2027-01-02T09:00:01.000Z",
    conclusion: { text: "Ship the index", objections: [] },
    branches: [
      { branchId: "main", status: "open" },
      { branchId: "cache", status: "abandoned", reason: "Prices change every second", forkedFrom: 5 },
      { branchId: "index", status: "merged", mergedInto: "main" },
    ],
    thoughts: [
      { text: "Why is checkout slow?", score: 5, problemStatus: "investigating" },
      { deadEnd: true },
      { falseClaims: [{ actual: "391" }], revisedBy: 12 },
      { id: 5, question: { inputType: "boolean" }, answer: true },
      { branchId: "cache", number: 5, dependsOn: [3], stale: true },
      { branchId: "index", number: 5, parents: [5] },
      { merges: "index", parents: [5, 8] },
      { revises: 3 },
      { number: 8 },
    ],
  });
  expect((await reasoner.get(open)).thoughts).toMatchObject([
    { recalled: [{ chainId: concluded, thoughtNumber: 2 }] },
    { deadEnd: true, revisedBy: 3 },
    { isRevision: true },
    { question: { options: ["EU", "US"] }, answer: "EU" },
    { text: "先检查缓存是否过期" },
    { cycle: { kind: "repeat", repeats: [5] } },
  ]);
});

it("searches, recalls and goes on in a format 1 database", async () => {
  const { reasoner, open } = await openCopy();
  const recalledBy = async (thought) => (await reasoner.think({ thought, thoughtNumber: 1 })).recalled?.length ?? 0;
  expect((await reasoner.search({ query: "shipping" })).results).toMatchObject([{ thought: "Ship the index" }]);
  expect((await reasoner.search({ query: "缓存" })).results).toHaveLength(2);
  expect(await recalledBy("Let's enlarge the connection pool")).toBe(1);
  expect(await recalledBy("Let's put the prices in a Redis cache")).toBe(1);
  expect(await recalledBy("Let's disable the image resizer")).toBe(0);
  const reply = await reasoner.think({ chainId: open, thought: "Increase the connection pool size" });
  expect([reply.thoughtNumber, reply.recalled]).toEqual([7, undefined]);
});
