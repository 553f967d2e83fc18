import { randomUUID } from "node:crypto";
import { readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { openPostgres } from "@x/chain-store/postgres";
import { createReasoner } from "@x/coconut-core";
import { projectFiles } from "@x/coconut-core/project";
import { connectHttp, startHttp } from "@x/server-kit/client";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, sql, startPostgres } from "../../../packages/chain-store/test/postgres-server.js";
import { DEAD_END, databaseOf, fail, git, remindedOf, repository, start, worktreeOf } from "./repositories.js";
import { cli, script } from "./support.js";

describe.runIf(hasPostgres("Projects in a shared database"))("in a shared database", () => {
  let postgres;
  let replica;
  let scope: string;
  let args: string[];
  /** Each test has a scope of its own on one replica, and the scope's name is its token. */
  const scopes = Array.from({ length: 30 }, () => randomUUID());
  beforeAll(async () => {
    postgres = await startPostgres();
    const env = { COCONUT_AUTH_TOKEN: scopes.map((name) => `${name}:${name}`).join() };
    replica = await startHttp({ script, args: ["--database-url", postgres.url], env });
  });
  afterAll(() => {
    replica?.process.kill("SIGKILL");
    return postgres.stop();
  });
  beforeEach(() => {
    scope = scopes.pop();
    args = ["--database-url", postgres.url, "--scope", scope];
  });

  const overHttp = () => connectHttp(replica.url, scope);

  function space(...name) {
    const database = openPostgres(postgres.url);
    onTestFinished(() => database.close());
    return database.space(JSON.stringify(["coconut", scope, ...name]));
  }

  const storeUnder = async (name) =>
    (await createReasoner({ store: space(name) }).think({ thought: DEAD_END, deadEnd: true })).chainId;

  test.each(["stdio", "HTTP"])("clones share a memory and namesakes do not, over %s", async (transport) => {
    const server = await (transport === "HTTP" ? overHttp() : start({ args }));
    const projectPath = repository("api", "https://ann:s3cret@git.example/client-a/api.git");
    const { chainId } = await fail(server, { projectPath });
    const clone = repository("backend", "git@git.example:client-a/api");
    for (const path of [clone, worktreeOf(clone), join(clone, "src")]) {
      expect(await remindedOf(server, { projectPath: path })).toEqual([chainId]);
    }
    for (const path of [repository("api", "git@git.example:client-b/api"), repository("api")]) {
      expect(await remindedOf(server, { projectPath: path })).toEqual([]);
    }
    const directory = space();
    const { logs } = await directory.list({ limit: 100 });
    expect(JSON.stringify([logs, await Promise.all(logs.map(({ id }) => directory.read(id)))])).not.toContain("s3cret");
  });

  test("a remote caller reaches a repository by its URL, and its own paths stay apart", async () => {
    const { chainId } = await fail(await start({ args, cwd: repository("api", "git@git.example:client-a/api.git") }));
    const team = await overHttp();
    expect(await remindedOf(team, { projectPath: "https://git.example/client-a/api" })).toEqual([chainId]);
    const own = await fail(team, { projectPath: "/elsewhere/clientA/api" });
    expect(await remindedOf(team, { projectPath: "/elsewhere/clientA/api" })).toEqual([own.chainId]);
    expect(await remindedOf(team, { projectPath: "/elsewhere/clientB/api" })).toEqual([]);
  });

  test("what is stored under a folder's name goes to the first repository that asks, and no other", async () => {
    const chainId = await storeUnder("api");
    const projectPath = repository("api", "git@git.example:client-a/api.git");
    const server = await start({ args, cwd: worktreeOf(projectPath) });
    expect(await remindedOf(server)).toEqual([chainId]);
    expect(await server.json("CoConuT", { thought: "Profile it", chainId })).toMatchObject({ thoughtNumber: 2 });

    const team = await overHttp();
    expect(await remindedOf(team, { projectPath: "https://git.example/client-b/api" })).toEqual([]);
    const later = await team.json("CoConuT", { thought: "Pick a font", projectPath });
    expect(await remindedOf(team, { chainId: later.chainId, thoughtNumber: 2 })).toEqual([chainId]);
  });

  test("what is stored under a worktree's name outlives the worktree", async () => {
    const chainId = await storeUnder("feature");
    const main = repository();
    const worktree = worktreeOf(main);
    expect(await remindedOf(await start({ args, cwd: main }))).toEqual([chainId]);
    git(main, "worktree", "remove", worktree);
    expect(cli(["list", ...args], { cwd: main }).stdout).toContain(chainId);
  });

  test("a bare name stays with a repository that only read it, when that gets a remote", async () => {
    const chainId = await storeUnder("api");
    const cwd = repository("api");
    expect(cli(["list", ...args], { cwd }).stdout).toContain(chainId);
    git(cwd, "remote", "add", "origin", "git@git.example:acme/api.git");
    expect(cli(["list", ...args], { cwd }).stdout).toContain(chainId);
  });

  test("migrating a chain takes its secrets out of the project's own files", async () => {
    const [chainId, text] = ["oldchainaaaa", "Use postgres://app:tr0ub4dor9x@db/shop"];
    const entries = [{ data: { type: "thought", number: 1, branch: "main", text } }];
    const label = { kind: "chain", status: "open", summary: { goal: text } };
    await space("api").append(chainId, { expectedVersion: 0, entries, label });
    await sql(postgres.url, `UPDATE chain_store_logs SET format = 1 WHERE id = '${chainId}'`);
    const cwd = repository("api");
    const record = await projectFiles(cwd).write(chainId, "md", text);
    expect(cli(["list", ...args], { cwd }).stdout).toContain(chainId);
    expect(readFileSync(record, "utf8")).toBe("Use postgres://app:[REDACTED]@db/shop");
  });

  test("a repository keeps its memory when it is renamed and gets a remote", async () => {
    const folder = repository();
    const server = await start({ args });
    const { chainId } = await fail(server, { projectPath: folder });
    renameSync(folder, `${folder}-2`);
    git(`${folder}-2`, "remote", "add", "origin", "git@git.example:acme/shop.git");
    expect(await remindedOf(server, { projectPath: `${folder}-2` })).toEqual([chainId]);
  });

  test("a Bitbucket Server repository has one name over https and ssh", async () => {
    const team = await overHttp();
    const { chainId } = await fail(team, { projectPath: "https://git.example/scm/shop/api.git" });
    expect(await remindedOf(team, { projectPath: "ssh://git@git.example:7999/shop/api.git" })).toEqual([chainId]);
  });

  test("the directory of format 2 leads to its chain by id, by remote, by folder name and by checkout", async () => {
    const checkout = repository("renamed", "git@git.example:acme/moved.git");
    const { ino, birthtimeNs } = statSync(join(checkout, ".git"), { bigint: true });
    const fixture = readFileSync(new URL("format-2.json", import.meta.url), "utf8");
    // A checkout's id is of the disk that it is on.
    const logs = JSON.parse(fixture.replace(/folder:\d+\/\d+/, `folder:${ino}/${birthtimeNs}`));
    for (const { project, id, label, entries } of logs) {
      await space(...project).append(id, { expectedVersion: 0, label, entries });
    }
    const chainId = logs.at(-1).id;

    const team = await overHttp();
    const { text } = await team.call("CoConuT-Recall", { action: "resume", chainId });
    expect(text).toContain(DEAD_END);
    for (const projectPath of ["https://git.example/acme/api", "api", ...(birthtimeNs ? [checkout] : [])]) {
      expect(await remindedOf(team, { projectPath })).toEqual([chainId]);
    }
  });

  test("delete names the local copy that import would bring back", async () => {
    const cwd = repository();
    const { chainId } = await fail(await start({ cwd }));
    const run = (...command) => cli(command, { cwd }).stdout;
    expect(run("import", ...args)).toContain("Copied 1 chain");
    expect(run("delete", chainId, ...args)).toContain(databaseOf(cwd));
    expect(run("delete", chainId)).toBe(`Deleted ${chainId}.\n`);
    expect(run("import", ...args)).toContain("Copied 0 chains");
  });

  test("import does not copy again what it once put under the folder's name", async () => {
    const cwd = repository();
    await fail(await start({ cwd }));
    cli(["import", ...args, "--project-name", "api"], { cwd });
    expect(cli(["import", ...args], { cwd }).stdout).toBe("Copied 0 chains; 1 already there.\n");
  });
});
