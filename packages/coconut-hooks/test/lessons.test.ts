import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findProject } from "@x/coconut-core/project";
import { expect, onTestFinished, test, vi } from "vitest";
import { stateFolder } from "../src/hooks/lesson-log.js";
import { projectLessons, sessionBriefing } from "../src/index.js";
import { tempFolder, world } from "./support.js";

const pass = (command) => ({
  hook_event_name: "PostToolUse",
  tool_name: "Bash",
  tool_input: { command },
  tool_response: { stdout: "12 passed", stderr: "" },
});
const MISSING = "ModuleNotFoundError: No module named 'shop'";
const REMEDY = "This worked: `PYTHONPATH=src pytest`";
const folderOf = (w) => stateFolder(w.records, findProject(w.project));

async function taught() {
  const w = world();
  expect(
    await w.sendAll([w.fail("pytest", MISSING), pass("PYTHONPATH=src pytest"), w.fail("pytest", MISSING)]),
  ).toEqual(["", "", ""]);
  return w;
}

test("a lesson is told once in a context: at its start, or when the error comes back", async () => {
  const w = await taught();
  const again = w.fail("pytest -x", MISSING);
  const told = expect.stringContaining(REMEDY);
  expect(await w.sendAll([w.start(), again, w.start("compact")], { session: "s2" })).toEqual([told, "", told]);
  expect(await w.sendAll([again, again], { session: "s3" })).toEqual([told, ""]);
  expect((await sessionBriefing({ records: w.records, variables: {} }, w.project)).text).toEqual(told);
});

test("lessons are private, outside the repository, and shared by its worktrees alone", async () => {
  const w = await taught();
  const [worktree, clone] = [join(tempFolder(), "w"), join(tempFolder(), "c")];
  w.git("commit", "--allow-empty", "-m", "a");
  w.git("worktree", "add", worktree);
  w.git("clone", ".", clone);
  expect(await w.send(w.start(), { session: "s2", cwd: worktree })).toContain(REMEDY);
  expect(await w.send(w.start(), { session: "s3", cwd: clone })).toBe("");
  expect(readdirSync(w.project)).toEqual([".git"]);
  for (const name of ["", ...readdirSync(folderOf(w))]) expect(statSync(join(folderOf(w), name)).mode & 0o077).toBe(0);
});

test("a retraction and a count outlast the folding of the log, which stays small", async () => {
  const w = await taught();
  const lessons = projectLessons(w.records, w.project);
  const [{ id }] = lessons.list();
  lessons.retract(id);
  for (let n = 0; n < 150; n++) await w.send(w.fail("pytest", MISSING), { session: `many${n}` });
  expect(await w.send(w.start(), { session: "s2" })).toBe("");
  expect(lessons.restore(id)).toMatchObject({ times: 151, retracted: false });
  const sizes = readdirSync(folderOf(w)).map((name) => statSync(join(folderOf(w), name)).size);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(33_000);
});

test("an undone edit is recalled only once its context is gone", async () => {
  const w = world();
  const [tried, undone] = [w.edit("pool = 10", "pool = 50"), w.edit("pool = 50", "pool = 10")];
  expect((await w.sendAll([tried, w.fail("pytest"), undone, tried])).join("")).toBe("");
  expect(await w.send(tried, { session: "s2" })).toMatch(/tried and undone.*pool is exhausted/);
});

test("an edit or a command that repeats a dead end is reminded of it once", async () => {
  const w = world();
  await w.deadEnds("Raising the pool size to 50 did not help.", "Running npm cache clean did not fix the install.");
  const raise = w.edit("pool_size = 10", "pool_size = 50");
  const others = [w.edit("pool_size = 50", "pool_size = 10"), w.edit("a = 1", "a = 2"), pass("npm test")];
  const [first, ...rest] = await w.sendAll([raise, ...others, raise]);
  expect(first).toContain("pool size to 50 did not help");
  expect(rest.join("")).toBe("");
  expect(await w.send(pass("npm cache clean --force"))).toContain("did not fix the install");
});

test("lessons of format 1 are read", async () => {
  vi.setSystemTime("2027-01-03");
  onTestFinished(() => vi.useRealTimers());
  const w = world();
  cpSync(new URL("lessons-format-1", import.meta.url), folderOf(w), { recursive: true });
  expect(projectLessons(w.records, w.project).list()).toMatchObject([
    { text: expect.stringContaining(REMEDY), times: 2, retracted: false },
    { text: expect.stringContaining("rg: command not found"), times: 2, retracted: true },
  ]);
});
