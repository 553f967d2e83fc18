import { createMemoryStore } from "@x/chain-store";
import { describe, expect, it } from "vitest";
import { createReasoner } from "../src/index.js";
import { processes, step, thinkAll } from "./support.js";

const POOL = "Raising the connection pool size to 50 did not help";
const AGAIN = { thought: "Let's enlarge the connection pool", thoughtNumber: 1 };
const CACHE_AGAIN = { thought: "Let's put the prices in a Redis cache", thoughtNumber: 1 };
const ids = ({ deadEnds }) => deadEnds.map(({ id }) => id);

/** Thought 2 is a dead end on main, an abandoned branch's proposal, and the conclusion. */
async function withSharedNumber(reasoner) {
  const fork = (branchId, thought) => ({ thought, thoughtNumber: 2, branchFromThought: 1, branchId });
  await thinkAll(
    reasoner,
    "Checkout is slow",
    { thought: POOL, deadEnd: true },
    fork("cache", "Cache the prices in Redis"),
  );
  await reasoner.branch({ action: "abandon", branchId: "cache", reason: "Prices change every second" });
  const { chainId } = await reasoner.think({ ...fork("index", "Ship the index"), nextThoughtNeeded: false });
  await reasoner.branch({ action: "merge", branchId: "index", otherBranchId: "main" });
  return { chainId, pool: `${chainId}-2`, cache: `${chainId}-4` };
}

describe("the project's dead ends", () => {
  it("are listed whole and newest first, by the ids that reminders, searches and views carry", async () => {
    const reasoner = createReasoner();
    const { chainId, pool, cache } = await withSharedNumber(reasoner);
    expect((await reasoner.deadEnds()).deadEnds).toMatchObject([
      { id: cache, thoughtId: 3, branchId: "cache", reason: "Prices change every second", abandoned: true },
      { id: pool, chainId, thoughtNumber: 2, thought: POOL },
    ]);
    expect((await reasoner.search({ query: "pool" })).results).toMatchObject([{ id: pool, deadEnd: true }]);
    expect((await reasoner.think(AGAIN)).recalled).toMatchObject([{ id: pool }]);
    expect((await reasoner.get()).thoughts[0].recalled).toMatchObject([{ id: pool, thoughtId: 2, thought: POOL }]);
    expect((await reasoner.get(chainId)).options.map(({ branchId, outcome }) => [branchId, outcome])).toEqual([
      ["index", "chosen"],
      ["main", "left open"],
      ["cache", "rejected"],
    ]);
    expect((await reasoner.decisions()).decisions).toMatchObject([{ chainId, conclusion: "Ship the index" }]);
  });

  it("come in pages that skip the retracted", async () => {
    const reasoner = createReasoner();
    for (let n = 0; n < 30; n++) await reasoner.think({ thought: `${step(n)} failed`, deadEnd: true });
    const all = ids(await reasoner.deadEnds({ limit: Infinity }));
    for (const id of all.slice(3, 12)) await reasoner.retract(id);
    const first = await reasoner.deadEnds({ limit: 15 });
    const second = await reasoner.deadEnds({ limit: 15, cursor: first.cursor });
    expect([...ids(first), ...ids(second)]).toEqual([...all.slice(0, 3), ...all.slice(12)]);
    expect(second.cursor).toBeUndefined();
  });

  it("are retracted and restored by id, and nothing else changes", async () => {
    const { start, store, clock } = processes();
    const { chainId, pool, cache } = await withSharedNumber(start());
    const reasoner = start();
    clock.now += 1000;
    await reasoner.think({ thought: "Another task" });
    const [view, list, label] = [await reasoner.get(chainId), await reasoner.list(), await store.info(chainId)];

    clock.now += 1000;
    for (const id of [pool, cache, ` [${pool.toUpperCase()}] `])
      expect((await reasoner.retract(id)).retracted).toBe(true);
    expect([ids(await reasoner.deadEnds()), ids(await reasoner.deadEnds({ retracted: true }))]).toEqual([
      [],
      [cache, pool],
    ]);
    expect(await reasoner.list()).toEqual(list);
    expect(await store.info(chainId)).toEqual({ ...label, version: label.version + 2 });
    expect((await start().think(AGAIN)).recalled).toBeUndefined();
    expect((await start().resume({ chainId })).rejected).toBeUndefined();

    for (const id of [pool, cache]) await reasoner.restore(id);
    expect(await reasoner.get(chainId)).toEqual({ ...view, version: view.version + 4 });
    expect((await start().think(CACHE_AGAIN)).recalled).toMatchObject([{ id: cache }]);
    await reasoner.retract(pool);
    expect(ids(await reasoner.deadEnds({ retracted: true }))).toEqual([pool]);
  });

  it("refuse an id that is not a dead end's", async () => {
    const reasoner = createReasoner();
    const { chainId } = await withSharedNumber(reasoner);
    for (const id of [undefined, "", "2", chainId, `${chainId}-1`, `${chainId}-99`, "abcdefghjkmn-2"]) {
      await expect(reasoner.retract(id)).rejects.toThrow(/^id: /);
    }
  });

  it.each([
    ["main", "pool"],
    [undefined, "pool"],
    ["cache", "cache"],
  ])(
    "are retracted by a revision in branch %s, which leaves the conclusion and the branches",
    async (branchId, name) => {
      const { start } = processes();
      const made = await withSharedNumber(start());
      const { chainId } = made;
      const reasoner = start();
      const { conclusion, branches, currentBranch } = await reasoner.get(chainId);
      const call = { chainId, branchId, revisesThought: 2, thought: "That has changed since" };
      await thinkAll(reasoner, call, call);
      expect(await reasoner.get(chainId)).toMatchObject({ conclusion, branches, currentBranch });
      expect(ids(await reasoner.deadEnds({ retracted: true }))).toEqual([made[name]]);
    },
  );
});

describe("further stores", () => {
  it("are recalled from, and keep their own chains", async () => {
    const [store, further] = [createMemoryStore(), createMemoryStore()];
    const { chainId, pool, cache } = await withSharedNumber(createReasoner({ store: further }));
    const reasoner = createReasoner({ store, recallFrom: [{ store: further }] });
    expect(await reasoner.resume()).toMatchObject({ chainId });
    const own = await reasoner.think(AGAIN);
    expect(own).toMatchObject({ recalled: [{ id: pool }] });
    expect((await reasoner.think({ thought: "Why is checkout so slow?", thoughtNumber: 1 })).related).toHaveLength(2);
    expect((await reasoner.search({ query: "pool" })).results).toHaveLength(2);
    expect((await reasoner.list()).chains).toHaveLength(3);

    await reasoner.retract(pool);
    expect(ids(await createReasoner({ store: further }).deadEnds())).toEqual([cache]);
    expect([await store.info(chainId), await further.info(own.chainId)]).toEqual([undefined, undefined]);
  });

  it("give way to the first for a chain that both hold, and lose it with the first", async () => {
    const [store, further] = [createMemoryStore(), createMemoryStore()];
    const { chainId, pool, cache } = await withSharedNumber(createReasoner({ store: further }));
    const entries = await further.read(chainId);
    await store.append(chainId, { expectedVersion: 0, entries, label: await further.info(chainId) });
    const reasoner = createReasoner({ store, recallFrom: [{ store: further }] });
    await reasoner.retract(pool);
    expect(ids(await reasoner.deadEnds())).toEqual([cache]);
    await reasoner.forget(chainId);
    expect((await reasoner.list()).chains).toEqual([]);
  });
});
