import Database from "libsql";

/** Takes the tables back to format 1, so that a test can choose what an early release left in them. */
export const POSTGRES_TO_FORMAT_1 = `
  DROP TABLE chain_store_indexed;
  DROP FUNCTION chain_store_reindex CASCADE;
  ALTER TABLE chain_store_logs DROP COLUMN format;
  UPDATE chain_store_format SET version = 1`;

/** The same for a SQLite file that nobody has open. */
export function sqliteToFormat1(file) {
  const db = new Database(":memory:");
  db.prepare("ATTACH ? AS store").run(file);
  db.exec(`DROP TRIGGER indexed_logs_cleanup; DROP TABLE indexed_logs; DROP INDEX logs_to_migrate;
    ALTER TABLE logs DROP COLUMN format; PRAGMA store.user_version = 1; DETACH store`);
}
