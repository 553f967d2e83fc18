import type { EntryRow, Rewrite, StalePage, StaleQuery } from "../backend.js";
import { entryKeys } from "../keys.js";
import type { Terms } from "../store.js";
import type { Connection } from "./connection.js";
import { ensureIndexTable, indexTable, indexTables } from "./schema.js";

export function addToIndexes(db: Connection, seq: number, entry: Pick<EntryRow, "logId" | "terms">): void {
  for (const [index, keys] of entryKeys(entry)) {
    const table = indexTable(index);
    ensureIndexTable(db, table);
    db.run(`INSERT INTO ${table} (rowid, keys) VALUES (CAST(? AS INTEGER), ?)`, seq, keys.join(" "));
  }
}

/** Records that `rules` made the terms from `after` up to `upTo`, if that is news and leaves no gap. */
export function advance(db: Connection, id: string, rules: number, after: number, upTo: number): boolean {
  const sql =
    after === 0
      ? `INSERT INTO indexed_logs VALUES (?1, ?2, ?4) ON CONFLICT DO UPDATE SET rules = ?2, version = ?4
         WHERE (rules, version) < (?2, ?4)`
      : "UPDATE indexed_logs SET version = ?4 WHERE id = ?1 AND rules = ?2 AND version >= ?3 AND version < ?4";
  return db.run(sql, id, rules, after, upTo) > 0;
}

export const stale = (db: Connection, { kind, rules, before, limit }: StaleQuery): StalePage =>
  db.transaction("DEFERRED", () => {
    const page = "FROM logs WHERE kind = ?1 AND (updated_at, seq) < (?2, ?3) ORDER BY updated_at DESC, seq DESC";
    const indexed =
      "SELECT iif(rules = ?5, i.version, logs.version) FROM indexed_logs i WHERE i.id = logs.id AND rules >= ?5";
    return db.json(
      `SELECT json_object(
         'logs', json_group_array(json_object('id', id, 'version', version, 'indexed', done)),
         'next', json((SELECT json_array(updated_at, seq) ${page} LIMIT 1 OFFSET ?4 - 1)))
       FROM (SELECT id, version, coalesce((${indexed}), 0) AS done ${page} LIMIT ?4) WHERE done < version`,
      ...[kind, ...before, limit, rules],
    );
  });

/** Leaves alone the indexes in which the entry's terms stay the same. */
export function replaceTerms(db: Connection, seq: number, logId: string, newTerms: string): void {
  const oldTerms = db.json<string>("SELECT json_quote(terms) FROM entries WHERE seq = ?", seq);
  if (oldTerms === newTerms) return;
  const added = new Map(Object.entries(JSON.parse(newTerms) as Terms));
  for (const [index, words] of Object.entries(JSON.parse(oldTerms) as Terms)) {
    if (JSON.stringify(words) === JSON.stringify(added.get(index))) added.delete(index);
    else if (words.length > 0) db.run(`DELETE FROM ${indexTable(index)} WHERE rowid = CAST(? AS INTEGER)`, seq);
  }
  addToIndexes(db, seq, { logId, terms: JSON.stringify(Object.fromEntries(added)) });
  db.run("UPDATE entries SET terms = ? WHERE seq = ?", newTerms, seq);
}

export function rewrite(db: Connection, rules: number, rewrites: readonly Rewrite[]): void {
  // The `seq` of a deleted entry can be given out again, so it does not tell on its own that an entry is still there.
  const isStored = ({ seq, logId, version, at }: Rewrite["entries"][number]) =>
    db.value("SELECT 1 FROM entries WHERE (seq, log_id, version, at) = (?, ?, ?, ?)", seq, logId, version, at) === 1;
  // By default FTS5 rewrites a level once a tenth of it is deleted: single pauses of 1.2 s at 160,000 entries.
  for (const table of indexTables(db)) {
    if (db.value(`SELECT v FROM ${table}_config WHERE k = 'deletemerge'`) === 0) continue;
    db.exec(`INSERT INTO ${table} (${table}, rank) VALUES ('deletemerge', 0)`);
  }
  for (const { logId, after, entries } of rewrites) {
    if (!entries.every(isStored) || !advance(db, logId, rules, after, after + entries.length)) continue;
    for (const { seq, newTerms } of entries) replaceTerms(db, seq, logId, newTerms);
  }
}
