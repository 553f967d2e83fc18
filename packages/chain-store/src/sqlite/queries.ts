import type { EntryRow, HitRow, LogFilter, LogRow, LogUpdate, PostingsQuery } from "../backend.js";
import { FORMAT_VERSION } from "../format.js";
import type { Connection } from "./connection.js";
import { addToIndexes, advance } from "./indexing.js";
import { hasTable, indexTable, indexTables } from "./schema.js";

/** Entries fetched by one query, which keeps its JSON within a few megabytes. */
const READ_BATCH = 200;

const ENTRY = `json_object('seq', seq, 'logId', log_id, 'version', version, 'at', at, 'data', data, 'terms', terms)`;
export const LOG = `json_object('id', id, 'version', version, 'kind', kind, 'status', status, 'summary', summary,
  'createdAt', created_at, 'updatedAt', updated_at, 'seq', seq)`;

const versionOf = (db: Connection, id: string) => Number(db.value("SELECT version FROM logs WHERE id = ?", id) ?? 0);

export function append(db: Connection, log: LogUpdate, entries: readonly EntryRow[], rules?: number): boolean {
  if (versionOf(db, log.id) + entries.length !== log.version) return false;
  let seq = Number(db.value("SELECT max(seq) FROM entries"));
  for (const entry of entries) {
    const { logId, version, at, data, terms } = entry;
    db.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", ++seq, logId, version, at, data, terms);
    addToIndexes(db, seq, entry);
  }
  const { id, version, kind, status, summary, createdAt, updatedAt } = log;
  db.run(
    `INSERT INTO logs VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ${FORMAT_VERSION})
     ON CONFLICT (id) DO UPDATE SET version = ?2, kind = ?3, status = ?4, summary = ?5, updated_at = ?7, seq = ?8`,
    ...[id, version, kind, status, summary, createdAt, updatedAt, seq],
  );
  if (rules !== undefined) advance(db, id, rules, version - entries.length, version);
  return true;
}

export const read = (db: Connection, id: string, after: number, upTo: number) =>
  db.transaction("DEFERRED", () => {
    const version = versionOf(db, id);
    const batches: HitRow[][] = [];
    for (let from = after; from < Math.min(version, upTo); from += READ_BATCH) {
      const sql = `SELECT json_group_array(${ENTRY}) FROM (
        SELECT * FROM entries WHERE log_id = ? AND version > ? AND version <= ? ORDER BY version)`;
      batches.push(db.json(sql, id, from, Math.min(from + READ_BATCH, upTo)));
    }
    return { version, entries: batches.flat() };
  });

export const info = (db: Connection, id: string): LogRow | undefined =>
  db.json<LogRow[]>(`SELECT json_group_array(${LOG}) FROM logs WHERE id = ?`, id)[0];

export function list(db: Connection, { kind, status, before, limit }: LogFilter): LogRow[] {
  const filters = Object.entries({ kind, status }).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return db.json(
    `SELECT json_group_array(${LOG}) FROM (
       SELECT * FROM logs WHERE ${filters.map(([column]) => `${column} = ? AND `).join("")} (updated_at, seq) < (?, ?)
       ORDER BY updated_at DESC, seq DESC LIMIT ?)`,
    ...[...filters.map(([, value]) => value), ...before, limit],
  );
}

export function postings(db: Connection, { index, keys, within, limit }: PostingsQuery): number[][] {
  const table = indexTable(index);
  if (!hasTable(db, table)) return [];
  const groups = within.map((group) => ` AND (${group.join(" OR ")})`).join("");
  return db.json(
    `SELECT json_group_array(json((
       SELECT json_group_array(rowid) FROM (
         SELECT rowid FROM ${table} WHERE ${table} MATCH query.value ORDER BY rowid DESC LIMIT ?)
     ))) FROM json_each(?) AS query`,
    ...[limit, JSON.stringify(keys.map((key) => key + groups))],
  );
}

export function newest(db: Connection, index: string, before: number, limit: number, key?: string): number[] {
  const table = indexTable(index);
  if (!hasTable(db, table)) return [];
  // FTS5 keeps a row for each entry in a plain table beside the index.
  const rows = key ? `${table} WHERE ${table} MATCH ?3 AND` : `${table}_docsize WHERE ?3 = '' AND`;
  return db.json(
    `SELECT json_group_array(seq) FROM (
       SELECT rowid AS seq FROM ${rows} rowid < CAST(?1 AS INTEGER) ORDER BY rowid DESC LIMIT ?2)`,
    ...[before, limit, key ?? ""],
  );
}

export const entries = (db: Connection, seqs: readonly number[]): HitRow[] =>
  db.json(
    `SELECT json_group_array(${ENTRY}) FROM entries WHERE seq IN (SELECT value FROM json_each(?))`,
    JSON.stringify(seqs),
  );

export function remove(db: Connection, id: string): boolean {
  for (const table of indexTables(db)) {
    db.run(`DELETE FROM ${table} WHERE rowid IN (SELECT seq FROM entries WHERE log_id = ?)`, id);
  }
  db.run("DELETE FROM entries WHERE log_id = ?", id);
  return db.run("DELETE FROM logs WHERE id = ?", id) > 0;
}
