import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { createReasoner } from "@x/coconut-core";
import { openProject } from "@x/coconut-core/project";
import { expect, test } from "vitest";
import { cli, connect, tempFolder } from "./support.js";

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;
const isWindows = process.platform === "win32";

function newProject() {
  const path = tempFolder();
  const data = join(path, "coconut-data");
  return {
    path,
    data,
    database: join(data, "chains.db"),

    async start() {
      const server = await connect({ project: path });
      return { ...server, think: (thought, chainId?) => server.think(thought, { chainId }) };
    },

    storeOne(thought) {
      const { store } = openProject(path);
      return createReasoner({ store }).think({ thought }).finally(store.close);
    },

    /** The thoughts on disk, as another process finds them. */
    async stored(chainId) {
      const { store } = openProject(path, { create: false });
      const chain = await createReasoner({ store }).get(chainId).finally(store.close);
      return chain.thoughts.map(({ text }) => text);
    },
  };
}

const notes = (name, count) => Array.from({ length: count }, (_, i) => `Check file ${name}${i}.ts`);

test("what was acknowledged survives SIGKILL, and the chain goes on", async () => {
  const project = newProject();
  const acknowledged = [];
  let chainId: string | undefined;
  for (const [life, killAt] of [1, 5, 12].entries()) {
    const server = await project.start();
    chainId = (await server.think(`Attempt ${life}`, chainId)).chainId;
    acknowledged.push(`Attempt ${life}`);
    // The kill lands while later calls are being written.
    const calls = notes(`life${life}-`, 40).map(async (note, i) => {
      await server.think(note, chainId);
      acknowledged.push(note);
      if (i === killAt) process.kill(server.pid, "SIGKILL");
    });
    await Promise.allSettled(calls);
  }
  const stored = await project.stored(chainId);
  expect(acknowledged.length).toBeGreaterThan(20);
  expect(stored.filter((text) => acknowledged.includes(text))).toEqual(acknowledged);
  expect(new Set(stored).size).toBe(stored.length);
});

test("four servers on one new project keep their own chains apart, and can share one", async () => {
  const project = newProject();
  const names = ["a", "b", "c", "d"];
  const servers = await Promise.all(names.map(project.start));
  async function write(server, texts, chainId?) {
    const ids = [];
    for (const text of texts) ids.push((await server.think(text, chainId)).chainId);
    return ids[0];
  }

  const own = await Promise.all(servers.map((server, i) => write(server, notes(names[i], 20))));
  for (const [i, chainId] of own.entries()) expect(await project.stored(chainId)).toEqual(notes(names[i], 20));

  await Promise.all(servers.map((server, i) => write(server, notes(`shared-${names[i]}`, 15), own[0])));
  const shared = await project.stored(own[0]);
  for (const name of names) {
    expect(shared.filter((text) => text.includes(`shared-${name}`))).toEqual(notes(`shared-${name}`, 15));
  }
});

test("parallel calls on one connection are each stored once, in the order sent", async () => {
  const project = newProject();
  const server = await project.start();
  const replies = await Promise.all(notes("p", 50).map((note) => server.think(note)));
  expect(replies.map((reply) => reply.thoughtNumber)).toEqual(Array.from({ length: 50 }, (_, i) => i + 1));
  expect(await project.stored(replies[0].chainId)).toEqual(notes("p", 50));
});

test.runIf(hasPrlimit)("a full disk is a clear error, and the chain goes on once there is room", async () => {
  const project = newProject();
  const server = await project.start();
  const { chainId } = await server.think("Before");
  const limitFileSize = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

  limitFileSize(fs.statSync(`${project.database}-wal`).size + 5_000);
  await expect(server.think("Refused")).rejects.toThrow(/chains\.db.*disk.*full/s);
  limitFileSize("unlimited");
  expect(await server.think("After")).toMatchObject({ chainId, thoughtNumber: 2 });
  expect(await project.stored(chainId)).toEqual(["Before", "After"]);
});

test("a read-only folder is a clear error, and the chain goes on once it is writable", async ({ skip }) => {
  const project = newProject();
  const { chainId } = await project.storeOne("Before");

  const server = await project.start();
  fs.chmodSync(project.data, 0o500);
  try {
    const probe = await fs.promises.access(project.data, fs.constants.W_OK).catch(() => "refused");
    skip(probe !== "refused", "this user can write to a read-only folder");
    await expect(server.think("Refused", chainId)).rejects.toThrow("not writable");
  } finally {
    fs.chmodSync(project.data, 0o700);
  }
  await server.think("After", chainId);
  expect(await project.stored(chainId)).toEqual(["Before", "After"]);
});

test.for(["closed", "killed"])("a read-only project is listed after its server was %s", async (end, { skip }) => {
  const project = newProject();
  const first = await project.start();
  const { chainId } = await first.think("Before");
  // A killed server leaves the thought in the write-ahead log.
  if (end === "killed") process.kill(first.pid, "SIGKILL");
  await first.close();

  const files = fs.readdirSync(project.data);
  for (const file of files) fs.chmodSync(join(project.data, file), 0o400);
  fs.chmodSync(project.data, 0o500);
  try {
    const probe = await fs.promises.access(project.data, fs.constants.W_OK).catch(() => "refused");
    skip(probe !== "refused", "this user can write to a read-only folder");
    expect(cli(["list"], { cwd: project.path })).toMatchObject({ status: 0, stdout: expect.stringContaining(chainId) });
    const server = await project.start();
    expect((await server.json("CoConuT-Recall", { action: "list" })).chains).toMatchObject([{ chainId }]);
    expect(fs.readdirSync(project.data)).toEqual(files);
  } finally {
    fs.chmodSync(project.data, 0o700);
  }
});

test.skipIf(isWindows)("when coconut-data is deleted, the caller is told, and later thoughts are on disk", async () => {
  const project = newProject();
  const server = await project.start();
  await server.think("Before");
  fs.rmSync(project.data, { recursive: true });
  const reply = await server.think("After");
  process.kill(server.pid, "SIGKILL");
  expect(reply.message).toContain("deleted");
  expect(await project.stored(reply.chainId)).toEqual(["After"]);
  expect(fs.readFileSync(join(project.data, ".gitignore"), "utf8")).toBe("*\n");
});

const USER_VERSION_OFFSET = 60;

test.each([
  ["damaged", (bytes) => bytes.fill("junk", 0, 200)],
  ["newer format", (bytes) => bytes.writeUInt32BE(99, USER_VERSION_OFFSET)],
])("a database that is reported as %s is never overwritten", async (report, spoil) => {
  const project = newProject();
  await project.storeOne("Before");
  const bytes = fs.readFileSync(project.database);
  spoil(bytes);
  fs.writeFileSync(project.database, bytes);

  const server = await project.start();
  await expect(server.think("Refused")).rejects.toThrow(report);
  await expect(server.json("CoConuT-Recall", { action: "resume" })).rejects.toThrow("chains.db");
  expect(fs.readFileSync(project.database).equals(bytes)).toBe(true);

  fs.renameSync(project.database, join(project.path, "aside.db"));
  expect(await project.stored((await server.think("Afresh")).chainId)).toEqual(["Afresh"]);
});

test("a platform with no SQLite binary gets a message, not a stack", async () => {
  const project = newProject();
  const elsewhere = join(project.path, "elsewhere.cjs");
  fs.writeFileSync(
    elsewhere,
    'require("node:os").arch = () => "s390x"; Object.defineProperty(process, "arch", { value: "s390x" })',
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(elsewhere)}` };
  const server = await connect({ project: project.path, env });
  await expect(server.think("Refused")).rejects.toThrow(/^SQLite cannot be loaded on \w+-s390x [^\n]*PostgreSQL\.$/);
  const { status, stderr } = cli(["list"], { cwd: project.path, env });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*SQLite cannot be loaded[^\n]*\n$/)]);
});
