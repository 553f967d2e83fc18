import { createMemoryStore } from "@x/chain-store";
import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { step, thinkAll } from "./support.js";

const on = (n, ...dependsOn) => ({ thought: step(n), dependsOn });
const conclude = (more = {}) => ({ thought: "Ship it", nextThoughtNeeded: false, ...more });
const quiet = () => createReasoner({ reflectionInterval: 0 });

describe("staleness", () => {
  it("spreads from a revision through dependsOn, and ends with a revision of its own", async () => {
    const reasoner = quiet();
    await thinkAll(reasoner, step(1), on(2, 1), on(3, 2), step(4));
    expect((await reasoner.think({ ...on(5, 1), revisesThought: 1 })).stale).toEqual([2, 3]);
    expect((await reasoner.think({ thought: step(6) })).stale).toBeUndefined();
    expect((await reasoner.think(on(7, 3))).stale).toEqual([7]);
    await reasoner.think({ ...on(8, 5), revisesThought: 2 });
    expect((await reasoner.resume()).stale).toEqual([3, 7]);
  });

  it("spreads from an abandoned branch", async () => {
    const reasoner = quiet();
    await thinkAll(reasoner, step(1), { thought: step(2), branchId: "a" });
    await thinkAll(reasoner, { ...on(3, 2), branchId: "main", thoughtNumber: 3 }, on(4, 3));
    expect((await reasoner.branch({ action: "abandon", branchId: "a", reason: "No" })).stale).toEqual([3, 4]);
  });

  it("is not caused by isRevision alone, unless the number says which thought", async () => {
    const reasoner = quiet();
    await thinkAll(reasoner, step(1), on(2, 1), on(3, 2));
    expect((await reasoner.think({ thought: step(4), isRevision: true })).stale).toBeUndefined();
    expect((await reasoner.think({ thought: step(5), isRevision: true, thoughtNumber: 2 })).stale).toEqual([3]);
  });

  it("reaches the end of a very long chain", async () => {
    const store = createMemoryStore();
    const reasoner = createReasoner({ store });
    const { chainId } = await reasoner.think({ thought: "Start" });
    const entries = Array.from({ length: 20_000 }, (_, index) => {
      const previous = [index + 1];
      const place = { number: index + 2, branch: "main", parents: previous };
      return { data: { type: "thought", text: step(index), dependsOn: previous, ...place } };
    });
    await store.append(chainId, { expectedVersion: 1, entries, label: await store.info(chainId) });
    expect((await reasoner.think({ thought: "Start again", revisesThought: 1 })).stale).toHaveLength(100);
    expect((await reasoner.think({ thought: "Done", nextThoughtNeeded: false })).message).toContain("stale");
    expect((await reasoner.get()).thoughts.filter(({ stale }) => stale)).toHaveLength(20_000);
  });
});

describe("a conclusion", () => {
  const staleChain = [step(1), on(2, 1), { thought: step(3), revisesThought: 1 }];
  const slip = "The total is 17 * 23 = 381";

  it.each([
    [[...staleChain, conclude({ dependsOn: [2] })], /stale thought 2/],
    [[...staleChain, conclude()], /stale thought 2/],
    [[slip, step(2), conclude()], /Thought 1 .*17 \* 23 = 381.*391/],
    [[step(1), { thought: step(2), branchId: "a" }, conclude({ branchId: "b", branchFromThought: 1 })], /open: a\./],
  ])("gets an objection, and is stored all the same: %#", async (inputs, objection) => {
    const reasoner = quiet();
    const reply = await thinkAll(reasoner, ...inputs);
    expect(reply).toMatchObject({ nextThoughtNeeded: false, message: expect.stringMatching(objection) });
    expect((await reasoner.get()).conclusion.objections).toEqual([reply.message]);
  });

  it("falls when its branch is abandoned", async () => {
    const reasoner = quiet();
    await thinkAll(reasoner, step(1), conclude({ branchId: "a" }));
    await reasoner.branch({ action: "abandon", branchId: "a", reason: "It broke staging" });
    expect((await reasoner.resume()).status).toBe("open");
  });

  it.each([
    [[...staleChain, conclude({ dependsOn: [3] })]],
    [[slip, { thought: "I misread the count", revisesThought: 1 }, conclude()]],
    [[slip, "Wait, that product is 391", conclude()]],
    [[step(1), { thought: step(2), branchId: "a" }, conclude()]],
  ])("gets none when it is sound: %#", async (inputs) => {
    expect((await thinkAll(quiet(), ...inputs)).message).toBeUndefined();
  });
});
