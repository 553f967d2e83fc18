import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { connectStdio } from "@x/server-kit/client";
import { onTestFinished } from "vitest";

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

export const cli = (args, { env = {}, ...options } = {}) =>
  spawnSync(process.execPath, [script, ...args], {
    encoding: "utf8",
    env: { ...homeAt(tempFolder()), ...env },
    ...options,
  });
