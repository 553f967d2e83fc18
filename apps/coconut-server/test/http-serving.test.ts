import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createConnection } from "node:net";
import { join } from "node:path";
import { connectHttp, startHttp } from "@x/server-kit/client";
import Database from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { behindPgBouncer, hasPgBouncer } from "../../../packages/chain-store/test/pgbouncer.js";
import { hasPostgres, startPostgres } from "../../../packages/chain-store/test/postgres-server.js";
import { homeAt, script, tempFolder } from "./support.js";

async function serve(...args) {
  const root = tempFolder();
  const env = { ...homeAt(root), COCONUT_AUTH_TOKEN: "red:red-token,blue:blue-token" };
  const server = await startHttp({ script, args: [...args, "--project-path", root, "--log-level", "debug"], env });
  onTestFinished(() => server.process.kill("SIGKILL"));
  const [red, blue] = await Promise.all(["red", "blue"].map((scope) => connectHttp(server.url, `${scope}-token`)));
  const health = async () => (await fetch(new URL("/health", server.url))).status;
  const started = (calls) => vi.waitUntil(() => server.stderr().split("CoConuT called").length > calls, 20_000);
  return { ...server, root, red, blue, health, started };
}

const think = (client, thought, more = {}) => client.json("CoConuT", { thought, ...more });

/** Takes the write lock of every database that the server has made so far. */
function lockFiles(root) {
  const folder = join(root, "coconut-data");
  const names = readdirSync(folder).filter((name) => name.endsWith(".db"));
  const holders = names.map((name) => new Database(join(folder, name)));
  for (const db of holders) db.exec("BEGIN IMMEDIATE");
  return () => holders.map((db) => db.exec("ROLLBACK"));
}

describe("other scopes and /health are served", () => {
  test("while one scope's files are locked", async () => {
    const { root, red, blue, health, started } = await serve();
    const { chainId } = await think(red, "Why is login slow?");
    const unlock = lockFiles(root);
    const waiting = think(red, "Profile the hash", { chainId });
    await started(2);
    const others = Promise.all([health(), think(blue, "Why is search slow?")]);
    expect(await Promise.race([waiting, others])).toMatchObject([200, { thoughtNumber: 1 }]);
    unlock();
    expect(await waiting).toMatchObject({ thoughtNumber: 2 });
  });

  const han = (seed) =>
    Array.from({ length: 32_000 }, (_, i) => String.fromCharCode(0x4e00 + ((i * i * 31 + i * seed) % 20_011)));
  const algebra = (seed) => Array.from({ length: 900 }, (_, i) => `(x+y+z+${i})^${20 + seed} = (x+y+${i})^24. `);

  test.each([
    ["Han characters", han],
    ["algebra", algebra],
  ])("well before one scope's burst of the longest thoughts, of %s, is through", async (_, pieces) => {
    const { red, blue, health, started } = await serve();
    const [{ chainId }] = await Promise.all([think(red, "Why is login slow?"), think(blue, "Why is it slow?")]);
    // Each call opens a connection, so the others' connections are the last in the queue.
    const burst = Array.from({ length: 40 }, (_, i) => think(red, pieces(i >> 1).join(""), { chainId }));
    let answered = 0;
    for (const call of burst) call.then(() => answered++).catch(() => {});
    await started(2);
    const others = await Promise.all([health(), think(blue, "Why is search slow?")]);
    expect(others).toMatchObject([200, { thoughtNumber: 1 }]);
    expect(answered).toBeLessThan(30);
  });
});

test.skipIf(process.platform === "win32")(
  "SIGTERM waits for a call, and not for silent or stalled sockets",
  async () => {
    const server = await serve();
    const { chainId } = await think(server.red, "Why is login slow?");
    const head = "POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer red-token\r\n";
    const json = "Accept: application/json, text/event-stream\r\nContent-Type: application/json\r\n";
    for (const sent of ["", head, `${head}${json}Content-Length: 99\r\n\r\n{`]) {
      const socket = createConnection(Number(new URL(server.url).port), "127.0.0.1").on("error", () => {});
      onTestFinished(() => socket.destroy());
      await once(socket, "connect");
      socket.write(sent);
    }
    const unlock = lockFiles(server.root);
    const call = think(server.red, "Profile the hash", { chainId });
    await server.started(2);
    const exit = once(server.process, "exit");
    server.process.kill("SIGTERM");
    await vi.waitUntil(() => server.stderr().includes("in flight"), 20_000);
    unlock();
    expect(await call).toMatchObject({ thoughtNumber: 2 });
    // Waiting for the sockets would take a minute, which is past this test's time limit.
    expect(await exit).toEqual([0, null]);
  },
);

test("a missing resource is -32002, and a bad cursor is -32602", async () => {
  const { red, blue } = await serve();
  const { chainId } = await think(red, "Why is login slow?");
  for (const uri of [`coconut://chains/${chainId}.md`, "coconut://chains/none.md", "coconut://other"]) {
    await expect(blue.client.readResource({ uri })).rejects.toMatchObject({ code: -32002, data: { uri } });
  }
  for (const list of ["listResources", "listResourceTemplates", "listTools", "listPrompts"]) {
    await expect(red.client[list]({ cursor: "nonsense" })).rejects.toMatchObject({ code: -32602 });
  }
});

test.runIf(hasPostgres("CoConuT behind PgBouncer") && hasPgBouncer("CoConuT behind PgBouncer"))(
  "it serves from PostgreSQL behind PgBouncer with its defaults",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const { red, health } = await serve("--database-url", await behindPgBouncer(postgres.url));
    expect(await health()).toBe(200);
    const { chainId } = await think(red, "Raising the connection pool size to 50 did not help", { deadEnd: true });
    const { results } = await red.json("CoConuT-Recall", { action: "search", query: "pool" });
    expect(results).toMatchObject([{ chainId }]);
  },
);
