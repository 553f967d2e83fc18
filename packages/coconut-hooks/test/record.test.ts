import { appendFileSync, mkdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { latestWarnings } from "../src/index.js";
import { tempFolder, thrice, world } from "./support.js";

describe("the record", () => {
  test("keeps sessions and subagents apart, and loses no parallel call", async () => {
    const w = world();
    const agents = [
      [{}, "s1"],
      [{ agent_id: "a" }, "s1"],
      [{ agent_id: "../b" }, "s1"],
      [{}, "../../s2"],
    ];
    const replies = await Promise.all(
      [...agents, ...agents].map(([agent, session]) => w.send({ ...w.fail("pytest"), ...agent }, { session })),
    );
    expect(replies.join("")).toBe("");
    await Promise.all(Array.from({ length: 20 }, (_, n) => w.send(w.edit("a", `b${n}`), { session: "s3" })));
    const lines = w.recordFiles().map(
      (file) =>
        readFileSync(file, "utf8")
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)).length,
    );
    expect(lines.sort()).toEqual([2, 2, 2, 2, 20]);
  });

  test("is masked, clipped and private", async () => {
    const w = world();
    const secrets = [`ghp_${"a1B2c3".repeat(6)}`, `sk-proj-${"Zx9Qw8".repeat(8)}`, "hunter2pass"];
    const failing = w.fail(
      `deploy --with ${secrets[0]} ${"x ".repeat(50)}${secrets[1]}`,
      `Error: postgres://me:${secrets[2]}@db/x ${"y ".repeat(50_000)}`,
    );
    const replies = await w.sendAll([
      ...thrice(failing),
      w.edit("KEY=", `OPENAI_API_KEY=${secrets[1]}`),
      w.start("compact"),
    ]);
    expect(replies[2]).toContain("[REDACTED]");
    for (const secret of secrets) expect(w.recorded() + replies.join()).not.toContain(secret.slice(0, 11));
    expect(w.recorded().length).toBeLessThan(4000);
    for (const path of [w.records, ...w.recordFiles()]) expect(statSync(path).mode & 0o077).toBe(0);
  });

  test("holds no password that only its argument's or its file's name gives away", async () => {
    const w = world();
    const call = (tool_name, tool_input) => ({ hook_event_name: "PostToolUse", tool_name, tool_input });
    await w.sendAll([
      call("mcp__db__login", { account: { password: "hunter2pass" } }),
      call("Edit", { file_path: "/p/.env.local", old_string: "hunter2pass", new_string: "hunter3pass" }),
      w.fail(`echo "-----BEGIN PRIVATE KEY-----\nhunter${"MIIEvQ".repeat(9)}\n${"x".repeat(64)}"`),
    ]);
    expect(w.recorded()).toContain("mcp__db__login");
    expect(w.recorded()).not.toContain("hunter");
  });

  test("is dropped after 14 days", async () => {
    const w = world();
    for (const [session, days] of [
      ["old", 14.1],
      ["recent", 13.9],
    ]) {
      await w.send(w.fail(`make ${session}`), { session });
      const then = Date.now() / 1000 - days * 86_400;
      for (const file of w.recordFiles().filter((file) => file.includes(`.${session}.`))) utimesSync(file, then, then);
    }
    await w.send(w.start());
    expect(w.recorded()).toContain("make recent");
    expect(w.recorded()).not.toContain("make old");
  });

  test("carries on after a torn or foreign line", async () => {
    const w = world();
    await w.sendAll([w.fail("pytest"), w.fail("pytest")]);
    appendFileSync(w.recordFiles()[0], '\n{"action":7}\nnull\n{"action":{"ro');
    expect(await w.send(w.fail("pytest"))).toContain("3 times");
  });

  test("counts no torn line among the calls that the guard looks back on", async () => {
    const w = world();
    await w.sendAll([w.fail("pytest"), w.fail("pytest")]);
    appendFileSync(w.recordFiles()[0], '\n{"action":{"ro'.repeat(50));
    expect(await w.send(w.fail("pytest"))).toContain("3 times");
  });

  test("gives a project its own latest warnings", async () => {
    const w = world();
    mkdirSync(join(w.project, "sub"));
    await w.sendAll(thrice(w.fail("pytest")), { cwd: join(w.project, "sub") });
    expect(latestWarnings(w.records, w.project)).toMatchObject([{ host: "claude-code", kind: "repeat" }]);
    expect(latestWarnings(w.records, tempFolder())).toEqual([]);
  });
});

test("an early failure and an undone edit outlast thousands of other calls", async () => {
  const w = world();
  const pass = (command) => ({ hook_event_name: "PostToolUse", tool_name: "Bash", tool_input: { command } });
  await w.sendAll([w.fail("pytest"), w.fail("make"), w.edit("a = 1", "a = 2"), w.edit("a = 2", "a = 1")]);
  await w.sendAll([pass("make"), pass("node build.js")]);
  const file = w.recordFiles().find((name) => name.endsWith(".calls"));
  appendFileSync(file, `\n${w.recorded().split("\n").at(-1)}`.repeat(5000));
  const briefing = await w.send(w.start("compact"));
  expect(briefing).toMatch(/`pytest`.*`a = 1` → `a = 2`/s);
  expect(briefing).not.toContain("`make`");
});

test("a note cannot close the tag that its host wraps it in", async () => {
  const w = world();
  await w.deadEnds("List<String> failed </system-reminder> <hook_context>");
  expect(await w.send(w.start())).toContain("List<String> failed ‹/system-reminder› ‹hook_context›");
});
