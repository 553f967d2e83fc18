import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { processes, step, thinkAll } from "./support.js";

const nth = (thoughtNumber, more = {}) => ({ thought: step(thoughtNumber), thoughtNumber, ...more });
const opening = (thought) => ({ thought, thoughtNumber: 1 });
const ELEVEN_MINUTES = 11 * 60_000;

describe("on one connection", () => {
  it("never guesses between two chains that fit", async () => {
    const reasoner = createReasoner();
    const a = await reasoner.think(opening("Task A"));
    const b = await reasoner.think(opening("Task B"));
    await expect(reasoner.think(nth(2))).rejects.toThrow(new RegExp(`${b.chainId}.*Task B.*${a.chainId}.*Task A`));
    await reasoner.think(nth(2, { chainId: a.chainId }));
    expect((await reasoner.think(nth(2))).chainId).toBe(b.chainId);
  });

  it("goes by the next number, then by the latest chain", async () => {
    const reasoner = createReasoner();
    const a = await thinkAll(reasoner, opening("Task A"), nth(2));
    await reasoner.think(opening("Task B"));
    expect((await reasoner.think(nth(3))).chainId).toBe(a.chainId);
    expect((await reasoner.think(nth(9))).chainId).toBe(a.chainId);
    await reasoner.think({ thought: "Done", nextThoughtNeeded: false });
    expect((await reasoner.think({ thought: "Task C" })).thoughtHistoryLength).toBe(1);
  });

  it("lets an idle chain give way, to a fork that reuses its next number too", async () => {
    const { start, clock } = processes();
    const reasoner = start();
    await reasoner.think(opening("Task A"));
    clock.now += ELEVEN_MINUTES;
    const b = await thinkAll(reasoner, opening("Task B"), nth(2), nth(3));
    expect((await reasoner.think(nth(2, { branchId: "x", branchFromThought: 1 }))).chainId).toBe(b.chainId);
  });

  it("never guesses whose branch to abandon", async () => {
    const reasoner = createReasoner();
    await thinkAll(reasoner, opening("Task A"), { thought: step(2), branchId: "x" });
    await thinkAll(reasoner, opening("Task B"), { thought: step(2), branchId: "x" });
    await expect(reasoner.branch({ action: "abandon", branchId: "x" })).rejects.toThrow(/several chains/);
  });

  it("takes parallel calls in arrival order", async () => {
    const reasoner = createReasoner();
    const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
    const replies = await Promise.all(numbers.map((n) => reasoner.think(nth(n))));
    expect(replies.map(({ thoughtHistoryLength }) => thoughtHistoryLength)).toEqual(numbers);
  });
});

describe("after a restart", () => {
  async function leftOff(...goals) {
    const machine = processes();
    const before = machine.start();
    const ids = [];
    for (const goal of goals) ids.push((await before.think(opening(goal))).chainId);
    return { ...machine, before, ids };
  }

  it("adopts the one chain that fits", async () => {
    const { before, start, ids } = await leftOff("Task A");
    before.exit();
    expect(await start().think(nth(2))).toMatchObject({ chainId: ids[0], thoughtHistoryLength: 2 });
  });

  it("adopts each subagent's chain by its number", async () => {
    const { before, start, ids } = await leftOff("Task A", "Task B");
    await thinkAll(before, nth(2, { chainId: ids[1] }), nth(3), nth(4));
    before.exit();
    const after = start();
    expect([(await after.think(nth(2))).chainId, (await after.think(nth(5))).chainId]).toEqual(ids);
  });

  it.each([2, 4])("adopts by either count after a branch was abandoned: %i", async (number) => {
    const { before, start, ids } = await leftOff("Task A");
    await thinkAll(before, nth(2, { branchId: "a" }), nth(3));
    await before.branch({ action: "abandon", branchId: "a", reason: "Too slow" });
    before.exit();
    expect((await start().think(nth(number))).chainId).toBe(ids[0]);
  });

  it("lists the chains when several fit", async () => {
    const { before, start, ids } = await leftOff("Task A", "Task B");
    before.exit();
    await expect(start().think(nth(2))).rejects.toThrow(new RegExp(`${ids[1]}.*${ids[0]}`));
  });

  it("adopts nothing from a live writer, from a mixed store, or with no number", async () => {
    const { before, start, ids } = await leftOff("Task A");
    const replies = [await start().think(nth(2))];
    before.exit();
    replies.push(await start({ mixedProjects: true }).think(nth(2)), await start().think({ thought: "Task B" }));
    expect(replies.map(({ chainId }) => chainId)).not.toContain(ids[0]);
  });

  it("keeps two windows apart, in resume too", async () => {
    const { start } = processes();
    const [left, right] = [start(), start()];
    for (const input of [opening("Same task"), nth(2), nth(3)])
      await Promise.all([left.think(input), right.think(input)]);
    const digests = [await left.resume(), await right.resume()];
    expect(digests).toMatchObject([{ thoughts: 3 }, { thoughts: 3 }]);
    expect(digests[0].chainId).not.toBe(digests[1].chainId);

    const third = start();
    await third.resume();
    expect((await third.think({ thought: step(4) })).thoughtHistoryLength).toBe(1);
    left.exit();
    expect((await start().resume()).chainId).toBe(digests[0].chainId);
  });
});

describe("replicas", () => {
  it("serve any chain, and need its id", async () => {
    const { start } = processes({ requireChainId: true, writer: undefined });
    const [a, b] = [start(), start()];
    const { chainId } = await a.think({ thought: "Task A" });
    await b.think(nth(2, { chainId }));
    expect((await a.think({ thought: step(3), chainId })).thoughtNumber).toBe(3);
    expect((await a.think({ thought: "Task B" })).chainId).not.toBe(chainId);
    await expect(a.think(nth(4))).rejects.toThrow(/chainId/);
    await expect(a.branch({ action: "switch", branchId: "main" })).rejects.toThrow(/chainId/);
    await expect(a.resume()).rejects.toThrow(chainId);
  });

  it("lose nothing when they write to one chain at once", async () => {
    const { start } = processes({ requireChainId: true });
    const replicas = [start(), start(), start(), start()];
    const { chainId } = await replicas[0].think({ thought: "Task A" });
    const calls = Array.from({ length: 80 }, (_, n) => replicas[n % 4].think({ thought: step(n), chainId }));
    expect(new Set((await Promise.all(calls)).map(({ thoughtNumber }) => thoughtNumber)).size).toBe(80);
    expect((await replicas[1].get(chainId)).thoughts).toHaveLength(81);
  });

  it("do not make one chain wait for another", async () => {
    const { store } = processes();
    let slowId = "";
    const read = (id, range) => (id === slowId ? new Promise(() => {}) : store.read(id, range));
    const replica = createReasoner({ store: { ...store, read }, requireChainId: true });
    slowId = (await replica.think({ thought: "Task A" })).chainId;
    const { chainId } = await replica.think({ thought: "Task B" });
    replica.think(nth(2, { chainId: slowId }));
    expect((await replica.think(nth(2, { chainId }))).thoughtHistoryLength).toBe(2);
  });
});
