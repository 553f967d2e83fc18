import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { OlderLogs } from "../backend.js";
import { createStore } from "../create-store.js";
import { StoreError } from "../errors.js";
import type { ChainStore } from "../store.js";
import type { Connection } from "./connection.js";
import { databaseFile } from "./database-file.js";
import { explain, hasCode } from "./errors.js";
import { rewrite, stale } from "./indexing.js";
import { forgetTraces, hasTraces, mergeIndexes, noteTraces, olderLogs, replace } from "./migration.js";
import * as queries from "./queries.js";
import { readOnlyFile } from "./read-only-file.js";
import { whenFree } from "./when-free.js";

export { driver as loadSqlite } from "./connection.js";

/** The longest write is a deletion, which takes seconds at a million entries. A reader waits only for a recovery. */
const LOCK_WAIT_MS = { writer: 30_000, reader: 200 };

/** About 10 ms of look-ups, after which a long query lets other calls go on. */
const KEYS_A_TURN = 300;

export interface SqliteOptions {
  /** Runs before the file is created: at the first append, and again if it was deleted since. It may throw to refuse. */
  onCreate?: () => void;
  /** For a quick look: nothing is created, changed or checked whole, and a lock is given up on after 200 ms. */
  readOnly?: boolean;
}

/** A store in one file, which many processes may share. Only an append creates the file; until then the store is empty. */
export function openSqliteStore(path: string, { onCreate, readOnly }: SqliteOptions = {}): ChainStore {
  const name = resolve(path);
  const file = databaseFile(name, onCreate);
  const reader = readOnlyFile(name);

  const attempt = <Result>(work: () => Result) =>
    whenFree(LOCK_WAIT_MS[readOnly ? "reader" : "writer"], work).catch((error) => {
      throw explain(error, name);
    });

  const read = <Result>(work: (db: Connection) => Result) =>
    attempt(() => {
      try {
        if (!readOnly) return file.ifExists(work);
      } catch (error) {
        if (!hasCode(error, /READONLY|CANTOPEN/)) throw error;
      }
      return reader.ifExists(work);
    });

  const write = <Result>(work: (db: Connection) => Result) =>
    attempt(() => {
      if (readOnly) throw new StoreError(`${name} was opened read-only.`);
      // Within a process, a connection that can write would share the reader's read-only view of the log.
      reader.close();
      return file.write(work);
    });

  /** `secure_delete` misses the copies that rebalancing leaves in pages: 6 of 150 deleted logs could still be read. */
  async function eraseTraces(): Promise<void> {
    await write(mergeIndexes);
    await attempt(() => file.ifExists((db) => db.exec("VACUUM store")));
    await attempt(() => file.ifExists((_, wal) => wal.erase()));
    await write(forgetTraces);
  }

  const older: OlderLogs = {
    logs: async (kind, limit) => (await read((db) => olderLogs(db, kind, limit))) ?? [],
    replace: readOnly ? undefined : (replacements) => write((db) => replace(db, replacements)),
    async finish() {
      // With no room for a second copy of the file, the store is still of use. The next opening tries again.
      if (!readOnly && (await read(hasTraces))) await eraseTraces().catch(() => {});
    },
  };

  return createStore({
    name,
    older,
    append: (log, entries, rules) => write((db) => queries.append(db, log, entries, rules)),
    read: async (id, after, upTo) =>
      (await read((db) => queries.read(db, id, after, upTo))) ?? { version: 0, entries: [] },
    info: (id) => read((db) => queries.info(db, id)),
    list: async (filter) => (await read((db) => queries.list(db, filter))) ?? [],
    async postings({ keys, ...query }) {
      const lists: number[][] = [];
      for (let done = 0; done < keys.length; done += KEYS_A_TURN) {
        if (done > 0) await nextTurn();
        const some = keys.slice(done, done + KEYS_A_TURN);
        lists.push(...((await read((db) => queries.postings(db, { ...query, keys: some }))) ?? []));
      }
      return lists;
    },
    newest: async (...query) => (await read((db) => queries.newest(db, ...query))) ?? [],
    // What cannot be written has nothing to rebuild.
    stale: async (query) =>
      (readOnly ? undefined : await attempt(() => file.ifExists((db) => stale(db, query)))) ?? { logs: [], next: null },
    rewrite: (rules, rewrites) => write((db) => rewrite(db, rules, rewrites)),
    entries: async (seqs) => (await read((db) => queries.entries(db, seqs))) ?? [],
    async delete(id) {
      if (!(await read((db) => queries.info(db, id)))) return false;
      const existed = await write((db) => {
        noteTraces(db);
        return queries.remove(db, id);
      });
      await eraseTraces().catch((cause) => {
        const message = `The log is deleted, but traces of its text may stay in ${name} until it is next opened (${cause}).`;
        throw new StoreError(message, { cause });
      });
      return existed;
    },
    close() {
      reader.close();
      file.close();
    },
  });
}
