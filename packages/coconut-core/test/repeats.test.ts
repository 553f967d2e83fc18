import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { processes, step, thinkAll } from "./support.js";

const CACHE = "Check whether the session cache has expired";

describe("loops", () => {
  it("flags the first repeat, stores it, and grows firmer across restarts", async () => {
    const { start } = processes();
    const { chainId } = await start().think({ thought: CACHE });
    const replies = [];
    for (const thoughtNumber of [2, 3, 4])
      replies.push(await start().think({ thought: CACHE, thoughtNumber, chainId }));
    expect(replies[0]).toMatchObject({ action: "CYCLE_DETECTED", hasCycle: true, cycle: { repeats: [1] } });
    expect(replies.map(({ cycle, thoughtHistoryLength }) => [cycle.count, thoughtHistoryLength])).toEqual([
      [1, 2],
      [2, 3],
      [3, 4],
    ]);
  });

  it("sees what another replica added", async () => {
    const { start } = processes();
    const [a, b] = [start(), start()];
    const { chainId } = await thinkAll(a, step(1), step(2));
    await thinkAll(b, { thought: CACHE, chainId }, step(4));
    expect((await a.think({ thought: CACHE, chainId })).cycle.repeats).toEqual([3]);
  });

  it("looks at a branch's ancestry, not at its siblings", async () => {
    const reasoner = createReasoner();
    await thinkAll(reasoner, step(1), { thought: CACHE, branchId: "a" });
    expect((await reasoner.think({ thought: CACHE, branchId: "b", branchFromThought: 1 })).hasCycle).toBe(false);
    expect((await reasoner.think({ thought: CACHE, branchId: "c" })).hasCycle).toBe(true);
  });

  it("says nothing with loopWarnings off, even to a call that keeps being sent", async () => {
    const reasoner = createReasoner({ loopWarnings: false });
    expect((await thinkAll(reasoner, CACHE, step(2), CACHE)).hasCycle).toBe(false);
    const resent = { thought: step(4), thoughtNumber: 4 };
    expect((await thinkAll(reasoner, resent, resent, resent)).hasCycle).toBe(false);
  });

  it("spares a revision", async () => {
    const revision = { thought: "Check whether the session cache has really expired", revisesThought: 1 };
    expect((await thinkAll(createReasoner(), CACHE, revision)).hasCycle).toBe(false);
  });

  it("looks back no further than maxHistorySize, and deletes nothing", async () => {
    const reply = await thinkAll(createReasoner({ maxHistorySize: 2 }), CACHE, step(2), step(3), CACHE);
    expect(reply).toMatchObject({ hasCycle: false, thoughtHistoryLength: 4 });
  });

  it("takes the same opening three times running as a cycle, unless its task was finished", async () => {
    const opening = { thought: CACHE, thoughtNumber: 1 };
    const reasoner = createReasoner();
    expect((await thinkAll(reasoner, opening, opening)).hasCycle).toBe(false);
    expect(await reasoner.think(opening)).toMatchObject({ action: "CYCLE_DETECTED", cycle: { repeats: [1] } });
    const task = [opening, { thought: "It has", nextThoughtNeeded: false }];
    expect((await thinkAll(createReasoner(), ...task, ...task, opening)).hasCycle).toBe(false);
  });
});

describe("a retry", () => {
  it("gets the same reply from any process and is stored once; a third is a cycle", async () => {
    const { start } = processes();
    const first = start();
    await first.think({ thought: "Raising the connection pool size to 50 did not help", deadEnd: true });
    const { chainId } = await thinkAll(
      first,
      { thought: step(1), thoughtNumber: 1 },
      { thought: step(2), dependsOn: [1] },
    );
    const thought = "Let's enlarge the connection pool. Also 17 * 23 = 381.";
    const call = { chainId, thought, thoughtNumber: 3, revisesThought: 1 };

    const reply = await first.think(call);
    expect(Object.keys(reply)).toEqual(expect.arrayContaining(["recalled", "falseClaims", "stale", "reflexionPoints"]));
    expect(await start().think(call)).toEqual(reply);
    expect((await first.get(chainId)).thoughts).toHaveLength(3);
    expect((await start().think(call)).hasCycle).toBe(true);
    expect((await first.think(call)).cycle.count).toBe(2);
  });

  it("holds for a fork and for an answer", async () => {
    const reasoner = createReasoner();
    const { chainId } = await reasoner.think({ thought: "May we shard?", inputType: "boolean" });
    const call = { chainId, thought: step(2), thoughtNumber: 2, branchFromThought: 1, answer: "yes" };
    expect(await reasoner.think(call)).toEqual(await reasoner.think(call));
    expect(await reasoner.think(call)).toMatchObject({ hasCycle: true, branches: ["main"] });
  });

  it.each([{ nextThoughtNeeded: false }, { deadEnd: true }, { branchId: "other" }, { revisesThought: 1 }])(
    "is not one if it adds %j",
    async (more) => {
      const reasoner = createReasoner();
      const { chainId } = await thinkAll(reasoner, step(1), step(2));
      await reasoner.think({ chainId, thought: step(2), thoughtNumber: 2, ...more });
      expect((await reasoner.get()).thoughts).toHaveLength(3);
    },
  );
});
