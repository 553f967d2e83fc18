import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectStdio, type McpClient } from "@x/server-kit/client";
import { afterAll, beforeAll, onTestFinished } from "vitest";

export const script = fileURLToPath(new URL("../dist/main.js", import.meta.url));

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "coconut-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Keeps the server away from the real user's data folder. */
export const homeAt = (home) => ({ HOME: home, USERPROFILE: home, LOCALAPPDATA: home });

export async function connect({ project = tempFolder(), args = [], ...options } = {}) {
  const server = await connectStdio({ script, args: [...args, "--project-path", project], ...options });
  onTestFinished(() => server.close());
  return { ...server, project, think: (thought, more = {}) => server.json("CoConuT", { thought, ...more }) };
}

/** One server for a file's tests, since starting it is most of a test's time. Each use names a new project. */
export function sharedServer() {
  let server: McpClient;
  const home = mkdtempSync(join(tmpdir(), "coconut-"));
  beforeAll(async () => {
    server = await connectStdio({ script, args: ["--project-path", home] });
  });
  afterAll(() => server.close().then(() => rmSync(home, { recursive: true })));
  return () => {
    const projectPath = tempFolder();
    const call = (name, args) => server.call(name, { projectPath, ...args });
    const json = (name, args) => server.json(name, { projectPath, ...args });
    return { server, projectPath, call, json, think: (thought, more = {}) => json("CoConuT", { thought, ...more }) };
  };
}

export const cli = (args, { env = {}, ...options } = {}) =>
  spawnSync(process.execPath, [script, ...args], {
    encoding: "utf8",
    env: { ...homeAt(tempFolder()), ...env },
    ...options,
  });
