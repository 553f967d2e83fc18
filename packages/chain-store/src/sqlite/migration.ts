import type { LogRow, Replacement } from "../backend.js";
import { FORMAT_VERSION } from "../format.js";
import type { Connection } from "./connection.js";
import { replaceTerms } from "./indexing.js";
import { LOG } from "./queries.js";
import { formatOf, hasTable, indexTables } from "./schema.js";

/** A file that could only be read is still in its old format, and so is each of its logs. */
export const olderLogs = (db: Connection, kind: string, limit: number): LogRow[] =>
  db.json(
    `SELECT json_group_array(${LOG}) FROM (SELECT * FROM logs WHERE kind = ?
     ${formatOf(db) === FORMAT_VERSION ? `AND format < ${FORMAT_VERSION}` : ""} LIMIT ?)`,
    ...[kind, limit],
  );

export function replace(db: Connection, replacements: readonly Replacement[]): void {
  for (const { log, entries } of replacements) {
    const claim = `UPDATE logs SET format = ${FORMAT_VERSION}, status = ?, summary = ?
      WHERE id = ? AND version = ? AND format < ${FORMAT_VERSION}`;
    if (db.run(claim, log.status, log.summary, log.id, log.version) === 0) continue;
    for (const { seq, data, terms } of entries) {
      replaceTerms(db, seq, log.id, terms);
      db.run("UPDATE entries SET data = ? WHERE seq = ?", data, seq);
    }
    if (entries.length > 0) noteTraces(db);
  }
}

/** While this empty table exists, the file may hold text that was replaced or deleted. So a kill cannot lose the job. */
export const noteTraces = (db: Connection) => db.exec("CREATE TABLE IF NOT EXISTS store.traces (unused ANY) STRICT");
export const hasTraces = (db: Connection) => hasTable(db, "traces");
export const forgetTraces = (db: Connection) => db.exec("DROP TABLE IF EXISTS store.traces");

/** Until its segments are merged, an index only marks rows as deleted. */
export function mergeIndexes(db: Connection): void {
  for (const table of indexTables(db)) db.exec(`INSERT INTO ${table} (${table}) VALUES ('optimize')`);
}
