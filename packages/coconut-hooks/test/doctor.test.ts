import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILES, installed, nodeAt, place, write } from "./setup-support.js";
import { tempFolder, world } from "./support.js";

const firstEvent = ({ hooks }) => Object.keys(hooks)[0];

/** What goes wrong, and what doctor says of it. */
const FAULTS = [
  ["not set up", (p) => p.setup({ remove: true })],
  ["has no hook on", (p) => p.edit((settings) => delete settings.hooks[firstEvent(settings)])],
  [
    "runs the hook twice",
    (p) => p.edit((settings) => settings.hooks[firstEvent(settings)].push(...settings.hooks[firstEvent(settings)])),
  ],
  ["may run twice", (p) => p.setup({ project: true })],
  [
    "has no server",
    (p) =>
      write(
        p.serversFile,
        p
          .texts()[1]
          .replace(/(["._])coconut(["\]])/, "$1other$2")
          .replace(p.script, "x"),
      ),
  ],
  ["booster-server/dist/main.js no longer exists", (_, booster) => rmSync(booster)],
  ["node no longer exists", (p) => p.rewrite((line) => `true && ${line.replace(p.node, "/gone/node")}`)],
  ["out of date", (p) => p.rewrite((line) => line.replace(p.node, nodeAt(join(p.home, "v20.1.0/bin/node"))))],
];

describe.each(Object.keys(FILES))("doctor's advice for %s mends", (host) => {
  test.each(FAULTS)("%s", async (said, damage) => {
    const p = place(host);
    const [booster, spareBooster] = [installed("booster-server"), installed("booster-server")];
    await p.setup({ booster });
    await damage(p, booster);
    const problems = (await p.problems({ spareBooster })).join("\n");
    expect(problems).toContain(said);
    for (const [, flags] of problems.matchAll(new RegExp(`\`coconut-server setup ${host}([^\`]*)\``, "g"))) {
      await p.setup({ project: flags.includes("--project"), remove: flags.includes("--remove"), spareBooster });
    }
    expect(await p.problems({ spareBooster })).toEqual([]);
  });
});

test("doctor starts both servers, but nothing that a project's files name", async () => {
  const p = Object.assign(place("cursor"), { node: process.execPath });
  const booster = write(installed("booster-server"), 'require("not-installed");');
  await p.setup({ booster, project: true });
  expect(await p.problems()).toEqual([]);
  await p.setup({ project: true, remove: true });
  await p.setup({ booster });
  expect(await p.problems()).toEqual([expect.stringMatching(/"booster" does not start .*not-installed/)]);
});

test("doctor names a host's setting that turns hooks off", async () => {
  const p = place("claude-code");
  write(p.hooksFile, { disableAllHooks: true });
  await p.setup();
  expect(await p.problems()).toEqual([expect.stringContaining("disableAllHooks")]);
});

test("doctor names a server that is turned off, and setup a second copy of the hooks", async () => {
  const p = place("codex");
  await p.setup();
  write(p.serversFile, `${p.texts()[1]}enabled = false\n`);
  expect(await p.problems()).toEqual([expect.stringContaining('"coconut" is turned off')]);
  expect(await p.setup({ project: true })).toContain(`${p.hooksFile} too, and may run twice`);
});

test("doctor shows the lessons that a session would be told", async () => {
  const w = world();
  const passed = {
    hook_event_name: "PostToolUse",
    tool_name: "Bash",
    tool_input: { command: "PYTHONPATH=src pytest" },
    tool_response: { stdout: "3 passed" },
  };
  await w.sendAll([w.fail("pytest", "ModuleNotFoundError: No module named 'shop'"), passed]);
  const briefing = await w.send(w.start(), { session: "next" });
  expect(briefing).toContain("PYTHONPATH=src pytest");
  expect(await w.doctor()).toContain(briefing);
});

test("another copy of the program finds no fault", async () => {
  const p = place("codex");
  await p.setup();
  expect(await p.problems({ server: [nodeAt(join(tempFolder(), "node")), installed("coconut-server")] })).toEqual([]);
});
