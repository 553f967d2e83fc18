import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { step, thinkAll } from "./support.js";

const fork = (branchId, thought, more = {}) => ({ thought, branchId, branchFromThought: 1, ...more });

async function twoOptions() {
  const reasoner = createReasoner({ reflectionInterval: 0 });
  await thinkAll(
    reasoner,
    "Checkout is slow",
    fork("cache", "Cache the price query in Redis", { score: 4 }),
    fork("cache", "We must keep the API stable", { score: 6 }),
    fork("index", "Add an index for the price query", { score: 9 }),
    fork("index", "We must keep the API stable"),
  );
  return reasoner;
}

const outline = async (reasoner) =>
  (await reasoner.get()).thoughts.map(({ branchId, number, parents }) => `${branchId} ${number} <${parents}`);

describe("forking", () => {
  it("forks once however often branchFromThought is repeated, and reuses numbers", async () => {
    expect(await outline(await twoOptions())).toEqual([
      "main 1 <",
      "cache 2 <1",
      "cache 3 <2",
      "index 2 <1",
      "index 3 <4",
    ]);
  });

  it.each(["constructor", "__proto__", "toString"])("takes %s as an ordinary name", async (branchId) => {
    const reply = await thinkAll(createReasoner(), step(1), { thought: step(2), branchId });
    expect(reply).toMatchObject({ currentBranch: branchId, branches: ["main", branchId] });
  });

  it("stays in the branch when none is named, unless the number returns to main", async () => {
    const reasoner = createReasoner();
    await thinkAll(reasoner, step(1), fork("a", step(2)));
    expect((await reasoner.think({ thought: step(3), thoughtNumber: 3 })).currentBranch).toBe("a");
    expect((await reasoner.think({ thought: step(4), thoughtNumber: 2 })).currentBranch).toBe("main");
  });

  it("names a fork that has no branchId", async () => {
    const reply = await thinkAll(createReasoner(), step(1), step(2), { thought: step(3), branchFromThought: 1 });
    expect(reply).toMatchObject({ currentBranch: "from-1", thoughtHistoryLength: 2 });
  });

  it("reads a number as its latest use in the ancestry, else anywhere", async () => {
    const reasoner = await twoOptions();
    await thinkAll(reasoner, { thought: step(4), branchId: "cache", dependsOn: [2] });
    await thinkAll(reasoner, { thought: step(5), branchId: "index", dependsOn: [2, 4] });
    expect((await reasoner.get()).thoughts.slice(-2).map(({ dependsOn }) => dependsOn)).toEqual([[2], [4, 6]]);
  });

  it("limits the branches open at once, not those ever made", async () => {
    const reasoner = createReasoner({ maxBranches: 2 });
    await thinkAll(reasoner, step(1), fork("a", step(2)), fork("b", step(3)));
    await expect(reasoner.think(fork("c", step(4)))).rejects.toThrow(/maxBranches allows 2 .*a, b/);
    await reasoner.branch({ action: "abandon", branchId: "a" });
    expect((await reasoner.think(fork("c", step(4)))).branches).toEqual(["main", "b", "c"]);
  });

  it("leaves no trace of branches in the next chain", async () => {
    const reasoner = await twoOptions();
    const done = await reasoner.think({ thought: "Use the index", nextThoughtNeeded: false });
    const next = await reasoner.think({ thought: "Checkout is slow", thoughtNumber: 1 });
    expect(next).toMatchObject({ branches: ["main"], thoughtHistoryLength: 1, hasCycle: false });
    expect(next.chainId).not.toBe(done.chainId);
  });
});

describe("branch actions", () => {
  it("lists and switches", async () => {
    const reasoner = await twoOptions();
    expect(await reasoner.branch({ action: "switch", branchId: "cache" })).toMatchObject({ nextThoughtNumber: 4 });
    expect((await reasoner.think({ thought: step(4) })).currentBranch).toBe("cache");
    expect((await reasoner.branch({ action: "list" })).branches).toMatchObject([
      { branchId: "main", thoughts: 1 },
      { branchId: "cache", thoughts: 3, forkedFrom: 1, averageScore: 5 },
      { branchId: "index", status: "open" },
    ]);
  });

  it("compares the fork, what each alone says, what they share and their scores", async () => {
    const reasoner = await twoOptions();
    expect(await reasoner.branch({ action: "compare", branchId: "cache", otherBranchId: "index" })).toMatchObject({
      forkedAt: { thoughtNumber: 1 },
      branches: [
        { averageScore: 5, only: [{ thought: "Cache the price query in Redis" }], lastThought: { thoughtNumber: 3 } },
        { averageScore: 9, only: [{ thought: "Add an index for the price query" }] },
      ],
      shared: {
        thoughts: [{ thought: "Checkout is slow" }, { thought: "We must keep the API stable" }],
        words: expect.arrayContaining(["price", "query"]),
      },
    });
  });

  it("merges with both as parents, and both become history", async () => {
    const reasoner = await twoOptions();
    const merge = { action: "merge", branchId: "cache", otherBranchId: "index", reason: "Both help" };
    expect(await reasoner.branch(merge)).toMatchObject({ currentBranch: "index", branches: ["main", "index"] });
    await reasoner.branch(merge);
    expect((await outline(reasoner)).slice(5)).toEqual(["index 4 <5,3"]);
    const again = await reasoner.think({ thought: "Cache the price query in Redis" });
    expect(again).toMatchObject({ hasCycle: true, thoughtHistoryLength: 7 });
  });

  it("merges into main whichever way round they are named", async () => {
    const reasoner = await twoOptions();
    const reply = await reasoner.branch({ action: "merge", branchId: "main", otherBranchId: "cache" });
    expect(reply).toMatchObject({ currentBranch: "main", branches: ["main", "index"] });
  });

  it("abandons with the reason, and warns whoever reopens the branch", async () => {
    const reasoner = await twoOptions();
    const reply = await reasoner.branch({ action: "abandon", branchId: "index", reason: "Writes get slow" });
    expect(reply).toMatchObject({ currentBranch: "main", branches: ["main", "cache"] });
    await expect(reasoner.branch({ action: "switch", branchId: "index" })).rejects.toThrow(/Writes get slow/);
    expect((await reasoner.think({ thought: step(4), branchId: "index" })).message).toContain("Writes get slow");
  });

  it.each([
    [{ action: "switch", branchId: "nope" }, /branchId: .*main, cache, index/],
    [{ action: "abandon" }, /branchId: name/],
    [{ action: "abandon", branchId: "main" }, /deadEnd/],
    [{ action: "merge", branchId: "cache", otherBranchId: "cache" }, /otherBranchId/],
  ])("refuses %j", async (input, message) => {
    await expect((await twoOptions()).branch(input)).rejects.toThrow(message);
  });
});
