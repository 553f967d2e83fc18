import pLimit, { type LimitFunction } from "p-limit";
import pg from "pg";
import { StoreError } from "../errors.js";
import { checkFormat } from "../format.js";
import { MIGRATE, READ_FORMAT } from "./schema.js";

export const DATABASE_NAME = "The PostgreSQL database";

/** One space may not hold every connection, so that its slow or blocked statements leave some for the others. */
const CONNECTIONS = { all: 10, perSpace: 7 };

/**
 * PgBouncer refuses the timeout as a start-up parameter, and would pass a setting on to its other clients. So it is
 * set only where the server's process is the one that answered the connection. The client's timeout always applies.
 */
const SET_TIMEOUT = "SELECT set_config('statement_timeout', $1, false) WHERE pg_backend_pid() = $2";

export interface PostgresOptions {
  /** How long to wait for a connection, and then for an answer. 10 s by default. */
  timeoutMs?: number;
}

/** A statement with a name is planned once for each connection. That suits those whose best plan is always the same. */
export type Query = <Row extends object>(
  sql: string | { name: string; text: string },
  values?: unknown[],
) => Promise<Row[]>;

/** Connects and migrates on first use, and again after any failure. */
export function openPool(
  url: string,
  { timeoutMs = 10_000 }: PostgresOptions,
): { query: Query; queryFor(space: string): Query; close(): Promise<void> } {
  const password = passwordOf(url);
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  /** Behind a pooler, the next statement may reach a connection that has not prepared it. */
  let isPooled = false;
  const pool = new pg.Pool({
    connectionString: url,
    types,
    max: CONNECTIONS.all,
    connectionTimeoutMillis: timeoutMs,
    // The server stops a slow statement; the client gives up on a server that has gone silent.
    async onConnect(client) {
      const { rowCount } = await client.query(SET_TIMEOUT, [timeoutMs, (client as { processID?: number }).processID]);
      isPooled ||= rowCount === 0;
    },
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

  const query: Query = async (sql, values) => {
    try {
      ready ??= migrate();
      await ready;
      return (await pool.query(isPooled && typeof sql !== "string" ? sql.text : sql, values)).rows;
    } catch (error) {
      ready = undefined;
      throw explain(error, password);
    }
  };

  const busySpaces = new Map<string, { limit: LimitFunction; queries: number }>();

  return {
    query,
    queryFor: (space) => async (sql, values) => {
      const share = busySpaces.get(space) ?? { limit: pLimit(CONNECTIONS.perSpace), queries: 0 };
      busySpaces.set(space, share);
      share.queries++;
      const deadline = performance.now() + timeoutMs;
      try {
        return await share.limit(() => {
          if (performance.now() > deadline) throw explain(new Error("timeout waiting for a connection"), password);
          return query(sql, values);
        });
      } finally {
        if (--share.queries === 0) busySpaces.delete(space);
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
