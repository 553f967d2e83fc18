import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { inspect } from "node:util";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { StoreError } from "../src/index.js";
import { openPostgres } from "../src/postgres/index.js";
import { storeContract } from "./contract.js";
import { add, find, texts } from "./helpers.js";
import { shouting } from "./index-rules.js";
import { POSTGRES_TO_FORMAT_1 } from "./old-formats.js";
import { behindPgBouncer, hasPgBouncer } from "./pgbouncer.js";
import { hasPostgres, type PostgresServer, sql, startPostgres } from "./postgres-server.js";

function connect(url, options) {
  const postgres = openPostgres(url, options);
  onTestFinished(() => postgres.close());
  return postgres;
}

describe.runIf(hasPostgres("the PostgreSQL store's tests"))("PostgreSQL", () => {
  let server: PostgresServer;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server?.stop());

  async function emptySchema(name) {
    await sql(server.url, `CREATE SCHEMA ${name}`);
    return `${server.url}?options=-csearch_path%3D${name}`;
  }

  storeContract(() => connect(server.url).space(randomUUID()));

  test("spaces cannot see or delete each other's logs", async () => {
    const postgres = connect(server.url);
    const [mine, theirs] = [postgres.space("team"), postgres.space("Team")];
    await add(mine, "a", "word mine");
    expect(await theirs.list({ limit: 9 })).toEqual({ logs: [] });
    expect(await theirs.delete("a")).toBe(false);
    await add(theirs, "a", "word theirs");
    expect(await texts(mine, "a")).toEqual(["word mine"]);
    expect(await find(mine, "word theirs")).toEqual(["word mine"]);
  });

  test("replicas may start together on an empty database, and a deletion leaves no row", async () => {
    const url = await emptySchema("together");
    const stores = Array.from({ length: 6 }, () => connect(url).space("s"));
    await Promise.all(stores.map((store, i) => add(store, `log${i}`, "word")));
    expect(await find(stores[0], "word")).toHaveLength(6);
    await Promise.all(stores.map((store, i) => store.delete(`log${i}`)));
    expect(await sql(url, "SELECT seq FROM chain_store_entries UNION SELECT seq FROM chain_store_postings")).toEqual(
      [],
    );
  });

  test("a rebuild reaches a log behind thousands of newer ones", async () => {
    const url = await emptySchema("many");
    const store = connect(url).space("s");
    await add(store, "a", "word");
    await sql(
      url,
      `INSERT INTO chain_store_logs
       SELECT md5(n::text)::uuid, space, n, 0, kind, status, summary, created_at, updated_at + n, 0, format
       FROM generate_series(1, 9000) AS n, chain_store_logs`,
    );
    expect(await store.reindex(shouting())).toBe(1);
  });

  test("a newer format is refused, also by a replica that is already running", async () => {
    const url = await emptySchema("newer");
    const running = connect(url).space("s");
    await add(running, "a", "one");
    await sql(url, "UPDATE chain_store_format SET version = 4");
    await expect(add(running, "a", "two")).rejects.toThrow("newer format 4");
    await expect(connect(url).ping()).rejects.toThrow("newer format 4");
    expect(await sql(url, "SELECT data FROM chain_store_entries")).toEqual([{ data: '"one"' }]);
  });

  test("tables of format 1 gain the later ones in their own schema", async () => {
    const url = await emptySchema("earlier");
    await add(connect(url).space("s"), "a", "one");
    await sql(url, POSTGRES_TO_FORMAT_1);
    await sql(server.url, "CREATE SCHEMA ahead");
    const store = connect(url.replace("earlier", "ahead,earlier")).space("s");
    expect(await find(store.withRules(shouting()), "ONE")).toEqual(["one"]);
    await sql(url, "DELETE FROM chain_store_logs");
    expect(
      await sql(url, "SELECT seq FROM chain_store_postings UNION SELECT version FROM chain_store_indexed"),
    ).toEqual([]);
  });

  /** Holds the row of every log until the test ends, or the result is called. */
  async function lockLogs(url) {
    const client = new pg.Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    await client.query("BEGIN; SELECT FROM chain_store_logs FOR UPDATE");
    return () => client.query("ROLLBACK");
  }
  const waiting = async () => (await sql(server.url, "SELECT FROM pg_locks WHERE NOT granted")).length;

  test("a space whose statements are blocked leaves connections for the others", async () => {
    const url = await emptySchema("blocked");
    const postgres = connect(url);
    const logs = Array.from({ length: 30 }, (_, i) => `log${i}`);
    await Promise.all(logs.map((id) => add(postgres.space("busy"), id, "one")));
    const release = await lockLogs(url);
    const blocked = logs.map((id) => postgres.space("busy").delete(id));
    await vi.waitFor(async () => expect(await waiting()).toBeGreaterThan(5), { timeout: 5_000 });
    await postgres.ping();
    expect(await add(postgres.space("other"), "a", "one")).toBe(1);
    await release();
    expect(await Promise.all(blocked)).not.toContain(false);
  });

  test("the server stops a statement that the client has given up on", async () => {
    const url = await emptySchema("slow");
    await add(connect(url).space("s"), "a", "one");
    await lockLogs(url);
    await expect(connect(url, { timeoutMs: 1_000 }).space("s").delete("a")).rejects.toThrow(/unavailable.*timeout/);
    await vi.waitFor(async () => expect(await waiting()).toBe(0), { timeout: 5_000 });
  });

  test
    .runIf(hasPgBouncer("the store's PgBouncer tests"))
    .each(["", "pool_mode = transaction", "pool_mode = statement"])(
    "it works behind PgBouncer with its defaults and %j, and leaves no setting to other clients",
    async (settings) => {
      const database = `d${randomUUID().slice(0, 8)}`;
      await sql(server.url, `CREATE DATABASE ${database}`);
      const url = await behindPgBouncer(server.url.replace(/\w+$/, database), settings);
      const stores = Array.from({ length: 4 }, () => connect(url).space("s"));
      await Promise.all(stores.map((store, i) => add(store, `log${i}`, "word")));
      expect(await find(stores[0].withRules(shouting()), "WORD")).toHaveLength(4);
      expect(await stores[1].delete("log0")).toBe(true);
      expect(await sql(url, "SHOW statement_timeout")).toEqual([{ statement_timeout: "0" }]);
    },
  );

  test("a wrong password is reported and not shown", async () => {
    const wrong = Object.assign(new URL(server.url), { password: "hunter2" });
    const error = await connect(wrong.href)
      .ping()
      .catch((error) => error);
    expect(error.message).toMatch(/refused.*password authentication failed/);
    expect(inspect(error)).not.toContain("hunter2");
  });

  test("an outage is a clear error, loses nothing and heals by itself", async () => {
    const store = connect(server.url).space("outage");
    await add(store, "a", "before");
    await server.halt("crash");
    const startedInOutage = connect(server.url);
    await expect(add(store, "a", "during")).rejects.toThrow("PostgreSQL is unavailable");
    await expect(startedInOutage.ping()).rejects.toThrow(StoreError);
    await server.restart();
    await vi.waitFor(() => startedInOutage.ping());
    await add(store, "a", "after");
    expect(await texts(store, "a")).toEqual(["before", "after"]);
  });
});

test("a server that never answers is given up on", async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  onTestFinished(() => silent.close());
  await once(silent, "listening");
  const postgres = connect(`postgres://u:p4ss@127.0.0.1:${silent.address().port}/db`, { timeoutMs: 50 });
  await expect(postgres.ping()).rejects.toThrow(/unavailable.*timeout/);
});

test.each([
  "hunter2",
  "mysql://u:hunter2@127.0.0.1/db",
  "postgres://u:hunter2@127.0.0.1:port/db",
  "postgres://u:12/hunter2@127.0.0.1/db",
  "postgres://u:a#hunter2@127.0.0.1/db",
])("the malformed URL %s is refused without being quoted", (url) => {
  expect(() => openPostgres(url)).toThrow(/^The database URL is not valid(?!.*hunter2)/);
});
