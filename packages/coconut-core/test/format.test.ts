import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { INDEX_RULES } from "../src/memory/indexes.js";
import { onDisk, temporaryFolder } from "./support.js";

// Each database uses every event type that its format brought. They are never regenerated.
async function openCopy(format = 1) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, "coconut-data"));
  copyFileSync(new URL(`format-${format}.db`, import.meta.url), join(folder, "coconut-data", "chains.db"));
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

it("retracts a format 1 dead end by its id", async () => {
  const { reasoner, concluded } = await openCopy();
  expect((await reasoner.deadEnds()).deadEnds.map(({ id }) => id)).toContain(`${concluded}-2`);
  expect((await reasoner.deadEnds({ retracted: true })).deadEnds).toHaveLength(1);
  await reasoner.retract(`${concluded}-2`);
  const reply = await reasoner.think({ thought: "Let's enlarge the connection pool", thoughtNumber: 1 });
  expect([reply.recalled, (await reasoner.get(concluded)).status]).toEqual([undefined, "concluded"]);
});

it("reads and recalls from format 2", async () => {
  const { reasoner, concluded } = await openCopy(2);
  expect(await reasoner.get(concluded)).toMatchObject({ version: 10, conclusion: { text: "Ship the index" } });
  expect((await reasoner.deadEnds({ retracted: true })).deadEnds).toMatchObject([{ id: `${concluded}-2` }]);
  expect((await reasoner.deadEnds()).deadEnds).toMatchObject([
    { id: `${concluded}-6`, reason: "Prices change every second" },
    { id: `${concluded}-4`, thought: "Next I will disable the image resizer" },
  ]);
  expect((await reasoner.think({ thought: "Turn off the image resizer", thoughtNumber: 1 })).recalled).toHaveLength(1);
});

it("reads the retracted decision and the waiting question of format 3", async () => {
  const { reasoner, open, concluded } = await openCopy(3);
  expect(await reasoner.get(concluded)).toMatchObject({ version: 5, goal: "Why is checkout slow?" });
  expect((await reasoner.decisions()).decisions).toEqual([]);
  await reasoner.restore(`${concluded}-4`);
  expect((await reasoner.decisions()).decisions).toMatchObject([{ conclusion: "Ship the index" }]);
  expect((await reasoner.get(open)).thoughts).toMatchObject([{ question: { options: ["EU", "US"] } }]);
  expect((await reasoner.think({ thought: "Turn off the image resizer", thoughtNumber: 1 })).recalled).toHaveLength(1);
});

it("has a new version of the index rules whenever they give other terms", () => {
  const thought = (text, more) => ({ type: "thought", text, number: 1, branch: "main", ...more });
  const termsOf = INDEX_RULES.termsOf("abcdefghjkmn");
  const terms = [
    thought("I will raise `pool.maxSize` in src/db.ts, 缓存", { recalled: [{ chainId: "nmkjhgfedcba" }] }),
    thought("That failed", { deadEnd: true, parents: [1] }),
    thought("Aumentar la memoria del servidor no sirvió", { deadEnd: true }),
    { type: "retract", deadEnd: 2 },
  ].map((data, at) => termsOf({ version: at + 1, at: 0, data }));
  const hash = createHash("sha256").update(JSON.stringify(terms)).digest("hex").slice(0, 12);
  // When the hash changes, raise the version too: stored indexes are rebuilt only then.
  expect([INDEX_RULES.version, hash]).toMatchInlineSnapshot(`
    [
      8,
      "93a8762743f5",
    ]
  `);
});
