// Each of these runs inside a write transaction.
import {
  type Backend,
  type EntryRow,
  FORMAT_VERSION,
  type NewRow,
  type Replacement,
  type Rewrite,
} from "../backend.js";
import { entryKeys } from "../keys.js";
import type { Terms } from "../store.js";
import type { Connection } from "./connection.js";
import { hasTable, indexTable, indexTables } from "./schema.js";

/** While this empty table exists, the file may hold text that was replaced or deleted. So a kill cannot lose the job. */
const NOTE_TRACES = "CREATE TABLE IF NOT EXISTS store.traces (unused ANY) STRICT";

export const versionOf = (db: Connection, id: string) =>
  Number(db.value("SELECT version FROM logs WHERE id = ?", id) ?? 0);

function addToIndexes(db: Connection, seq: number, entry: NewRow): void {
  for (const [index, keys] of entryKeys(entry)) {
    const table = indexTable(index);
    if (!hasTable(db, table)) {
      db.exec(`CREATE VIRTUAL TABLE store.${table} USING fts5(keys, content='', contentless_delete=1, detail=none)`);
    }
    db.run(`INSERT INTO ${table} (rowid, keys) VALUES (CAST(? AS INTEGER), ?)`, seq, keys.join(" "));
  }
}

/** Records that `rules` made the terms from `after` up to `upTo`, if that is news and leaves no gap. */
function advance(db: Connection, id: string, rules: number, after: number, upTo: number): boolean {
  const sql =
    after === 0
      ? `INSERT INTO indexed_logs VALUES (?1, ?2, ?4) ON CONFLICT DO UPDATE SET rules = ?2, version = ?4
         WHERE (rules, version) < (?2, ?4)`
      : "UPDATE indexed_logs SET version = ?4 WHERE id = ?1 AND rules = ?2 AND version >= ?3 AND version < ?4";
  return db.run(sql, id, rules, after, upTo) > 0;
}

/** Leaves alone the indexes in which the entry's terms stay the same. */
function replaceTerms(db: Connection, entry: EntryRow): void {
  const { seq, terms } = entry;
  const [oldTerms = terms] = db.all<string>("terms", "SELECT terms FROM entries WHERE seq = ?", seq);
  if (oldTerms === terms) return;
  const added = new Map(Object.entries(JSON.parse(terms) as Terms));
  for (const [index, words] of Object.entries(JSON.parse(oldTerms) as Terms)) {
    if (JSON.stringify(words) === JSON.stringify(added.get(index))) added.delete(index);
    else if (words.length > 0) db.run(`DELETE FROM ${indexTable(index)} WHERE rowid = CAST(? AS INTEGER)`, seq);
  }
  addToIndexes(db, seq, { ...entry, terms: JSON.stringify(Object.fromEntries(added)) });
  db.run("UPDATE entries SET terms = ? WHERE seq = ?", terms, seq);
}

export function append(db: Connection, ...[log, after, entries, rules]: Parameters<Backend["append"]>): boolean {
  const { id, version, kind, status, summary, createdAt, updatedAt } = log;
  if (versionOf(db, id) !== after) return false;
  let seq = Number(db.value("SELECT max(seq) FROM entries"));
  for (const entry of entries) {
    db.run(
      "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
      ++seq,
      id,
      entry.version,
      entry.at,
      entry.data,
      entry.terms,
    );
    addToIndexes(db, seq, entry);
  }
  const upsert = `INSERT INTO logs VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ${FORMAT_VERSION})
    ON CONFLICT (id) DO UPDATE SET version = ?2, kind = ?3, status = ?4, summary = ?5, updated_at = ?7, seq = ?8`;
  db.run(upsert, id, version, kind, status, summary, createdAt, updatedAt, seq);
  if (rules !== undefined) advance(db, id, rules, after, version);
  return true;
}

export function rewrite(db: Connection, rules: number, rewrites: Rewrite[]): void {
  // The `seq` of a deleted entry can be given out again, so it does not tell on its own that an entry is still there.
  const isStored = ({ seq, logId, version, at }: EntryRow) =>
    db.value("SELECT 1 FROM entries WHERE (seq, log_id, version, at) = (?, ?, ?, ?)", seq, logId, version, at) === 1;
  // By default FTS5 rewrites a level once a tenth of it is deleted: single pauses of 1.2 s at 160,000 entries.
  for (const table of indexTables(db)) {
    if (db.value(`SELECT v FROM ${table}_config WHERE k = 'deletemerge'`) === 0) continue;
    db.exec(`INSERT INTO ${table} (${table}, rank) VALUES ('deletemerge', 0)`);
  }
  for (const { logId, after, entries } of rewrites) {
    if (!entries.every(isStored) || !advance(db, logId, rules, after, after + entries.length)) continue;
    for (const entry of entries) replaceTerms(db, entry);
  }
}

export function replace(db: Connection, replacements: Replacement[]): void {
  const claim = `UPDATE logs SET format = ${FORMAT_VERSION}, status = ?, summary = ?
    WHERE id = ? AND version = ? AND format < ${FORMAT_VERSION}`;
  for (const { log, entries } of replacements) {
    if (db.run(claim, log.status, log.summary, log.id, log.version) === 0) continue;
    for (const entry of entries) {
      replaceTerms(db, entry);
      db.run("UPDATE entries SET data = ? WHERE seq = ?", entry.data, entry.seq);
    }
    if (entries.length > 0) db.exec(NOTE_TRACES);
  }
}

export function remove(db: Connection, id: string): boolean {
  db.exec(NOTE_TRACES);
  for (const table of indexTables(db)) {
    db.run(`DELETE FROM ${table} WHERE rowid IN (SELECT seq FROM entries WHERE log_id = ?)`, id);
  }
  db.run("DELETE FROM entries WHERE log_id = ?", id);
  return db.run("DELETE FROM logs WHERE id = ?", id) > 0;
}

/** Until its segments are merged, an index only marks rows as deleted. */
export function mergeIndexes(db: Connection): void {
  for (const table of indexTables(db)) db.exec(`INSERT INTO ${table} (${table}) VALUES ('optimize')`);
}
