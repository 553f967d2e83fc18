import { checkFormat, FORMAT_VERSION } from "../backend.js";
import { digest } from "../keys.js";
import type { Connection } from "./connection.js";
import { foreignFile } from "./errors.js";

/** "CHST", in the file's header. */
const APPLICATION_ID = 0x43485354;

const FORMAT_1 = `
  PRAGMA store.application_id = ${APPLICATION_ID};
  CREATE TABLE store.logs (
    id TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    summary TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    seq INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX store.logs_by_time ON logs (updated_at, seq, kind);
  CREATE INDEX store.logs_by_status ON logs (status, updated_at, seq, kind);
  CREATE TABLE store.entries (
    seq INTEGER PRIMARY KEY,
    log_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    at INTEGER NOT NULL,
    data TEXT NOT NULL,
    terms TEXT NOT NULL,
    UNIQUE (log_id, version)
  ) STRICT;`;

/** Format 2 added the first two of these when it first needed them. A new database goes through the same steps. */
const TO_FORMAT_3 = `
  CREATE TABLE IF NOT EXISTS store.indexed_logs (
    id TEXT PRIMARY KEY,
    rules INTEGER NOT NULL,
    version INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER IF NOT EXISTS store.indexed_logs_cleanup AFTER DELETE ON logs
    BEGIN DELETE FROM indexed_logs WHERE id = old.id; END;
  ALTER TABLE store.logs ADD COLUMN format INTEGER NOT NULL DEFAULT 2;
  CREATE INDEX store.logs_to_migrate ON logs (kind) WHERE format < 3;
  PRAGMA store.user_version = 3;`;

export const formatOf = (db: Connection): number => Number(db.value("PRAGMA store.user_version"));

/** Says false for a database with nothing in it yet. Throws for one that this release must not touch. */
export function hasSchema(db: Connection, file: string): boolean {
  if (db.value("PRAGMA store.application_id") === APPLICATION_ID) {
    checkFormat(formatOf(db), file);
    return true;
  }
  if (db.value("SELECT count(*) FROM store.sqlite_schema") === 0) return false;
  throw foreignFile(file);
}

export function ensureSchema(db: Connection, file: string): void {
  if (db.transaction("DEFERRED", () => hasSchema(db, file) && formatOf(db) === FORMAT_VERSION)) return;
  db.transaction("IMMEDIATE", () => {
    if (!hasSchema(db, file)) db.exec(FORMAT_1);
    if (formatOf(db) < FORMAT_VERSION) db.exec(TO_FORMAT_3);
  });
}

/** Each index is a table of its own, so a large one does not slow a small one. */
export const indexTable = (index: string): string => `index_${digest(index).slice(0, 16)}`;

export const indexTables = (db: Connection): string[] =>
  db.all("name", "SELECT name FROM store.sqlite_schema WHERE sql LIKE 'CREATE VIRTUAL TABLE%'");

export const hasTable = (db: Connection, table: string): boolean =>
  db.value("SELECT 1 FROM store.sqlite_schema WHERE name = ?", table) === 1;
