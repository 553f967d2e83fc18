import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { cli, connect, tempFolder } from "./support.js";

it("writes the latest decision to docs/decisions in the checkout at hand, or all to a named folder", async () => {
  const { think, project } = await connect();
  const worktree = join(tempFolder(), "linked");
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...args], { cwd: project });
  git("init", "-q");
  git("commit", "-q", "--allow-empty", "-m", "Start");
  git("worktree", "add", "-q", worktree);
  expect(cli(["record"], { cwd: project }).stderr).toContain("has concluded");

  for (const goal of ["Which queue?", "Which cache?"]) {
    await think(goal, { thoughtNumber: 1 });
    await think("The one that we have.", { nextThoughtNeeded: false });
  }
  await think("Which database?", { thoughtNumber: 1 });
  mkdirSync(join(worktree, "src"));
  const path = join(worktree, "docs", "decisions", "which-cache.md");
  expect(cli(["record"], { cwd: join(worktree, "src") }).stdout).toBe(`${path}\n`);

  writeFileSync(path, readFileSync(path, "utf8").replace("we have", "we like"));
  const again = cli(["record"], { cwd: worktree });
  expect([again.status, again.stderr]).toEqual([1, expect.stringContaining(`${basename(path)} has been edited`)]);

  cli(["record", "--all", "--folder", "adr"], { cwd: project });
  expect(readdirSync(join(project, "adr"))).toEqual(["which-cache.md", "which-queue.md"]);
});
