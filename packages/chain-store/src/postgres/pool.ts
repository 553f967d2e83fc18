import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import pg from "pg";
import { checkFormat } from "../backend.js";
import { StoreError } from "../errors.js";
import { MIGRATE, READ_FORMAT } from "./schema.js";

export const DATABASE_NAME = "The PostgreSQL database";

/** One space may not hold every connection, so that its slow or blocked statements leave some for the others. */
const CONNECTIONS = { all: 10, perSpace: 7 };
/** How many spaces' shares are kept. The one that is forgotten has been asked nothing for longest. */
const MAX_SPACES = 1_000;
/** Keeps one answer within a few megabytes, unless its logs are long. */
const MAX_QUESTIONS = 50;

/**
 * PgBouncer refuses the timeout as a start-up parameter, and would pass a setting on to its other clients. So it is
 * set only where the server's process is the one that answered the connection. The client's timeout always applies.
 */
const SET_TIMEOUT = "SELECT set_config('statement_timeout', $1, false) WHERE pg_backend_pid() = $2";

/** A statement with a name is planned once for each connection. That suits those whose best plan is always the same. */
export type Query = <Row extends object>(
  sql: string | { name: string; text: string },
  values?: unknown[],
) => Promise<Row[]>;

/** Connects and migrates on first use, and again after any failure. */
export function openPool(url: string, timeoutMs: number) {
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

  const shares = new LRUCache<string, LimitFunction>({
    max: MAX_SPACES,
    memoMethod: () => pLimit(CONNECTIONS.perSpace),
  });

  function queryFor(space: string): Query {
    return (sql, values) => {
      const deadline = performance.now() + timeoutMs;
      return shares.memo(space)(() => {
        if (performance.now() > deadline) throw explain(new Error("timeout waiting for a connection"), password);
        return query(sql, values);
      });
    };
  }

  return { query, queryFor, close: async () => (pool.ending ? undefined : pool.end()) };
}

/**
 * A round trip costs both sides more than a look-up does. So the questions that come in one turn of the event
 * loop, or while one statement runs, go together in the next. None is answered from before it was asked.
 */
export function batched<Question, Answer>(answerAll: (questions: Question[]) => Promise<Answer[]>) {
  const inTurn = pLimit(1);
  let waiting: { questions: Question[]; answers: Promise<Answer[]> } | undefined;

  return async (question: Question): Promise<Answer> => {
    if (!waiting || waiting.questions.length === MAX_QUESTIONS) {
      const questions: Question[] = [];
      const answers = inTurn(async () => {
        await nextTurn();
        if (waiting?.questions === questions) waiting = undefined;
        return answerAll(questions);
      });
      waiting = { questions, answers };
    }
    const place = waiting.questions.push(question) - 1;
    return (await waiting.answers)[place] as Answer;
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
