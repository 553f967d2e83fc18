import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectStdio } from "@x/server-kit/client";
import { onTestFinished } from "vitest";
import { homeAt, script, tempFolder } from "./support.js";

const CONFIG = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"];

export const git = (cwd, ...args) =>
  execFileSync("git", [...CONFIG.flatMap((setting) => ["-c", setting]), ...args], {
    cwd,
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" },
    stdio: "pipe",
  });

/** A repository with one commit and a `src` folder. Its remote is never contacted. */
export function repository(name = "api", remote?: string) {
  const folder = join(tempFolder(), name);
  mkdirSync(join(folder, "src"), { recursive: true });
  writeFileSync(join(folder, "src", "main.ts"), "");
  git(folder, "init");
  git(folder, "add", ".");
  git(folder, "commit", "-m", "Start");
  if (remote) git(folder, "remote", "add", "origin", remote);
  return folder;
}

export function worktreeOf(folder, name = "feature") {
  const worktree = join(tempFolder(), name);
  git(folder, "worktree", "add", "--detach", worktree);
  return worktree;
}

/** A server that is given no project. */
export async function start({ env = {}, home = tempFolder(), ...options } = {}) {
  const server = await connectStdio({ script, cwd: home, env: { ...homeAt(home), ...env }, ...options });
  onTestFinished(() => server.close());
  return server;
}

export const DEAD_END = "Raising the connection pool size to 50 did not help";

export const fail = (server, more = {}) =>
  server.json("CoConuT", { thought: DEAD_END, thoughtNumber: 1, deadEnd: true, ...more });

/** The chains whose dead ends a retry is reminded of. */
export async function remindedOf(server, more = {}) {
  const thought = "Let's raise the connection pool size to 50";
  const { recalled = [] } = await server.json("CoConuT", { thought, thoughtNumber: 1, ...more });
  return recalled.map(({ chainId }) => chainId);
}

export const databaseOf = (project) => join(project, "coconut-data", "chains.db");
