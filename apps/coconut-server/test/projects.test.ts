import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { databaseOf, start } from "./repositories.js";
import { cli, connect, sharedServer, tempFolder } from "./support.js";

const inNewProject = sharedServer();

const storedAt = async (server, more = {}) =>
  (await server.json("CoConuT", { thought: `Task ${Math.random()}`, thoughtNumber: 1, ...more })).savedFiles[0]
    .filePath;

test("the project is the flag, then the variable, the single root and the repository", async () => {
  const [flag, variable, root, repository] = Array.from({ length: 4 }, tempFolder);
  const cwd = join(repository, "src");
  mkdirSync(cwd);
  mkdirSync(join(repository, ".git"));
  const roots = [pathToFileURL(root).href];
  const env = { CLAUDE_PROJECT_DIR: variable };
  const launches = [
    { roots, env, args: ["--project-path", flag] },
    { roots, env },
    { roots },
    { roots: [...roots, pathToFileURL(flag).href] },
  ];
  const stored = await Promise.all(launches.map(async (launch) => storedAt(await start({ cwd, ...launch }))));
  expect(stored).toEqual([flag, variable, root, repository].map(databaseOf));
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
  const { client, project, stderr } = await connect({ args: ["--log-level", "debug"] });
  await client.listTools();
  await vi.waitFor(() => expect(stderr()).toContain("The engine is warm"), { timeout: 20_000 });
  await client.listResources();
  expect(readdirSync(project)).toEqual([]);
});

test("a working directory with coconut-data and no repository is the project, for server and commands", async () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, "coconut-data"));
  expect(await storedAt(await start({ cwd }))).toBe(databaseOf(cwd));
  expect(cli(["list"], { cwd }).stdout).toContain("Task");
});

test.each([
  ["CoConuT-Recall", "search"],
  ["CoConuT-Recall", "list"],
  ["CoConuT-Recall", "dead-ends"],
  ["CoConuT-Recall", "export"],
  ["CoConuT-Recall", "resume"],
  ["CoConuT-Branch", "list"],
])("%s %s in another project moves no later write", async (tool, action) => {
  const { think, server } = inNewProject();
  const projectPath = tempFolder();
  const other = await think("Pick a font", { projectPath });
  const { chainId } = await think("Why is login slow?");
  await server.json(tool, {
    action,
    projectPath,
    chainId: other.chainId,
    ...(action === "search" && { query: "font" }),
  });
  expect(await server.json("CoConuT", { thought: "Profile it" })).toMatchObject({ chainId, thoughtNumber: 2 });
});

test("a resume that comes before any thought says where the work goes on", async () => {
  const { think, project, close } = await connect();
  const { chainId } = await think("Why is login slow?");
  await close();
  const server = await start();
  await server.json("CoConuT-Recall", { action: "resume", projectPath: project });
  expect(await server.json("CoConuT", { thought: "Profile it" })).toMatchObject({ chainId });
});

test("when the roots change, a new chain uses the new one, and an open chain stays where it is", async () => {
  const [first, second, third] = Array.from({ length: 3 }, tempFolder);
  const roots = [pathToFileURL(first).href];
  const server = await start({ roots });
  const open = (...folders) => {
    roots.splice(0, roots.length, ...folders.map((folder) => pathToFileURL(folder).href));
    return server.client.sendRootsListChanged();
  };
  const { chainId } = await server.json("CoConuT", { thought: "Why is login slow?" });
  await open(second);
  expect(await server.json("CoConuT", { thought: "Profile it", thoughtNumber: 2 })).toMatchObject({ chainId });
  expect(await storedAt(server)).toBe(databaseOf(second));
  await open(third, second);
  expect(await storedAt(server)).toBe(databaseOf(second));
});

const unexpanded = (name) => `$\{${name}}`;

test.each([
  ["CLAUDE_PROJECT_DIR", { env: { CLAUDE_PROJECT_DIR: unexpanded("workspaceFolder") } }, {}],
  ["projectPath", {}, { projectPath: `${unexpanded("CLAUDE_PROJECT_DIR")}/api` }],
  ["projectPath", {}, { projectPath: "%CD%" }],
  ["root", { roots: ["file:///no/such/folder"] }, {}],
  ["root", { roots: ["file://another-machine/work"] }, {}],
])("a %s that names no folder is passed over, with a notice: %#", async (source, options, more) => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, ".git"));
  const reply = await (await start({ cwd, ...options })).json("CoConuT", { thought: "Why is login slow?", ...more });
  expect(reply.message).toMatch(new RegExp(`${source}.* passed over`));
  expect(reply.savedFiles[0].filePath).toBe(databaseOf(cwd));
  expect(readdirSync(cwd).sort()).toEqual([".git", "coconut-data"]);
});

test.skipIf(process.platform === "win32")(
  "a project renamed under the server is an error, not an empty list",
  async () => {
    const project = join(tempFolder(), "shop");
    mkdirSync(project);
    const { think, json } = await connect({ project });
    await think("Why is login slow?");
    renameSync(project, `${project}-2`);
    await expect(json("CoConuT-Recall", { action: "list" })).rejects.toThrow(/no existing folder/);
    expect(cli(["list", "--project-path", project]).status).toBe(1);
    expect((await json("CoConuT-Recall", { action: "list", projectPath: `${project}-2` })).chains).toHaveLength(1);
  },
);
