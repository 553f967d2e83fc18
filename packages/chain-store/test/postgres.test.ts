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
import { hasPostgres, type PostgresServer, startPostgres } from "./postgres-server.js";

function connect(url, options) {
  const postgres = openPostgres(url, options);
  onTestFinished(() => postgres.close());
  return postgres;
}

async function sql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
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

  test("a newer format is refused, also by a replica that is already running", async () => {
    const url = await emptySchema("newer");
    const running = connect(url).space("s");
    await add(running, "a", "one");
    await sql(url, "UPDATE chain_store_format SET version = 2");
    await expect(add(running, "a", "two")).rejects.toThrow("newer format 2");
    await expect(connect(url).ping()).rejects.toThrow("newer format 2");
    expect(await sql(url, "SELECT data FROM chain_store_entries")).toEqual([{ data: '"one"' }]);
  });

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
