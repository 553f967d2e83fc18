import { readdirSync } from "node:fs";
import { request } from "node:http";
import { basename, join } from "node:path";
import { connectHttp, startHttp } from "@x/server-kit/client";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, startPostgres } from "../../../packages/chain-store/test/postgres-server.js";
import { cli, connect, script, tempFolder } from "./support.js";

const env = { COCONUT_AUTH_TOKEN: "red:red-token, blue:blue-token" };

async function replica(args = [], options = { env }) {
  const root = tempFolder();
  const server = await startHttp({ script, args: [...args, "--project-path", root], ...options });
  onTestFinished(() => server.process.kill("SIGKILL"));
  return { ...server, root };
}

const post = (url, headers, body = '{"jsonrpc":"2.0","id":1,"method":"ping"}') =>
  new Promise((resolve, reject) => {
    const json = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    request(url, { method: "POST", headers: { ...json, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end(body);
  });

test("it binds to loopback, makes up a token, and refuses the rest", async () => {
  const { url, stderr } = await replica(["--max-request-bytes", "2000"], {});
  const authorization = `Bearer ${/Bearer token: (\S+)/.exec(stderr())[1]}`;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await post(url, { authorization })).toBe(200);
  expect(await post(url, {})).toBe(401);
  expect(await post(url, { authorization: "Bearer wrong" })).toBe(401);
  expect(await post(url, { authorization, host: "other.example" })).toBe(403);
  expect(await post(url, { authorization, origin: "https://other.example" })).toBe(403);
  expect(await post(url, { authorization, origin: "null" })).toBe(403);
  expect(await post(url, { authorization }, " ".repeat(2_001))).toBe(413);
  expect((await fetch(new URL("/health", url))).status).toBe(200);
});

test.each([
  [["--host", "0.0.0.0"], /auth token/],
  [["--host", "0.0.0.0", "--auth-token", "short"], /16 characters/],
  [["--host", "0.0.0.0", "--auth-token", "a-long-enough-token"], /--allowed-hosts/],
  [["--auth-token", "one,two"], /name each one's scope/],
  [["--auth-token", "a:same,b:same"], /twice/],
])("an unsafe set-up %j does not start", (args, cause) => {
  expect(cli(["--http", "0", ...args], { timeout: 20_000 })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

test("scopes and projects are apart, a path is only a name, and an export is a resource", async () => {
  const { url } = await replica();
  const [red, blue] = await Promise.all([connectHttp(url, "red-token"), connectHttp(url, "blue-token")]);
  const projectPath = tempFolder();
  const thought = "Raising the connection pool size to 50 did not help";
  const { chainId, savedFiles } = await red.json("CoConuT", { thought, deadEnd: true, projectPath });
  expect(savedFiles).toBeUndefined();
  expect(readdirSync(projectPath)).toEqual([]);

  const retry = (client, projectPath) =>
    client.json("CoConuT", { thought: "Let's enlarge the connection pool", projectPath });
  expect((await retry(red, basename(projectPath))).recalled).toHaveLength(1);
  expect((await retry(red, "../other")).recalled).toBeUndefined();
  expect((await retry(blue, projectPath)).recalled).toBeUndefined();
  await expect(blue.json("CoConuT", { thought: "Mine now", chainId, projectPath })).rejects.toThrow(/chainId/);
  await expect(red.json("CoConuT", { thought: "Whose?", thoughtNumber: 2, projectPath })).rejects.toThrow(/chainId/);

  const { content } = await red.call("CoConuT-Recall", { action: "export", chainId });
  expect((await red.client.readResource(content[1])).contents[0].text).toContain("pool size");
  await expect(blue.client.readResource(content[1])).rejects.toThrow(/chainId/);
});

test("without a database, a scope's directory and project have the files that the stored format names", async () => {
  const { url, root } = await replica();
  await (await connectHttp(url, "red-token")).json("CoConuT", { thought: "Why is login slow?", projectPath: "shop" });
  expect(readdirSync(join(root, "coconut-data"))).toEqual(
    expect.arrayContaining([
      ".gitignore",
      "space-9ae1149acb180290386bf643950e4cc0.db",
      "space-a8bf3387fc7f74ba7a48d72b12341c9c.db",
    ]),
  );
});

describe.runIf(hasPostgres("CoConuT on PostgreSQL"))("on PostgreSQL", () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  const client = async () => connectHttp((await replica(["--database-url", postgres.url])).url, "red-token");

  test("any replica serves any chain, and a retry on another is no loop", async () => {
    const [one, two] = await Promise.all([client(), client()]);
    const { chainId } = await one.json("CoConuT", { thought: "Why is login slow?", projectPath: "shop" });
    const second = { thought: "Profile the hash", thoughtNumber: 2, chainId };
    const reply = await two.json("CoConuT", second);
    expect(reply).toMatchObject({ thoughtHistoryLength: 2, hasCycle: false });
    expect(await one.json("CoConuT", second)).toEqual(reply);
  });

  test("import copies a project's chains once, and the team then recalls them", async () => {
    const { think, project } = await connect();
    const { chainId } = await think("Raising the connection pool size to 50 did not help", { deadEnd: true });
    const args = ["import", project, "--database-url", postgres.url, "--scope", "red"];
    expect(cli(args).stdout).toBe("Copied 1 chain; 0 already there.\n");
    expect(cli(args).stdout).toBe("Copied 0 chains; 1 already there.\n");

    const team = await client();
    const reply = await team.json("CoConuT", { thought: "Let's enlarge the connection pool", projectPath: project });
    expect(reply.recalled).toMatchObject([{ chainId }]);
    const laptop = await connect({ project, args: ["--database-url", postgres.url, "--scope", "red"] });
    expect((await laptop.json("CoConuT-Recall", { action: "list" })).chains).toHaveLength(2);
  });

  test("an outage fails the health check and calls, and heals", async () => {
    const { url } = await replica(["--database-url", postgres.url]);
    const red = await connectHttp(url, "red-token");
    const { chainId } = await red.json("CoConuT", { thought: "Why is login slow?" });
    await postgres.halt("crash");
    expect((await fetch(new URL("/health", url))).status).toBe(503);
    await expect(red.json("CoConuT", { thought: "Profile it", chainId })).rejects.toThrow(/PostgreSQL/);
    const uri = `coconut://chains/${chainId}.md`;
    await expect(red.client.readResource({ uri })).rejects.toMatchObject({ code: -32603 });
    await postgres.restart();
    expect(await red.json("CoConuT", { thought: "Profile it", chainId })).toMatchObject({ thoughtHistoryLength: 2 });
  });
});
