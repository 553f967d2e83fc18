import { describe, expect, test, vi } from "vitest";
import { copyLogs, createMemoryStore } from "../src/index.js";
import { add, find, label } from "./helpers.js";

/** Indexes each entry by its words in upper case, and by the entry before it. */
export const shouting = (version = 1) => ({
  kind: "chain",
  version,
  termsOf() {
    let previous = "start";
    return ({ data }) => {
      const terms = { words: data.toUpperCase().split(" "), after: [previous] };
      previous = data;
      return terms;
    };
  },
});

const numbered = (count) => Array.from({ length: count }, (_, i) => `word n${i}`);
const count = async (store, term) => (await store.frequencies({ index: "words", terms: [term], limit: 9999 }))[0];

export function indexRulesContract(open) {
  describe("indexes", () => {
    test("an index is listed newest first, page by page, and its terms are counted", async () => {
      const store = open();
      expect(await store.indexed({ index: "words", limit: 2 })).toEqual({ hits: [] });
      await add(store, "a", "x one", "x two");
      await store.append("b", {
        expectedVersion: 0,
        entries: [{ data: 0, terms: { words: [], other: ["x"] } }],
        label,
      });
      await add(store, "b", "x three");
      const first = await store.indexed({ index: "words", limit: 2 });
      expect(first.hits.map(({ logId, data }) => [logId, data])).toEqual([
        ["b", "x three"],
        ["a", "x two"],
      ]);
      expect(await store.indexed({ index: "words", limit: Infinity, cursor: first.cursor })).toEqual({
        hits: [expect.objectContaining({ data: "x one" })],
      });
      const { cursor } = await store.indexed({ index: "words", limit: 1, logId: "a" });
      expect((await store.indexed({ index: "words", limit: 9, logId: "a", cursor })).hits).toMatchObject([
        { data: "x one" },
      ]);
      expect(await store.frequencies({ index: "words", terms: ["x", "no", "two", "x"], limit: 2 })).toEqual([
        2, 0, 1, 2,
      ]);
    });

    test("new rules replace the terms of their kind of log, once, and change nothing else", async () => {
      const store = open();
      await add(store, "a", ...numbered(450));
      await add(store, 'b"\0', "word b");
      const entries = [{ data: "word other", terms: { words: ["other"] } }];
      await store.append("c", { expectedVersion: 0, entries, label: { ...label, kind: "session" } });
      const before = [await store.read("a"), await store.list({ limit: 9 })];

      expect(await find(store.withRules(shouting()), "WORD", { limit: 2 })).toEqual(["word b", "word n449"]);
      expect(await find(store, "word other")).toEqual(["word other"]);
      expect(await find(store, "N200", { logId: "a" })).toEqual(["word n200"]);
      const [next] = await store.search({ index: "after", terms: ["word n199"], limit: 9 });
      expect(next.data).toBe("word n200");
      expect([await store.read("a"), await store.list({ limit: 9 })]).toEqual(before);
      expect(await store.reindex(shouting())).toBe(0);
    });

    test("only what was appended without the rules is rebuilt", async () => {
      const store = open();
      const ruled = store.withRules(shouting());
      await add(ruled, "a", "ONE");
      await add(ruled, "a", "TWO");
      expect(await store.reindex(shouting())).toBe(0);
      expect(await find(ruled, "THREE")).toEqual([]);
      await add(store, "a", "three");
      await add(ruled, "a", "FOUR");
      await vi.waitFor(async () => expect(await find(ruled, "THREE")).toEqual(["three"]), { timeout: 20_000 });
      expect(await store.reindex(shouting())).toBe(0);
    });

    test("a wrapper of the store stays in use, and copied logs are rebuilt and are still copies", async () => {
      const [source, store] = [createMemoryStore(), open()];
      const append = vi.fn(store.append);
      const ruled = { ...store, append }.withRules(shouting());
      await add(source, "a", "one");
      await copyLogs(source, ruled);
      expect(await find(ruled, "ONE")).toEqual(["one"]);
      expect(await copyLogs(source, ruled)).toMatchObject({ unchanged: 1, diverged: [] });
      expect(append).toHaveBeenCalledOnce();
    });

    test("older rules never undo newer ones", async () => {
      const store = open();
      const older = { ...shouting(1), termsOf: () => () => ({ words: ["old"] }) };
      await add(store, "a", ...numbered(450));
      await Promise.all([store.reindex(older), store.reindex(shouting(2)), store.reindex(shouting(2))]);
      await add(store.withRules(older), "a", "word");
      expect(await store.reindex(older)).toBe(0);
      expect(await store.reindex(shouting(2))).toBe(1);
      expect([await count(store, "WORD"), await count(store, "word"), await count(store, "old")]).toEqual([451, 0, 0]);
    });

    test("a rebuild that stopped goes on, and a log that fails holds up no other", async () => {
      const store = open();
      await add(store, "a", "word");
      await add(store, "b", ...numbered(450));
      const failing = (id) => {
        const termsOf = shouting().termsOf(id);
        return (entry) => (entry.version === 301 ? JSON.parse("{") : termsOf(entry));
      };
      await expect(store.reindex({ ...shouting(), termsOf: failing })).rejects.toThrow(SyntaxError);
      expect(await count(store, "WORD")).toBe(301);
      expect(await store.reindex(shouting())).toBe(150);
    });

    test("a log that is deleted and written anew during a rebuild gets its own terms", async () => {
      const store = open();
      await add(store, "a", ...numbered(450));
      const rebuilding = store.reindex(shouting());
      await vi.waitFor(async () => expect(await count(store, "WORD")).toBeGreaterThan(0), { interval: 1 });
      await store.delete("a");
      await add(store, "a", ...Array(450).fill("fresh"));
      await rebuilding;
      await store.reindex(shouting());
      expect([await count(store, "FRESH"), await count(store, "WORD"), await count(store, "fresh")]).toEqual([
        450, 0, 0,
      ]);
    });
  });
}
