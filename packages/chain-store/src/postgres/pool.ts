import pg from "pg";
import { StoreError } from "../errors.js";
import { checkFormat } from "../format.js";
import { MIGRATE, READ_FORMAT } from "./schema.js";

export const DATABASE_NAME = "The PostgreSQL database";

export interface PostgresOptions {
  /** How long to wait for a connection, and then for an answer. 10 s by default. */
  timeoutMs?: number;
}

export type Query = <Row extends object>(sql: string, values?: unknown[]) => Promise<Row[]>;

/** Connects and migrates on first use, and again after any failure. */
export function openPool(
  url: string,
  { timeoutMs = 10_000 }: PostgresOptions,
): { query: Query; close(): Promise<void> } {
  const password = passwordOf(url);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: timeoutMs,
    // The server stops a slow statement; the client gives up on a server that has gone silent.
    statement_timeout: timeoutMs,
    query_timeout: timeoutMs,
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // The pool has already dropped the idle connection that failed. With no listener the process would crash.
  pool.on("error", () => {});
  let ready: Promise<void> | undefined;

  async function migrate(): Promise<void> {
    await pool.query(MIGRATE);
    checkFormat((await pool.query(READ_FORMAT)).rows[0]?.version, DATABASE_NAME);
  }

  return {
    async query(sql, values) {
      try {
        ready ??= migrate();
        await ready;
        return (await pool.query(sql, values)).rows;
      } catch (error) {
        ready = undefined;
        throw explain(error, password);
      }
    },
    close: async () => (pool.ending ? undefined : pool.end()),
  };
}

/** An unescaped "/", "?" or "#" in a password moves the rest of it into parts of the URL that errors quote. */
function passwordOf(url: string): string | undefined {
  const hasStrayDelimiter = /^[^/]*\/\/[^/?#@]*:[^/?#@]*[/?#][^=]*@/.test(url);
  if (/^postgres(ql)?:\/\//i.test(url) && !hasStrayDelimiter) {
    try {
      return new pg.Client({ connectionString: url }).password;
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof URIError)) throw explain(error, undefined);
    }
  }
  throw new StoreError(
    "The database URL is not valid. Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded.",
  );
}

/** SQLSTATE classes that pass by themselves: connection, rollback, resources, operator intervention. */
const TRANSIENT = /^(08|40|53|57)/;

/** The driver's error is not kept as the cause, because it can hold the connection's settings. */
function explain(error: unknown, password: string | undefined): StoreError {
  if (error instanceof StoreError) return error;
  const { message, code = "" } = error as NodeJS.ErrnoException;
  const reason = password ? (message || code).replaceAll(password, "***") : message || code;
  return new StoreError(
    error instanceof pg.DatabaseError && !TRANSIENT.test(code)
      ? `PostgreSQL refused the request (${reason}). Check the database URL and the user's rights.`
      : `PostgreSQL is unavailable (${reason}). Retry shortly; if this lasts, check the server and the database URL.`,
  );
}
