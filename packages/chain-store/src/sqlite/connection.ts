import Database from "libsql";
import { hasCode } from "./errors.js";

/** How long to wait for another process's write. The longest is a deletion, which takes seconds at a million entries. */
const BUSY_TIMEOUT_MS = 30_000;

/** libsql aborts the process when it is given a boolean or undefined. */
type Parameter = string | number;

export interface Connection {
  exec(sql: string): void;
  /** Returns the number of rows changed. */
  run(sql: string, ...parameters: Parameter[]): number;
  /** The first column of the first row. */
  value(sql: string, ...parameters: Parameter[]): unknown;
  /** Parses the JSON that a query builds as its one value. */
  json<Value>(sql: string, ...parameters: Parameter[]): Value;
  transaction<Result>(mode: "DEFERRED" | "IMMEDIATE", work: () => Result): Result;
  close(): void;
}

/**
 * Opens the database at a `file:` URI as the schema `store`, keeping clear of three faults of libsql 0.5:
 * - `close` leaves the file open until every statement is garbage-collected. DETACH closes it at once.
 * - `all` and `iterate` hold about 1 KB of native memory for each call. So queries return one row, of JSON.
 * - Text that is not UTF-8, as in a damaged file, aborts the process. So that JSON is fetched as bytes.
 */
export function connect(uri: string): Connection {
  const db = new Database(":memory:");
  const statements = new Map<string, Database.Statement<Parameter[]>>();

  function prepared(sql: string) {
    const statement = statements.get(sql) ?? db.prepare<Parameter[]>(sql);
    statements.set(sql, statement);
    return statement;
  }

  const value: Connection["value"] = (sql, ...parameters) =>
    (
      prepared(sql)
        .raw()
        .get(...parameters) as unknown[] | undefined
    )?.[0];

  db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA temp_store = FILE`);
  db.prepare("ATTACH ? AS store").run(uri);

  return {
    exec: (sql) => db.exec(sql),
    run: (sql, ...parameters) => prepared(sql).run(...parameters).changes,
    value,
    json: (sql, ...parameters) => JSON.parse(String(value(`SELECT CAST((${sql}) AS BLOB)`, ...parameters))),
    transaction(mode, work) {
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

const RETRY_PAUSE_MS = 2;

/** SQLite does not wait for the locks that a checkpoint and a change of journal take. This does. */
export function whenFree(work: () => void): void {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      work();
      return;
    } catch (error) {
      if (!hasCode(error, /BUSY/) || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_PAUSE_MS);
    }
  }
}

/** Moves all of the write-ahead log into the database, and empties it. */
export function checkpoint(db: Connection): void {
  whenFree(() => {
    const isBusy = db.value("PRAGMA store.wal_checkpoint(TRUNCATE)") === 1;
    if (isBusy) throw new Database.SqliteError("another process keeps reading it", "SQLITE_BUSY");
  });
}
