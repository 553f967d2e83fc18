import { fork } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { add, find, openSqlite, tempFile, texts } from "./helpers.js";
import { shouting } from "./index-rules.js";
import { whileReadOnly } from "./read-only.js";

/** Another program's connection. Attached, because only DETACH closes the file at once. */
function outsider(file) {
  const db = new Database(":memory:");
  db.prepare("ATTACH ? AS store").run(file);
  onTestFinished(() => db.exec(`${db.inTransaction ? "ROLLBACK;" : ""} DETACH store`));
  return db;
}

const namesBeside = (file) => fs.readdirSync(dirname(file));

describe("the condition for SQLite's WAL-reset bug is never met", () => {
  /** Checks every statement of the store: the database's own file changes only where nobody else could commit. */
  function watchCheckpoints(file) {
    const other = outsider(file);
    const exec = Database.prototype.exec;
    const seen = { guarded: 0, unguarded: [] };
    const written = () => fs.statSync(file, { bigint: true }).mtimeNs;
    let known = written();
    function canWrite() {
      try {
        exec.call(other, "BEGIN IMMEDIATE; ROLLBACK");
        return true;
      } catch {
        return false;
      }
    }
    const spy = vi.spyOn(Database.prototype, "exec").mockImplementation(function (sql) {
      if (written() !== known) seen.unguarded.push(`before ${sql}`);
      const isGuarded = sql.includes("wal_checkpoint") && !this.inTransaction && !canWrite();
      const result = exec.call(this, sql);
      if (isGuarded && !canWrite()) seen.guarded++;
      else if (sql.includes("wal_checkpoint") || written() !== known) seen.unguarded.push(sql);
      known = written();
      return result;
    });
    onTestFinished(() => spy.mockRestore());
    return seen;
  }

  test("in appends, a rebuild, a deletion, closing and the rescue of a deleted log file", async () => {
    const file = tempFile();
    const [store, second] = [openSqlite(file), openSqlite(file)];
    await add(store, "a", "one");
    const seen = watchCheckpoints(file);
    let longest = 0;
    for (let i = 0; i < 60; i++) {
      await add(i % 2 ? store : second, "long", "x".repeat(200_000));
      longest = Math.max(longest, fs.statSync(`${file}-wal`).size);
    }
    expect(longest).toBeLessThan(4_000_000);
    await store.reindex(shouting());
    await store.delete("long");
    await second.close();
    await add(store, "a", "two");
    fs.rmSync(`${file}-wal`);
    await store.close();
    expect(seen.unguarded).toEqual([]);
    expect(seen.guarded).toBeGreaterThan(6);
  });

  test("while another writer holds the lock, nothing is checkpointed", async () => {
    const file = tempFile();
    const store = openSqlite(file);
    await add(store, "a", "one");
    const before = fs.statSync(file).size;
    outsider(file).exec("BEGIN IMMEDIATE");
    const exec = vi.spyOn(Database.prototype, "exec");
    onTestFinished(() => exec.mockRestore());
    fs.rmSync(`${file}-wal`);
    await store.close();
    expect(exec.mock.calls.join()).not.toContain("wal_checkpoint");
    expect(fs.statSync(file).size).toBe(before);
  });
});

test.each(["BEGIN IMMEDIATE", "PRAGMA store.locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE"])(
  "a lock (%s) is waited for without holding up the thread",
  async (lock) => {
    const file = tempFile();
    const store = openSqlite(file);
    await add(store, "a", "one");
    await store.close();
    const other = outsider(file);
    other.exec(lock);
    const appending = add(store, "a", "two");
    expect(await Promise.race([appending, sleep(100, "waiting")])).toBe("waiting");
    other.exec("COMMIT; PRAGMA store.locking_mode = NORMAL; SELECT 1 FROM logs");
    expect(await appending).toBe(2);
  },
);

test("a rebuild that is killed leaves every entry under old terms or new, and is finished by the next", async () => {
  const file = tempFile();
  const store = openSqlite(file);
  for (let log = 0; log < 20; log++) await add(store, `log${log}`, ...Array(300).fill("word"));
  const counts = () => store.frequencies({ index: "words", terms: ["word", "WORD"], limit: 9_999 });
  const execArgv = ["--import", "tsx"];
  const rebuilder = fork(new URL("sqlite-writer.ts", import.meta.url), { execArgv });
  onTestFinished(() => rebuilder.kill());
  rebuilder.send({ file, dieAfter: 1_111 });
  await once(rebuilder, "exit");
  const [old, rebuilt] = await counts();
  expect([old + rebuilt, old > 0, rebuilt > 0]).toEqual([6_000, true, true]);
  expect(await store.reindex(shouting())).toBe(old);
  expect(await counts()).toEqual([0, 6_000]);
});

describe("opened read-only", () => {
  const formatOne = () => {
    const file = tempFile();
    fs.cpSync(new URL("fixtures/format-1.db", import.meta.url), file);
    return file;
  };

  test("it creates and changes nothing, and still follows a writer that comes and goes", async () => {
    const file = formatOne();
    const before = fs.readFileSync(file);
    const reader = openSqlite(file, { readOnly: true }).withRules(shouting());
    expect((await reader.indexed({ index: "words", limit: 9 })).hits.length).toBeGreaterThan(1);
    await expect(add(reader, "b", "no")).rejects.toThrow("read-only");
    expect([namesBeside(file), fs.readFileSync(file).equals(before)]).toEqual([["store.db"], true]);

    const writer = openSqlite(file);
    await add(writer, "new", "one");
    await writer.close();
    expect(await texts(reader, "new")).toEqual(["one"]);
    await add(writer, "new", "two");
    expect(await texts(reader, "new")).toEqual(["one", "two"]);
  });

  test("a lock or damage is an error", async () => {
    const [locked, damaged] = [formatOne(), formatOne()];
    outsider(locked).exec("PRAGMA store.locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    fs.truncateSync(damaged, 10_000);
    await expect(openSqlite(locked, { readOnly: true }).read("a")).rejects.toThrow("keeps it locked");
    await expect(openSqlite(damaged, { readOnly: true }).read("a")).rejects.toThrow("damaged");
  });
});

test.for([
  ["closed cleanly", true],
  ["left by a crash", false],
])("a database in a read-only folder, %s, can be read", async ([, isClosed], { skip }) => {
  skip(process.platform === "win32");
  const [live, file] = [tempFile(), tempFile()];
  const writer = openSqlite(live);
  await add(writer, "a", "one");
  if (isClosed) await writer.close();
  fs.cpSync(dirname(live), dirname(file), { recursive: true });
  const store = openSqlite(file);
  await whileReadOnly(dirname(file), async () => {
    expect((await store.list({ limit: 9 })).logs).toHaveLength(1);
    expect(await find(store.withRules(shouting()), "one")).toEqual(["one"]);
    await expect(add(store, "a", "two")).rejects.toThrow("not writable");
  });
  expect(await add(store, "a", "two")).toBe(2);
});
