import { createRequire } from "node:module";
import type Database from "libsql";
import { StoreError } from "../errors.js";

/** libsql aborts the process when it is given a boolean or undefined. */
type Parameter = string | number;

export type Connection = ReturnType<typeof connect>;

/** Loaded on first use, so that a platform for which libsql has no binary gets a message, and only if it needs SQLite. */
export function driver(): typeof Database {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (cause) {
    throw new StoreError(
      `SQLite cannot be loaded on ${process.platform}-${process.arch} (${String(cause).split("\n")[0]}). ` +
        "Install again with optional dependencies. If the libsql package has no binary for this platform, use PostgreSQL.",
      { cause },
    );
  }
}

/**
 * Opens the database at a `file:` URI as the schema `store`, keeping clear of three faults of libsql 0.5:
 * - `close` leaves the file open until every statement is garbage-collected. DETACH closes it at once.
 * - `all` and `iterate` hold about 1 KB of native memory for each call. So queries return one row, of JSON.
 * - Text that is not UTF-8, as in a damaged file, aborts the process. So that JSON is fetched as bytes.
 */
export function connect(uri: string) {
  const db = new (driver())(":memory:");
  const statements = new Map<string, Database.Statement<Parameter[]>>();

  function prepared(sql: string) {
    const statement = statements.get(sql) ?? db.prepare<Parameter[]>(sql);
    statements.set(sql, statement);
    return statement;
  }

  /** The first column of the first row. */
  function value(sql: string, ...parameters: Parameter[]): unknown {
    const statement = prepared(sql).raw();
    const row = statement.get(...parameters);
    return Array.isArray(row) ? row[0] : undefined;
  }

  // SQLite neither waits for a lock (see `whenFree`) nor checkpoints by itself (see write-ahead-log.ts).
  // `fullfsync` is what makes a commit durable on macOS.
  db.exec("PRAGMA busy_timeout = 0; PRAGMA wal_autocheckpoint = 0; PRAGMA fullfsync = ON; PRAGMA temp_store = FILE");
  try {
    db.prepare("ATTACH ? AS store").run(uri);
  } catch (error) {
    db.close();
    throw error;
  }

  return {
    exec: (sql: string) => void db.exec(sql),
    /** Returns the number of rows changed. */
    run: (sql: string, ...parameters: Parameter[]) => prepared(sql).run(...parameters).changes,
    value,
    /** What `expression` makes of each row of the query. */
    all: <Row>(expression: string, query: string, ...parameters: Parameter[]): Row[] =>
      JSON.parse(String(value(`SELECT CAST(json_group_array(${expression}) AS BLOB) FROM (${query})`, ...parameters))),
    transaction<Result>(mode: "DEFERRED" | "IMMEDIATE", work: () => Result): Result {
      db.exec(`BEGIN ${mode}`);
      try {
        const result = work();
        db.exec("COMMIT");
        return result;
      } finally {
        // SQLite has already rolled back after some errors, a full disk among them.
        if (db.inTransaction) db.exec("ROLLBACK");
      }
    },
    close() {
      db.exec("DETACH store");
      db.close();
    },
  };
}
