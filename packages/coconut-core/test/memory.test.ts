import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { processes, step, thinkAll } from "./support.js";

const FAILED = "Raising the connection pool size to 50 did not help";
const AGAIN = { thought: "Let's enlarge the connection pool", thoughtNumber: 1 };

async function withDeadEnd(shared = {}) {
  const machine = processes(shared);
  const before = machine.start();
  const end = { thought: "The index fixed it", nextThoughtNeeded: false };
  const { chainId } = await thinkAll(before, "Checkout is slow", { thought: FAILED, deadEnd: true }, end);
  before.exit();
  return { ...machine, chainId, reasoner: machine.start() };
}

async function withAbandonedBranch() {
  const machine = processes();
  const before = machine.start();
  await thinkAll(before, "Checkout is slow", { thought: "Cache the prices in Redis", branchId: "A" });
  await before.branch({ action: "abandon", branchId: "A", reason: "Prices change every second" });
  const { chainId } = await before.think({ thought: "Add an index on orders", branchId: "B" });
  before.exit();
  return { ...machine, chainId, reasoner: machine.start() };
}

describe("a dead end", () => {
  it("is quoted unasked in a later chain, once", async () => {
    const { reasoner, chainId } = await withDeadEnd();
    expect((await reasoner.think({ thought: "Let's profile the image resizer" })).recalled).toBeUndefined();
    const reminder = { id: `${chainId}-2`, chainId, thoughtNumber: 2, thought: FAILED, date: "2026-01-15" };
    expect((await reasoner.think(AGAIN)).recalled).toEqual([reminder]);
    expect((await reasoner.think({ thought: "Increase the connection pool size" })).recalled).toBeUndefined();
    expect((await reasoner.think(AGAIN)).recalled).toEqual([reminder]);
  });

  it("is not quoted at a thought that reports it, and is quoted once however many chains hold it", async () => {
    const { reasoner } = await withDeadEnd();
    expect((await reasoner.think({ thought: FAILED, deadEnd: true })).recalled).toBeUndefined();
    expect((await reasoner.think(AGAIN)).recalled).toHaveLength(1);
  });

  it("comes with at most two others, each short", async () => {
    const reasoner = createReasoner();
    for (const size of [20, 30, 40, 60]) {
      const thought = `Raising the connection pool size to ${size} did not help. ${"Latency was flat. ".repeat(40)}`;
      await reasoner.think({ thought, deadEnd: true });
    }
    expect((await reasoner.think(AGAIN)).recalled.map(({ thought }) => thought.length <= 240)).toEqual([
      true,
      true,
      true,
    ]);
  });

  it("is retracted from a later session, which goes on in its own chain", async () => {
    const { reasoner, chainId } = await withDeadEnd();
    const own = await reasoner.think(AGAIN);
    const retraction = { chainId, revisesThought: 2, thought: "Let's enlarge the connection pool: the proxy is gone" };
    expect((await reasoner.think(retraction)).recalled).toBeUndefined();
    expect((await reasoner.think({ thought: step(2) })).chainId).toBe(own.chainId);
    expect((await reasoner.think(AGAIN)).recalled).toBeUndefined();
    expect(await reasoner.resume({ chainId })).toMatchObject({ status: "concluded", conclusion: "The index fixed it" });
  });

  it("may be an abandoned branch, with its reason, until that is retracted", async () => {
    const { reasoner, chainId } = await withAbandonedBranch();
    const again = { thought: "Let's put the prices in a Redis cache", thoughtNumber: 1 };
    const reply = await reasoner.think(again);
    expect(reply.recalled[0].thought).toMatch(/Redis.*change every second/);
    await reasoner.think({ chainId, branchId: "A", revisesThought: 2, thought: "Prices are now fixed for a day" });
    expect((await reasoner.think(again)).recalled).toBeUndefined();
  });

  it("leaves none of its words in any chain once forgotten", async () => {
    const { reasoner, store, chainId } = await withDeadEnd();
    const reminded = await reasoner.think(AGAIN);
    expect([await reasoner.forget(chainId), await reasoner.forget(chainId)]).toEqual([true, false]);
    expect(JSON.stringify(await store.read(reminded.chainId))).not.toContain("did not help");
    expect((await reasoner.think(AGAIN)).recalled).toBeUndefined();
    expect((await reasoner.search({ query: "checkout" })).results).toEqual([]);
  });

  it("stays in its own chain in a store that mixes projects", async () => {
    const { reasoner, chainId } = await withDeadEnd({ mixedProjects: true });
    const other = await reasoner.think(AGAIN);
    expect(other.recalled).toBeUndefined();
    expect((await reasoner.think({ ...AGAIN, thoughtNumber: 2, chainId: other.chainId })).recalled).toBeUndefined();
    for (const call of [reasoner.resume, reasoner.list, () => reasoner.search({ query: "pool" })]) {
      await expect(call()).rejects.toThrow(/mixes projects/);
    }
    expect((await reasoner.search({ query: "pool", chainId })).results).toMatchObject([{ chainId }]);
    expect((await reasoner.think({ thought: AGAIN.thought, chainId })).recalled).toHaveLength(1);
  });
});

describe("resume", () => {
  it("needs no id, shows what was rejected and what is live, and lets the chain go on", async () => {
    const { reasoner, chainId } = await withAbandonedBranch();
    expect(await reasoner.resume()).toMatchObject({
      chainId,
      goal: "Checkout is slow",
      currentBranch: "B",
      nextThoughtNumber: 3,
      rejected: [{ branchId: "A", reason: "Prices change every second" }],
      openBranches: [{ branchId: "B", thought: "Add an index on orders" }],
    });
    expect(await reasoner.think({ thought: step(3) })).toMatchObject({ chainId, currentBranch: "B", thoughtNumber: 3 });
  });

  it.each(["word ", '"\\', "\u0001", "😀"])("stays under 2,000 characters on a chain full of %j", async (filler) => {
    const reasoner = createReasoner({ maxHistorySize: 1 });
    const long = (n) => `${filler.repeat(400)} 2 + 2 = ${n + 5}`;
    for (let n = 0; n < 4; n++) await reasoner.think({ thought: long(n), thoughtNumber: 1 });
    for (let n = 0; n < 30; n++) {
      const branchId = `${filler.repeat(30)}${n}`;
      const answer = n > 0 ? long(n) : undefined;
      const marks = { deadEnd: n % 2 === 0, problemStatus: long(n), dependsOn: [1], inputType: "text", answer };
      await reasoner.think({ thought: `${long(n)}?`, branchId, ...marks });
      if (n < 21) await reasoner.branch({ action: "abandon", branchId, reason: long(n) });
    }
    await reasoner.think({ thought: long(0), revisesThought: 1, nextThoughtNeeded: false });
    const digest = await reasoner.resume();
    expect(JSON.stringify(digest).length).toBeLessThan(2000);
    expect(digest.rejected.length + digest.moreRejected).toBe(36);
  });

  it("says so when the project is empty", async () => {
    await expect(createReasoner().resume()).rejects.toThrow(/no chains yet/);
  });
});

describe("search and list", () => {
  it("ranks by stems, reads CJK, and quotes the part that matched", async () => {
    const reasoner = createReasoner();
    const buried = `${"Some preamble here. ".repeat(50)}The websocket handshake failed.`;
    await thinkAll(
      reasoner,
      "The pools were drained",
      { thought: FAILED, deadEnd: true },
      "先检查缓存是否过期",
      buried,
    );
    const found = async (query) => (await reasoner.search({ query })).results;
    expect(await found("connections pooling")).toMatchObject([
      { thought: FAILED, deadEnd: true },
      { thoughtNumber: 1 },
    ]);
    expect(await found("缓存")).toMatchObject([{ thoughtNumber: 3 }]);
    expect(await found("缓")).toMatchObject([{ thoughtNumber: 3 }]);
    expect((await found("handshakes"))[0].thought).toContain("websocket handshake");
    for (const query of ['"', "* OR NEAR(", "'; DROP TABLE logs; --", "\u0000"]) expect(await found(query)).toEqual([]);
    await expect(reasoner.search({})).rejects.toThrow(/query/);
    await expect(reasoner.search({ query: "pool", cursor: "x" })).rejects.toThrow(/cursor/);
  });

  it.each([
    ["list", "chains"],
    ["search", "results"],
  ])("%s pages through every chain once", async (method, field) => {
    const reasoner = createReasoner();
    for (let n = 0; n < 45; n++) await reasoner.think({ thought: step(n), thoughtNumber: 1 });
    const ids = [];
    let cursor: string | undefined;
    do {
      const page = await reasoner[method]({ query: "migrate", cursor });
      ids.push(...page[field].map(({ chainId }) => chainId));
      cursor = page.cursor;
    } while (cursor);
    expect([ids.length, new Set(ids).size]).toEqual([45, 45]);
  });
});
