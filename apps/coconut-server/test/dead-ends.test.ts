import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEAD_END, fail, remindedOf } from "./repositories.js";
import { cli, connect, homeAt, tempFolder } from "./support.js";

test("the commands list, retract and restore a dead end by its id", async () => {
  const server = await connect();
  const run = (...args) => cli(args, { cwd: server.project });
  const { chainId } = await fail(server, { thought: `${DEAD_END}\u001b[31m` });
  const [{ id }] = JSON.parse(run("dead-ends", "--json").stdout).deadEnds;
  expect(run("dead-ends").stdout).toMatch(new RegExp(`^${id} .*pool size`));
  expect(run("dead-ends").stdout + run("retract", id).stdout).not.toContain("\u001b");
  expect(run("dead-ends")).toMatchObject({ status: 0, stdout: "" });
  expect(run("dead-ends", "--retracted").stdout).toContain(id);
  expect(await remindedOf(server)).toEqual([]);
  expect(run("restore", id).stdout).toMatch(/^Restored/);
  expect(await remindedOf(server)).toEqual([chainId]);
  expect(run("retract", "nonsense")).toMatchObject({ status: 1, stderr: expect.stringContaining("id") });
});

test("the commands show a decision with its caveat and local date, and retract it from its record too", async () => {
  const { think, project } = await connect();
  const run = (...args) => cli(args, { cwd: project, env: { TZ: "Pacific/Kiritimati" } }).stdout;
  await think("We need 17 * 23 = 381 cores.");
  const id = `${(await think("Order six servers.", { nextThoughtNeeded: false })).chainId}-2`;
  const [{ at }] = JSON.parse(run("decisions", "--json")).decisions;
  const date = new Date(at).toLocaleDateString("sv", { timeZone: "Pacific/Kiritimati" });
  expect(run("decisions")).toMatch(new RegExp(`^${id}  ${date}  Order six servers.*\\n  Caveat: .*391`));
  const record = run("record").trim();
  expect(run("retract", id)).toBe(`Retracted ${id}: Order six servers.\n`);
  expect(run("search", "servers")).toContain(`[retracted ${id}]`);
  expect([run("record").trim(), readFileSync(record, "utf8")]).toEqual([
    record,
    expect.stringContaining("(retracted)"),
  ]);
});

test("a retracted lesson reaches no later session, until it is restored", () => {
  const cwd = tempFolder();
  mkdirSync(join(cwd, ".git"));
  const env = homeAt(tempFolder());
  const run = (...args) => cli(args, { cwd, env });
  const hook = (session_id, hook_event_name, more = {}) =>
    cli(["hook", "claude-code"], { cwd, env, input: JSON.stringify({ session_id, hook_event_name, cwd, ...more }) })
      .stdout;
  const bash = (command) => ({ tool_name: "Bash", tool_input: { command } });
  hook("a", "PostToolUseFailure", {
    ...bash("pytest"),
    error: "Exit code 1\nModuleNotFoundError: No module named 'shop'",
  });
  hook("a", "PostToolUse", { ...bash("PYTHONPATH=src pytest"), tool_response: { stdout: "3 passed", stderr: "" } });
  const briefing = (session) => hook(session, "SessionStart", { source: "startup" });

  const [{ id }] = JSON.parse(run("lessons", "--json").stdout).lessons;
  expect(run("retract", id).stdout).toMatch(/^Retracted lesson-.*PYTHONPATH/);
  expect(briefing("b")).not.toContain("PYTHONPATH");
  run("restore", id);
  expect(briefing("c")).toContain("PYTHONPATH");
  expect(run("retract", "lesson-0")).toMatchObject({ status: 1, stderr: expect.stringContaining("lessons command") });
});

test("CoConuT-Recall retracts by the id that a reminder carries, and the caller stays in its own chain", async () => {
  const server = await connect();
  const recall = (action, more = {}) => server.json("CoConuT-Recall", { action, ...more });
  await fail(server);
  const { recalled } = await server.think("Let's raise the connection pool size to 50", { thoughtNumber: 1 });
  expect((await recall("dead-ends")).deadEnds).toEqual([{ ...recalled[0], goal: expect.any(String) }]);

  const { chainId } = await server.think("Pick a font", { projectPath: tempFolder() });
  await expect(recall("retract")).rejects.toThrow(/^id:/);
  expect(await recall("retract", { id: recalled[0].id })).toMatchObject({ retracted: true });
  expect(await recall("dead_ends", { projectPath: server.project })).toEqual({ deadEnds: [] });
  expect(await recall("restore", { id: recalled[0].id })).toMatchObject({ retracted: false });
  expect(await server.think("Try a serif")).toMatchObject({ chainId, thoughtNumber: 2 });
});
