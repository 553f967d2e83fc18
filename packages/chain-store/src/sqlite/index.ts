import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  END,
  type EntryRow,
  FORMAT_VERSION,
  LOGS_A_PAGE,
  type LogRow,
  type PostingsQuery,
  type StalePage,
} from "../backend.js";
import { createStore } from "../create-store.js";
import { OldFormatError, StoreError } from "../errors.js";
import { EVERY_ENTRY_KEY } from "../keys.js";
import type { ChainStore } from "../store.js";
import { type Connection, driver } from "./connection.js";
import { databaseFile } from "./database-file.js";
import { hasCode, UNWRITABLE, whenFree } from "./errors.js";
import { privateCopy, readOnlyFile } from "./read-only-file.js";
import { formatOf, hasTable, indexTable } from "./schema.js";
import { append, mergeIndexes, remove, replace, rewrite, versionOf } from "./writes.js";

/** Loads the driver now, or throws a `StoreError` that says why it cannot be loaded. */
export const loadSqlite = (): void => void driver();

/** The longest write is a deletion, which takes seconds at a million entries. A reader waits only for a recovery. */
const LOCK_WAIT_MS = { writer: 30_000, reader: 200 };
/** About 10 ms of look-ups, after which a long query lets other calls go on. */
const KEYS_A_TURN = 300;
/** Entries fetched by one query, which keeps its JSON within a few megabytes. */
const READ_BATCH = 200;

const ENTRY = "json_object('seq', seq, 'logId', log_id, 'version', version, 'at', at, 'data', data, 'terms', terms)";
const LOG = `json_object('id', id, 'version', version, 'kind', kind, 'status', status, 'summary', summary,
  'createdAt', created_at, 'updatedAt', updated_at, 'seq', seq)`;
const PAGE = "FROM logs WHERE kind = ?1 AND (updated_at, seq) < (?3, ?4) ORDER BY updated_at DESC, seq DESC";
const STALE_PAGE = "json_object('logs', json(logs), 'next', json(next))";
const STALE = `SELECT json_group_array(json_object('id', id, 'version', version, 'indexed', done)) AS logs,
    (SELECT json_array(updated_at, seq) ${PAGE} LIMIT 1 OFFSET ${LOGS_A_PAGE - 1}) AS next
  FROM (SELECT id, version, coalesce((
      SELECT iif(rules = ?2, i.version, logs.version) FROM indexed_logs i WHERE i.id = logs.id AND rules >= ?2
    ), 0) AS done ${PAGE} LIMIT ${LOGS_A_PAGE})
  WHERE done < version`;

function readRange(db: Connection, id: string, after: number, upTo: number) {
  const sql = "SELECT * FROM entries WHERE log_id = ? AND version > ? AND version <= ? ORDER BY version";
  const version = versionOf(db, id);
  const entries: EntryRow[] = [];
  for (let from = after; from < Math.min(version, upTo); from += READ_BATCH) {
    entries.push(...db.all<EntryRow>(ENTRY, sql, id, from, Math.min(from + READ_BATCH, upTo)));
  }
  return { version, entries };
}

function postings(db: Connection, { index, keys, within = [], before = END, limit }: PostingsQuery): number[][] {
  const table = indexTable(index);
  if (!hasTable(db, table)) return [];
  // FTS5 keeps a row for each entry in a plain table beside the index.
  const holders = keys[0] === EVERY_ENTRY_KEY ? `${table}_docsize WHERE` : `${table} WHERE ${table} MATCH query AND`;
  const newest = `SELECT rowid AS seq FROM ${holders} rowid < CAST(?1 AS INTEGER) ORDER BY rowid DESC LIMIT ?2`;
  const groups = within.map((group) => ` AND (${group.join(" OR ")})`).join("");
  const queries = JSON.stringify(keys.map((key) => key + groups));
  const list = `json((SELECT json_group_array(seq) FROM (${newest})))`;
  return db.all(list, "SELECT value AS query FROM json_each(?3)", before, limit, queries);
}

/** A file that could only be read is still in its old format, and so is each of its logs. */
function olderLogs(db: Connection, kind: string, limit: number): LogRow[] {
  const isOlder = formatOf(db) === FORMAT_VERSION ? `AND format < ${FORMAT_VERSION}` : "";
  return db.all(LOG, `SELECT * FROM logs WHERE kind = ? ${isOlder} LIMIT ?`, kind, limit);
}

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
  /** Is read in place of a file that needs migrating and cannot be written. */
  let copy: ReturnType<typeof privateCopy> | undefined;

  const attempt = <Result>(work: () => Result) => whenFree(name, LOCK_WAIT_MS[readOnly ? "reader" : "writer"], work);

  const read = <Result>(work: (db: Connection) => Result) =>
    attempt(() => {
      if (copy) return work(copy.db);
      try {
        if (!readOnly) return file.ifExists(work);
      } catch (error) {
        if (!hasCode(error, UNWRITABLE)) throw error;
      }
      return reader.ifExists(work);
    });

  const all = async <Row>(...query: Parameters<Connection["all"]>) => (await read((db) => db.all<Row>(...query))) ?? [];

  /** Only what can be derived again may go to the copy. */
  const write = <Result>(work: (db: Connection) => Result, { isDerived = false } = {}) =>
    attempt(() => {
      if (readOnly) throw new StoreError(`${name} was opened read-only.`);
      const db = isDerived && copy?.db;
      if (db) return db.transaction("IMMEDIATE", () => work(db));
      // Within a process, a connection that can write would share the reader's read-only view of the log.
      reader.close();
      return file.write(work);
    });

  function dropCopy(): void {
    copy?.db.close();
    copy = undefined;
  }

  /** `secure_delete` misses the copies that rebalancing leaves in pages: 6 of 150 deleted logs could still be read. */
  async function eraseTraces(): Promise<void> {
    await write(mergeIndexes);
    await attempt(() => file.ifExists((db) => db.exec("VACUUM store")));
    await attempt(() => file.ifExists((_, wal) => wal.erase()));
    await write((db) => db.exec("DROP TABLE IF EXISTS store.traces"));
  }

  return createStore({
    name,
    append: (...args) => write((db) => append(db, ...args)),
    read: (...range) => read((db) => db.transaction("DEFERRED", () => readRange(db, ...range))),
    info: async (id) => (await all<LogRow>(LOG, "SELECT * FROM logs WHERE id = ?", id))[0],

    list({ before, limit, ...label }) {
      const filters = Object.entries(label).filter(([, value]) => value !== undefined);
      const sql = `SELECT * FROM logs WHERE ${filters.map(([column]) => `${column} = ? AND `).join("")}
        (updated_at, seq) < (?, ?) ORDER BY updated_at DESC, seq DESC LIMIT ?`;
      return all(LOG, sql, ...filters.map(([, value]) => value), ...before, limit);
    },

    async postings(query) {
      const lists: number[][] = [];
      for (let done = 0; done < query.keys.length; done += KEYS_A_TURN) {
        if (done > 0) await nextTurn();
        const keys = query.keys.slice(done, done + KEYS_A_TURN);
        lists.push(...((await read((db) => postings(db, { ...query, keys }))) ?? []));
      }
      return lists;
    },

    entries: (seqs) =>
      all(ENTRY, "SELECT * FROM entries WHERE seq IN (SELECT value FROM json_each(?))", JSON.stringify(seqs)),

    async stale(kind, rules, before) {
      // What cannot be written has nothing to rebuild.
      const [page] = readOnly ? [] : await all<StalePage>(STALE_PAGE, STALE, kind, rules, ...before);
      return page ?? { logs: [] };
    },

    rewrite: (rules, rewrites) => write((db) => rewrite(db, rules, rewrites), { isDerived: true }),

    older: {
      async logs(kind, limit) {
        if (copy && !(await attempt(copy.isCurrent))) dropCopy();
        const logs = (await read((db) => olderLogs(db, kind, limit))) ?? [];
        if (readOnly && logs.length > 0) throw new OldFormatError(name);
        return logs;
      },
      replace: (replacements) =>
        write((db) => replace(db, replacements), { isDerived: true }).catch(async (error) => {
          if (copy || !hasCode(error.cause ?? error, UNWRITABLE)) throw error;
          // These logs come up again, from the copy.
          copy = await read((db) => privateCopy(db, name));
        }),
      async finish() {
        // With no room for a second copy of the file, the store is still of use. The next opening tries again.
        if (!readOnly && (await read((db) => hasTable(db, "traces")))) await eraseTraces().catch(() => {});
      },
      isCopy: () => copy !== undefined,
    },

    async delete(id) {
      if (!(await read((db) => versionOf(db, id)))) return false;
      const existed = await write((db) => remove(db, id));
      await eraseTraces().catch((cause) => {
        const message = `The log is deleted, but traces of its text may stay in ${name} until it is next opened (${cause}).`;
        throw new StoreError(message, { cause });
      });
      return existed;
    },

    close() {
      dropCopy();
      reader.close();
      file.close();
    },
  });
}
