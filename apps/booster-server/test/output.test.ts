import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, install, task, tempFolder } from "./support.js";

const saver =
  ({ call }) =>
  (outputPath, more) =>
    call("solve", { task, iterations: 1, outputPath, ...more });

test("outputPath gets the result, and the booster replaces its own file until someone edits it", async () => {
  const folder = tempFolder();
  const save = saver(await connect({ args: ["--output-dir", folder] }));
  const file = join(folder, "runs", "plan.txt");
  const { text } = await save("runs/plan.txt");
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(JSON.parse(text));
  const second = await save(file, { outputFormat: "text" });
  expect(readFileSync(file, "utf8").trim()).toBe(JSON.parse(second.text).summary);
  writeFileSync(file, "edited");
  expect((await save(file)).isError).toBe(true);
  expect(readFileSync(file, "utf8")).toBe("edited");
});

test("any other path is an error that still returns the result", async () => {
  const server = await connect();
  const outside = tempFolder();
  writeFileSync(join(server.cwd, "notes.md"), "mine");
  symlinkSync(outside, join(server.cwd, "linked"), "junction");
  symlinkSync(join(outside, "new.txt"), join(server.cwd, "dangling"));
  for (const path of [
    "../x",
    join(outside, "x"),
    "linked/x",
    "dangling",
    ".git/config",
    ".env",
    "notes.md",
    "secrets.txt",
    ".",
  ]) {
    const { isError, content } = await saver(server)(path);
    expect(isError, path).toBe(true);
    expect(JSON.parse(content[0].text).steps).toHaveLength(1);
    expect(content[1].text).toMatch(/^outputPath was not written/);
  }
  expect(readdirSync(outside)).toEqual([]);
  expect(readFileSync(join(server.cwd, "notes.md"), "utf8")).toBe("mine");
});

test("the home folder is no default", async () => {
  const installed = install();
  const { content } = await saver(await connect({ installed, cwd: installed.env.HOME }))("plan.json");
  expect(content[1].text).toContain("--output-dir");
});
