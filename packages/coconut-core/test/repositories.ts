import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "coconut-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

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
