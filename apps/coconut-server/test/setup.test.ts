// The built commands. What they do to each host's files is tested in @x/coconut-hooks.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { installed } from "../../../packages/coconut-hooks/test/setup-support.js";
import { world } from "../../../packages/coconut-hooks/test/support.js";
import { cli, homeAt, script, tempFolder } from "./support.js";

test("setup writes a hook that briefs, with the settings given, and doctor agrees", async () => {
  const w = world();
  const env = { ...w.env, ...homeAt(w.home) };
  const run = (...args) => cli(args, { cwd: w.project, env });
  const settings = join(w.home, ".claude/settings.json");
  const booster = installed("booster-server");
  await w.deadEnds("Raising the pool did not help");
  expect(run("setup", "Claude Code", "--loop-warnings=false", "--booster", booster).status).toBe(0);

  const { command } = JSON.parse(readFileSync(settings, "utf8")).hooks.SessionStart[0].hooks[0];
  const input = JSON.stringify({ ...w.common("s", w.project), ...w.start() });
  expect(spawnSync("sh", ["-c", command], { input, env, encoding: "utf8" }).stdout).toContain("Raising the pool");
  expect(run("doctor")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/with coconut and booster.*loop warnings are turned off.*Raising the pool/s),
  });

  run("setup", "claude-code", "--loop-warnings=true");
  expect(run("doctor").stdout).not.toContain("loop warnings are turned off");

  run("setup", "claude-code", "--remove");
  expect(existsSync(settings)).toBe(false);
  expect(run("doctor")).toMatchObject({ status: 1, stdout: expect.stringContaining("not set up") });
});

test("with no SQLite binary, a hook is silent and doctor names the cause", async () => {
  const w = world();
  const copy = join(tempFolder(), "dist");
  cpSync(dirname(script), copy, { recursive: true });
  const input = JSON.stringify({ ...w.common("s", w.project), ...w.start() });
  const options = { cwd: w.project, env: homeAt(w.home), encoding: "utf8", input };
  const run = (...args) => spawnSync(process.execPath, [join(copy, "main.js"), ...args], options);
  expect(run("doctor")).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("PROBLEM: SQLite cannot be loaded"),
  });
  await w.deadEnds("Raising the pool did not help");
  expect(run("hook", "claude-code")).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("doctor's advice migrates a store of an earlier release", () => {
  const w = world();
  cpSync(
    new URL("../../../packages/coconut-core/test/format-2.db", import.meta.url),
    join(w.project, "coconut-data/chains.db"),
  );
  const run = (command) => cli([command], { cwd: w.project, env: homeAt(w.home) }).stdout;
  run(/PROBLEM: .*earlier release.*`coconut-server (\w+)`/.exec(run("doctor"))[1]);
  expect(run("doctor")).toContain("Tried and failed");
});

test("a wrong host or booster is a usage error", () => {
  expect(cli(["setup", "vim"])).toMatchObject({ status: 2, stderr: expect.stringContaining("claude-code, codex") });
  expect(cli(["setup", "codex", "--booster", "/nowhere"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--booster"),
  });
});
