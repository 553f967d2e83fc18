// The built hook, as a process. What it says is tested in @x/coconut-hooks.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { world } from "../../../packages/coconut-hooks/test/support.js";
import { homeAt, script } from "./support.js";

const DEAD_END = "Raising the connection pool to 50 left the timeouts as they were";

async function feed(w, input, { args = [], env = {}, keepOpen = false } = {}) {
  const child = spawn(process.execPath, [script, "hook", "claude-code", ...args], {
    cwd: w.home,
    env: { ...w.env, ...homeAt(w.home), ...env },
  });
  child.stdin.on("error", () => {});
  child.stdin[keepOpen ? "write" : "end"](input);
  const exited = new Promise((resolve) => child.on("exit", resolve));
  const [stdout, stderr, code] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

const event = (w, payload, session = "s1") => JSON.stringify({ ...w.common(session, w.project), ...payload });

test("it exits 0 in silence on what is no event", async () => {
  const w = world();
  for (const input of ["", "{", Buffer.from([0xff, 0xfe, 0]), "x".repeat(5_000_000)])
    expect(await feed(w, input)).toBe("");
});

test("it answers an event as PowerShell pipes it, when stdin is never closed", async () => {
  const w = world();
  await w.deadEnds(DEAD_END);
  const long = { ...w.start(), padding: "{}".repeat(100_000) };
  expect(await feed(w, `\ufeff${event(w, long)}\r\n`, { keepOpen: true })).toContain(DEAD_END);
});

test.each([
  [{}, true],
  [{ args: ["--loop-warnings=false"] }, false],
  [{ env: { COCONUT_LOOP_WARNINGS: '"False"' } }, false],
  [{ args: ["--loop-warnings"], env: { COCONUT_LOOP_WARNINGS: "false" } }, true],
])("with %j, whether it warns is %s", async (options, warns) => {
  const w = world();
  await w.sendAll([w.fail("pytest"), w.fail("pytest")]);
  expect((await feed(w, event(w, w.fail("pytest")), options)).includes("3 times")).toBe(warns);
});

test.each([
  [["--project-path", "$WORKSPACE/app"], {}],
  [["--database-url", `$\{DB_URL}`], {}],
  [["--project-path=%ROOT%\\app"], { COCONUT_PROJECT_NAME: "$env:NAME" }],
])("a variable that was not expanded is passed over, as by the server: %j", async (args, env) => {
  const w = world();
  await w.deadEnds(DEAD_END);
  expect(await feed(w, event(w, w.start()), { args, env })).toContain(DEAD_END);
});

test("COCONUT_HOOKS=off says and records nothing", async () => {
  const w = world();
  await w.deadEnds(DEAD_END);
  for (const input of [event(w, w.start()), event(w, w.fail("pytest")), "no event"]) {
    expect(await feed(w, input, { env: { COCONUT_HOOKS: "off" } })).toBe("");
  }
  expect(w.recordFiles()).toEqual([]);
});

test("parallel hooks lose no call", async () => {
  const w = world();
  await Promise.all(Array.from({ length: 8 }, (_, n) => feed(w, event(w, w.fail(`make part${n}`)))));
  expect((await w.send(w.start("compact"))).match(/make part\d/g)).toHaveLength(8);
});

test("no piece of the hook holds the SDK, zod or the container", () => {
  const folder = join(script, "../hook");
  const pieces = readdirSync(folder).filter((name) => name.endsWith(".js"));
  expect(pieces.length).toBeGreaterThan(1);
  expect(pieces.filter((name) => /jsonrpc|ZodError|tsyringe/.test(readFileSync(join(folder, name), "utf8")))).toEqual(
    [],
  );
});
