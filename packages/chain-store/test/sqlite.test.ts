import { fork } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { VersionConflictError } from "../src/index.js";
import { termKey } from "../src/keys.js";
import { storeContract } from "./contract.js";
import { add, find, label, openSqlite, tempFile, texts } from "./helpers.js";
import { shouting } from "./index-rules.js";
import { sqliteToFormat1 } from "./old-formats.js";

storeContract(openSqlite);

async function closedDatabase(...entries) {
  const file = tempFile();
  const store = openSqlite(file);
  await add(store, "a", ...entries);
  await store.close();
  return file;
}

function sql(file, text) {
  const db = new Database(file);
  db.exec(text);
  db.close();
}

const filesBeside = (file) => fs.readdirSync(dirname(file)).map((name) => join(dirname(file), name));

test("reading leaves no trace where there is no database", async () => {
  const file = tempFile();
  const store = openSqlite(file);
  await Promise.all([store.read("a"), store.list({ limit: 1 }), find(store, "a"), store.delete("a")]);
  expect(fs.existsSync(dirname(file))).toBe(false);
});

test.skipIf(process.platform === "win32")("only the owner can read the files", async () => {
  const file = tempFile();
  await add(openSqlite(file), "a", "one");
  expect(filesBeside(file).map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

test.skipIf(process.platform === "win32")("the path may be a link", async () => {
  const file = await closedDatabase("one");
  fs.symlinkSync(file, `${file}.link`);
  await add(openSqlite(`${file}.link`), "a", "two");
  expect(await texts(openSqlite(file), "a")).toEqual(["one", "two"]);
});

test("a database written in format 1 opens, is searched and goes on", async () => {
  const file = tempFile();
  fs.cpSync(new URL("fixtures/format-1.db", import.meta.url), file);
  const store = openSqlite(file);
  expect(await find(store, "pool 缓存")).toEqual(["缓存", "raise the pool"]);
  expect(await find(store, "pool", { logId: "a" })).toEqual(["raise the pool"]);
  expect(await add(store, "a", "more")).toBe(3);
  expect(await store.delete("a")).toBe(true);
});

test("a database written in format 2 opens, and only its unindexed end is rebuilt", async () => {
  const file = tempFile();
  fs.cpSync(new URL("fixtures/format-2.db", import.meta.url), file);
  const store = openSqlite(file);
  expect(await find(store, "POOL pool")).toEqual(["drain the pool", "raise the pool"]);
  expect(await store.reindex(shouting())).toBe(1);
  expect(await find(store, "POOL", { logId: "a" })).toEqual(["drain the pool", "raise the pool"]);
  expect(await add(store, "a", "more")).toBe(4);
  expect(await store.delete("a")).toBe(true);
});

test("a database written in format 3 opens, and needs no migration and no rebuild", async () => {
  const file = tempFile();
  fs.cpSync(new URL("fixtures/format-3.db", import.meta.url), file);
  const store = openSqlite(file);
  await store.migrate({ kind: "chain", upgrade: expect.unreachable });
  expect(await store.reindex(shouting())).toBe(0);
  expect(await find(store, "POOL", { logId: "a" })).toEqual(["drain the pool", "raise the pool"]);
  expect(await add(store, "a", "more")).toBe(3);
});

test("a first look-up waits only for the check of the newest logs, and older ones are rebuilt after it", async () => {
  const file = await closedDatabase("word");
  sql(
    file,
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 9000)
     INSERT INTO logs SELECT n, 0, kind, status, summary, created_at, updated_at + n, 0, format FROM numbers, logs`,
  );
  const store = openSqlite(file).withRules(shouting());
  expect(await find(store, "WORD")).toEqual([]);
  await vi.waitFor(async () => expect(await find(store, "WORD")).toEqual(["word"]), { timeout: 20_000 });
});

test.skipIf(process.platform === "win32").each([
  ["format 1", sqliteToFormat1],
  ["the present format", () => {}],
])("a read-only file in %s is read without leaving side files in its writable folder", async (_, prepare) => {
  const file = await closedDatabase("one");
  prepare(file);
  fs.chmodSync(dirname(dirname(file)), 0o755);
  fs.chmodSync(dirname(file), 0o777);
  fs.chmodSync(file, 0o444);
  const reader = fork(new URL("sqlite-reader.ts", import.meta.url), [file], { execArgv: ["--import", "tsx"] });
  onTestFinished(() => void reader.kill());
  expect((await once(reader, "message"))[0]).toEqual([["one"], expect.stringContaining("not writable")]);
  expect(filesBeside(file)).toEqual([file]);
});

test("after several rebuilds, the file is sound and a deletion leaves none of a log's keys, old or new", async () => {
  const file = tempFile();
  const store = openSqlite(file);
  for (const id of ["a", "b", "c"])
    await add(store, id, ...Array.from({ length: 500 }, (_, i) => `all only${id} n${i}`));
  await store.reindex(shouting(1));
  await store.reindex({ ...shouting(2), termsOf: () => (entry) => ({ words: entry.data.split(" ") }) });
  await store.reindex(shouting(3));
  await store.close();
  expect(await store.frequencies({ index: "words", terms: ["all", "ALL"], limit: 9_999 })).toEqual([0, 1_500]);
  await store.delete("b");
  await store.close();
  const bytes = fs.readFileSync(file, "latin1");
  expect(["onlyb", "ONLYB", "ONLYA"].map((term) => bytes.includes(termKey(term).slice(4)))).toEqual([
    false,
    false,
    true,
  ]);
  expect(await find(store, "N7")).toEqual(["all onlyc n7", "all onlya n7"]);
});

test("processes create one database together, and each of their appends is stored once", async () => {
  const names = ["w", "x", "y", "z"];
  const execArgv = ["--import", "tsx"];
  const writers = names.map(() => fork(new URL("sqlite-writer.ts", import.meta.url), { execArgv }));
  onTestFinished(() => writers.map((writer) => writer.kill()));
  const write = (writer, job) =>
    new Promise((resolve, reject) => writer.once("message", resolve).once("exit", reject).send(job));
  for (let round = 0; round < 5; round++) {
    const file = tempFile();
    await Promise.all(writers.map((writer, i) => write(writer, { file, name: names[i], count: 10 })));
    const stored = await texts(openSqlite(file), "shared");
    expect([stored.length, new Set(stored).size]).toEqual([40, 40]);
  }
});

describe("a file that must not be used is reported and left as it is", () => {
  const overwrite = (file, start, end) => fs.writeFileSync(file, fs.readFileSync(file).fill("junk", start, end));
  test.each([
    ["text", "damaged", (file) => fs.writeFileSync(file, "not a database")],
    ["cut short", "damaged", (file) => fs.truncateSync(file, 10_000)],
    ["a page overwritten", "damaged", (file) => overwrite(file, 4096 * 5, 4096 * 6)],
    ["newer", "newer format 4", (file) => sql(file, "PRAGMA user_version = 4")],
    ["foreign", "another program's", (file) => sql(file, "PRAGMA application_id = 0")],
  ])("%s", async (_, message, spoil) => {
    const file = await closedDatabase("one");
    spoil(file);
    const before = fs.readFileSync(file);
    const store = openSqlite(file);
    await expect(store.append("b", { expectedVersion: 0, entries: [{ data: 1 }], label })).rejects.toThrow(message);
    await expect(store.read("a")).rejects.toThrow(file);
    await store.close();
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });

  test("even when a crash left a write-ahead log beside it", async () => {
    const [live, crashed] = [tempFile(), tempFile()];
    await add(openSqlite(live), "a", "one");
    fs.cpSync(dirname(live), dirname(crashed), { recursive: true });
    overwrite(crashed, 0, 100);
    await expect(add(openSqlite(crashed), "a", "two")).rejects.toThrow("damaged");
    expect(fs.readFileSync(crashed, "latin1")).toMatch(/^junk/);
  });

  test("even when it is upgraded while in use", async () => {
    const file = tempFile();
    const store = openSqlite(file);
    await add(store, "a", "one");
    sql(file, "PRAGMA user_version = 4");
    await expect(add(store, "a", "two")).rejects.toThrow("newer format 4");
  });
});

test.each([
  ["UPDATE entries SET data = '{' WHERE version = 2", 2],
  ["UPDATE entries SET data = CAST(x'fffe' AS TEXT) WHERE version = 2", 2],
  ["DELETE FROM entries WHERE version = 2", 2],
  ["DELETE FROM entries WHERE version = 3", 3],
])("a damaged entry is never skipped: %s", async (damage, version) => {
  const file = await closedDatabase("one", "two", "three");
  sql(file, damage);
  await expect(openSqlite(file).read("a")).rejects.toThrow(`entry ${version} of log "a"`);
});

describe.skipIf(process.platform === "win32")("while it is open", () => {
  test.each([
    ["the folder", (file) => fs.rmSync(dirname(file), { recursive: true })],
    ["the file alone", (file) => fs.rmSync(file)],
  ])("%s is deleted: the store starts afresh, and an old version conflicts", async (_, remove) => {
    const file = tempFile();
    let created = 0;
    const [store, other] = [openSqlite(file, { onCreate: () => created++ }), openSqlite(file)];
    await add(store, "a", "one");
    await add(other, "a", "two");
    remove(file);
    const stale = store.append("a", { expectedVersion: 2, entries: [{ data: "lost" }], label });
    await expect(stale).rejects.toThrow(VersionConflictError);
    await add(store, "a", "three");
    await add(other, "a", "four");
    await Promise.all([store.close(), other.close()]);
    expect(await texts(openSqlite(file), "a")).toEqual(["three", "four"]);
    expect(created).toBe(2);
  });

  test("the file is replaced: the store goes on in the new one", async () => {
    const file = tempFile();
    const store = openSqlite(file);
    await add(store, "a", "one", "two");
    fs.renameSync(await closedDatabase("backup"), file);
    await add(store, "a", "three");
    expect(await texts(openSqlite(file), "a")).toEqual(["backup", "three"]);
  });

  test("the write-ahead log is deleted: what it held is saved", async () => {
    const file = tempFile();
    const store = openSqlite(file);
    await add(store, "a", "one");
    fs.rmSync(`${file}-wal`);
    await add(store, "a", "two");
    expect(await texts(openSqlite(file), "a")).toEqual(["one", "two"]);
  });
});

test("a deleted log leaves nothing in any file, while the database is still in use", async () => {
  const file = tempFile();
  const [store, other] = [openSqlite(file), openSqlite(file)];
  const name = (log) => `<log${log}>`;
  for (let round = 0; round < 12; round++) {
    for (let log = 0; log < 30; log++) {
      const text = name(log).repeat(1 + ((log * 31 + round * 17) % 60));
      const entries = [{ data: text, terms: { words: [name(log), "shared"] } }];
      await store.append(name(log), { expectedVersion: round, entries, label: { ...label, summary: text } });
    }
  }
  await other.info("a");
  for (let i = 0; i < 30; i++) {
    const deleted = name((i * 7) % 30);
    await store.delete(deleted);
    const bytes = filesBeside(file)
      .map((path) => fs.readFileSync(path, "latin1"))
      .join();
    expect([deleted, termKey(deleted).slice(4)].filter((trace) => bytes.includes(trace))).toEqual([]);
  }
});
