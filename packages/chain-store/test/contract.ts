import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyLogs, createMemoryStore, StoreError, VersionConflictError } from "../src/index.js";
import { add, find, label, texts } from "./helpers.js";
import { indexRulesContract } from "./index-rules.js";

const ODD_TEXTS = [
  ...["", " ", "a", "A", "é", "e", "先", "😀", "\0", "a\0b", "\\u0000", "\ud800", "\udc00", "\ufffd", "__proto__"],
  ...[
    '"',
    "'",
    "\\",
    "%",
    "*",
    "a*",
    "NOT",
    "a OR b",
    "NEAR(a b)",
    "keys:a",
    "{a,b}",
    "NULL",
    "'); DROP TABLE logs;--",
  ],
];
const longText = (end) => Array.from({ length: 10_000 }, (_, i) => (i * 7919).toString(36)).join("") + end;

/** What every store does. `open` gives an empty one. */
export function storeContract(open) {
  indexRulesContract(open);

  describe("logs", () => {
    test("entries come back in order, with their versions and times", async () => {
      const store = open();
      await store.append("a", { expectedVersion: 0, entries: [{ data: { n: 1 } }, { data: [2] }], label, at: 10 });
      const done = { kind: "chain", status: "done", summary: { goal: "x" } };
      expect(await store.append("a", { expectedVersion: 2, entries: [{ data: null }], label: done, at: 20 })).toBe(3);
      expect(await store.read("a")).toEqual([
        { version: 1, at: 10, data: { n: 1 } },
        { version: 2, at: 10, data: [2] },
        { version: 3, at: 20, data: null },
      ]);
      expect(await store.info("a")).toEqual({ id: "a", version: 3, ...done, createdAt: 10, updatedAt: 20 });
    });

    test("any range of a long log can be read", async () => {
      const store = open();
      const all = Array.from({ length: 450 }, (_, i) => `t${i}`);
      await add(store, "a", ...all);
      for (const range of [{}, { after: 50 }, { upTo: 0 }, { after: 1, upTo: 201 }, { after: 450 }, { after: 999 }]) {
        expect((await store.read("a", range)).map((entry) => entry.data)).toEqual(all.slice(range.after, range.upTo));
      }
    });

    test("an unknown log is empty", async () => {
      const store = open();
      expect(await store.read("a")).toEqual([]);
      expect(await store.info("a")).toBeUndefined();
      expect(await store.list({ limit: 5 })).toEqual({ logs: [] });
      expect(await find(store, "a")).toEqual([]);
      expect(await store.delete("a")).toBe(false);
    });

    test("a wrong version stores nothing", async () => {
      const store = open();
      await add(store, "a", "one", "two");
      const entries = [{ data: "late", terms: { words: ["late"] } }];
      for (const [id, expectedVersion] of [
        ["a", 0],
        ["a", 1],
        ["a", 3],
        ["b", 1],
      ]) {
        await expect(store.append(id, { expectedVersion, entries, label })).rejects.toThrow(VersionConflictError);
      }
      expect(await texts(store, "a")).toEqual(["one", "two"]);
      expect(await store.info("b")).toBeUndefined();
      expect(await find(store, "late")).toEqual([]);
    });

    test("of racing appends exactly one wins", async () => {
      const store = open();
      for (const expectedVersion of [0, 1]) {
        const racers = Array.from({ length: 8 }, (_, data) =>
          store.append("a", { expectedVersion, entries: [{ data }], label }),
        );
        const results = await Promise.allSettled(racers);
        expect(results.filter((result) => result.reason instanceof VersionConflictError)).toHaveLength(7);
        expect((await texts(store, "a")).at(-1)).toBe(results.findIndex((result) => result.status === "fulfilled"));
      }
    });

    test("what is stored is a copy", async () => {
      const store = open();
      const data = { n: 1 };
      await store.append("a", { expectedVersion: 0, entries: [{ data }], label });
      data.n = 2;
      (await texts(store, "a"))[0].n = 3;
      expect(await texts(store, "a")).toEqual([{ n: 1 }]);
    });

    test("bad arguments are named, and nothing is stored", async () => {
      const store = open();
      const append = (change) => store.append("a", { expectedVersion: 0, entries: [{ data: 1 }], label, ...change });
      await expect(append({ entries: [] })).rejects.toThrow("at least one entry");
      await expect(append({ entries: [{ data: 1 }, { data: 2n }] })).rejects.toThrow("Only JSON");
      await expect(append({ expectedVersion: undefined })).rejects.toThrow("expectedVersion must be");
      await expect(append({ at: Number.NaN })).rejects.toThrow("at must be");
      await expect(store.list({ limit: -1 })).rejects.toThrow("limit must be");
      await expect(store.list({ limit: 1, cursor: "1; --" })).rejects.toThrow(StoreError);
      expect(await store.info("a")).toBeUndefined();
    });

    test("any text is an id, a label, an index, a term or data, and equals only itself", async () => {
      const store = open();
      for (const text of ODD_TEXTS) {
        const entries = [{ data: text, terms: { [text]: [text], words: [text] } }];
        await store.append(text, { expectedVersion: 0, entries, label: { kind: text, status: text, summary: text } });
      }
      for (const text of ODD_TEXTS) {
        const hits = [{ logId: text, data: text }];
        expect(await texts(store, text)).toEqual([text]);
        expect(await store.search({ index: "words", terms: [text], limit: 9 })).toMatchObject(hits);
        expect(await store.search({ index: text, terms: ODD_TEXTS, limit: 9 })).toMatchObject(hits);
        expect(await store.search({ index: "words", terms: ODD_TEXTS, limit: 9, logId: text })).toMatchObject(hits);
        const { logs } = await store.list({ kind: text, status: text, limit: 9 });
        expect(logs).toMatchObject([{ id: text, kind: text, status: text, summary: text }]);
      }
    });

    test("ids and terms may be very long, and terms very many", async () => {
      const store = open();
      const many = Array.from({ length: 5_000 }, (_, i) => `w${i}`).join(" ");
      await add(store, longText("a"), longText("a"), longText("b"), many);
      expect(await store.info(longText("b"))).toBeUndefined();
      expect(await find(store, longText("a"))).toEqual([longText("a")]);
      expect(await find(store, many)).toEqual([many]);
    });
  });

  test("a listing is newest first, filtered and paged, also when times are equal", async () => {
    const store = open();
    const put = (id, at, kind, status, expectedVersion = 0) =>
      store.append(id, { expectedVersion, entries: [{ data: 0 }], label: { kind, status, summary: null }, at });
    await put("a", 1, "chain", "open");
    await put("b", 5, "chain", "open");
    await put("c", 5, "session", "open");
    await put("d", 5, "chain", "open");
    await put("e", 2, "chain", "open");
    await put("a", 9, "chain", "done", 1);
    async function pages(query) {
      const { logs, cursor } = await store.list({ limit: 2, ...query });
      return [logs.map((log) => log.id).join(""), ...(cursor ? await pages({ ...query, cursor }) : [])];
    }
    expect(await pages({})).toEqual(["ad", "cb", "e"]);
    expect(await pages({ kind: "chain" })).toEqual(["ad", "be"]);
    expect(await pages({ status: "open" })).toEqual(["dc", "be"]);
    expect(await pages({ kind: "chain", status: "done" })).toEqual(["a"]);
  });

  describe("search", () => {
    test("more terms, then rarer terms, then newer entries come first", async () => {
      const store = open();
      await add(store, "a", "pool cache", "pool", "cache old", "other");
      await add(store, "b", "cache cache new");
      expect(await find(store, "cache cache pool")).toEqual(["pool cache", "pool", "cache cache new", "cache old"]);
      expect(await find(store, "cache pool", { limit: 1 })).toEqual(["pool cache"]);
      expect(await find(store, "cache pool", { logId: "b" })).toEqual(["cache cache new"]);
      expect(await find(store, "cache", { index: "another" })).toEqual([]);
      expect(await find(store, "cache", { terms: [] })).toEqual([]);
    });

    test("an old entry is found behind thousands of newer ones that match less", async () => {
      const store = open();
      await add(store, "old", "red green blue", "rare red", "rare");
      await add(store, "new", ...Array.from({ length: 4_200 }, (_, i) => (i % 2 ? "red blue" : "green blue")));
      expect(await find(store, "red green blue absent", { limit: 1 })).toEqual(["red green blue"]);
      expect(await find(store, "rare red", { limit: 3 })).toEqual(["rare red", "rare", "red blue"]);
      expect(await find(store, "green", { logId: "old" })).toEqual(["red green blue"]);
    });
  });

  test("deleting removes the log and its terms, and frees its id", async () => {
    const store = open();
    await add(store, "kept", "shared");
    await add(store, "gone", "shared secret");
    expect(await store.delete("gone")).toBe(true);
    expect(await store.delete("gone")).toBe(false);
    expect((await store.list({ limit: 9 })).logs).toMatchObject([{ id: "kept" }]);
    expect(await add(store, "gone", "fresh")).toBe(1);
    expect(await find(store, "shared secret")).toEqual(["shared"]);
  });

  test("after any appends and deletions, a search finds just the entries that hold a term", async () => {
    const words = fc.subarray([..."abcdefgh"], { minLength: 1 });
    const step = fc.record({ id: fc.constantFrom("x", "y", "z"), words: fc.option(words) });
    const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), words, async (steps, query) => {
      const store = open();
      let model = [];
      for (const { id, words } of steps) {
        await (words ? add(store, id, words.join(" ")) : store.delete(id));
        model = words ? [...model, { id, words }] : model.filter((entry) => entry.id !== id);
      }
      const expected = model.filter((entry) => entry.words.some((word) => query.includes(word)));
      const found = await find(store, query.join(" "), { limit: 99 });
      expect(found.sort()).toEqual(expected.map((entry) => entry.words.join(" ")).sort());
    });
    await fc.assert(property, { seed: 1, numRuns: 6 });
  });

  test("a query of hundreds of terms ranks as a short one does, also in one log", async () => {
    const store = open();
    await add(store, "a", "x", "x y z", "y", "x z");
    await add(store, "b", "x y z");
    const padded = `x ${Array.from({ length: 700 }, (_, i) => `absent${i}`).join(" ")} y z`;
    expect(await find(store, padded, { logId: "a" })).toEqual(["x y z", "x z", "y", "x"]);
    expect(await find(store, padded)).toEqual(await find(store, "x y z"));
  });

  test("logs are copied in and out with their times, labels and terms", async () => {
    const [source, store, back] = [createMemoryStore(), open(), createMemoryStore()];
    const entries = [
      { data: "one", at: 5, terms: { words: ["one"] } },
      { data: "two", at: 7 },
    ];
    await source.append("a", { expectedVersion: 0, entries, label });
    await copyLogs(source, store);
    await copyLogs(store, back);
    expect(await back.read("a")).toEqual(await source.read("a"));
    expect(await back.info("a")).toEqual(await source.info("a"));
    expect(await find(back, "one")).toEqual(["one"]);
  });
}
