import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { connectStdio } from "@x/server-kit/client";
import { expect, onTestFinished, test } from "vitest";
import { connect, homeAt, script, tempFolder } from "./support.js";

async function start({ env = {}, home = tempFolder(), ...options } = {}) {
  const server = await connectStdio({ script, cwd: home, env: { ...homeAt(home), ...env }, ...options });
  onTestFinished(() => server.close());
  return server;
}

const storedAt = async (server, more = {}) =>
  (await server.json("CoConuT", { thought: `Task ${Math.random()}`, thoughtNumber: 1, ...more })).savedFiles[0]
    .filePath;

const databaseOf = (project) => join(project, "coconut-data", "chains.db");

test("the project is the flag, then the variable, the single root and the repository", async () => {
  const [flag, variable, root, repository] = Array.from({ length: 4 }, tempFolder);
  const cwd = join(repository, "src");
  mkdirSync(cwd);
  mkdirSync(join(repository, ".git"));
  const roots = [pathToFileURL(root).href];
  const env = { CLAUDE_PROJECT_DIR: variable };
  expect(await storedAt(await start({ cwd, roots, env, args: ["--project-path", flag] }))).toBe(databaseOf(flag));
  expect(await storedAt(await start({ cwd, roots, env }))).toBe(databaseOf(variable));
  expect(await storedAt(await start({ cwd, roots }))).toBe(databaseOf(root));
  expect(await storedAt(await start({ cwd, roots: [...roots, pathToFileURL(flag).href] }))).toBe(
    databaseOf(repository),
  );
  expect(readFileSync(join(root, "coconut-data", ".gitignore"), "utf8")).toBe("*\n");
});

test("projectPath is remembered, and a bad one is refused and forgotten", async () => {
  const server = await connect();
  const named = tempFolder();
  await storedAt(server, { projectPath: named });
  writeFileSync(join(named, "file"), "");
  await expect(storedAt(server, { projectPath: "src" })).rejects.toThrow(/projectPath.*relative/);
  await expect(storedAt(server, { projectPath: join(named, "missing") })).rejects.toThrow(/no existing folder/);
  await expect(storedAt(server, { projectPath: join(named, "file") })).rejects.toThrow(/no existing folder/);
  const blocked = tempFolder();
  writeFileSync(join(blocked, "coconut-data"), "");
  await expect(storedAt(server, { projectPath: blocked })).rejects.toThrow(/not writable/);
  expect(await storedAt(server)).toBe(databaseOf(named));
});

test("a chainId finds its chain after another caller has named another project", async () => {
  const { think } = await connect();
  const damaged = tempFolder();
  mkdirSync(join(damaged, "coconut-data"));
  writeFileSync(databaseOf(damaged), "This is no database. ".repeat(100));
  await expect(think("Name the release", { projectPath: damaged })).rejects.toThrow(/chains\.db/);
  const { chainId } = await think("Why is login slow?", { projectPath: tempFolder() });
  await think("Pick a font", { projectPath: tempFolder() });
  expect(await think("Profile it", { chainId })).toMatchObject({ chainId, thoughtHistoryLength: 2 });
});

test("with no project, the user's data folder recalls, searches and lists nothing", async () => {
  const home = tempFolder();
  mkdirSync(join(home, ".git"));
  const server = await start({ home });
  const first = await server.json("CoConuT", {
    thought: "Raising the connection pool size did not help",
    deadEnd: true,
  });
  expect(first.savedFiles[0].filePath).not.toBe(databaseOf(home));
  const next = await server.json("CoConuT", { thought: "Let's enlarge the connection pool", thoughtNumber: 1 });
  expect(next.recalled).toBeUndefined();
  await expect(server.json("CoConuT-Recall", { action: "search", query: "pool" })).rejects.toThrow(/projectPath/);
  expect((await server.client.listResources()).resources).toEqual([]);
  expect(await server.json("CoConuT-Recall", { action: "resume", chainId: first.chainId })).toHaveProperty("goal");
});

test("a client that only lists leaves no trace", async () => {
  const { client, project } = await connect();
  await client.listTools();
  await client.listResources();
  expect(readdirSync(project)).toEqual([]);
});
