import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createReasoner } from "@x/coconut-core";
import { expect, it } from "vitest";
import { recordWriter } from "../src/views/record-file.js";
import { cli, connect, tempFolder } from "./support.js";

async function decide(goal: string) {
  const reasoner = createReasoner();
  await reasoner.think({ thought: goal });
  await reasoner.think({ thought: "Use Kafka.", nextThoughtNeeded: false });
  return reasoner.get();
}

const write = async (folder: string, chain) => (await recordWriter(folder))(chain);

it.each([
  ["Why didn't the Café's API scale?", "why-didnt-the-cafes-api-scale.md"],
  ["../../etc/passwd: <a|b>", "etc-passwd-a-b.md"],
  ["Какой кэш выбрать?", "какой-кэш-выбрать.md"],
  ["缓存".repeat(100), `${"缓存".repeat(30)}.md`],
  ["database ".repeat(12), `${"database-".repeat(5)}database.md`],
  ["CON", "con-decision.md"],
  ["🚀?", "decision.md"],
])("names the file after the title: %#", async (goal, name) => {
  const folder = tempFolder();
  await write(folder, await decide(goal));
  expect(readdirSync(folder)).toEqual([name]);
});

it("replaces neither a person's file, a link, nor another chain's record", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "Which-Queue.md"), "Mine");
  symlinkSync(join(folder, "elsewhere"), join(folder, "which-queue-2.md"));
  await write(folder, await decide("Which queue?"));
  await write(folder, await decide("Which queue?"));
  expect(readdirSync(folder).sort()).toEqual(["Which-Queue.md", ...[2, 3, 4].map((n) => `which-queue-${n}.md`)]);
  expect(readFileSync(join(folder, "Which-Queue.md"), "utf8")).toBe("Mine");
});

it("updates its own record, renamed or saved on Windows, until someone edits it", async () => {
  const folder = tempFolder();
  const chain = await decide("Which queue?");
  const path = join(folder, "0007-queue.md");
  renameSync((await write(folder, chain)).path, path);
  writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
  const revised = { ...chain, conclusion: { ...chain.conclusion, text: "Use Redis." } };
  expect(await write(folder, revised)).toEqual({ path, edited: false });
  expect(readFileSync(path, "utf8")).toContain("> Use Redis.");

  const edited = `${readFileSync(path, "utf8")}Agreed at the review.\n`;
  writeFileSync(path, edited);
  expect(await write(folder, chain)).toEqual({ path, edited: true });
  expect([readFileSync(path, "utf8"), readdirSync(folder).length]).toEqual([edited, 1]);
});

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
