import {
  appendFileSync,
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { ERROR, fixtures, tempFolder, thrice, world } from "./support.js";

const OLD = "Embedding the fonts in the invoice PDFs tripled their size";
const NEW = "Raising the connection pool to 50 left the timeouts as they were";
const OTHERS = Array.from(
  { length: 20 },
  (_, n) => `Moving queue ${n} to worker ${n + 40} made the backlog of orders longer`,
);

describe.each(Object.keys(fixtures))("%s", (host) => {
  test("says nothing, and makes no coconut-data, in a project with nothing recorded", async () => {
    const w = world(host);
    expect((await w.sendAll([w.start(), w.prompt("hello"), ...w.compact])).join("")).toBe("");
    expect(readdirSync(w.project)).toEqual([".git"]);
  });

  test("briefs at the start, on a prompt once, and after a compaction", async () => {
    const w = world(host);
    await w.deadEnds(OLD, ...OTHERS, NEW);
    const briefing = await w.send(w.start());
    expect(briefing).toContain(NEW);
    expect(briefing).not.toContain(OLD);
    expect(briefing.length).toBeLessThanOrEqual(1500);

    const ask = w.prompt("Would embedding the fonts in the invoice PDFs help?");
    expect(await w.sendAll([ask, ask])).toEqual([expect.stringContaining(OLD), ""]);

    await w.sendAll([w.edit("pool = 1", "pool = 9"), w.fail("pytest | tail"), w.edit("pool = 9", "pool = 1")]);
    const [before, after] = await w.sendAll(w.compact);
    expect(before).toBe("");
    for (const fact of [`\`pytest\` (files edited since): "${ERROR}"`, "db.py: `pool = 1` → `pool = 9`", NEW])
      expect(after).toContain(fact);
    expect(after.length).toBeLessThanOrEqual(2000);
    expect(await w.send(w.edit("a", "b"))).toBe("");
    expect(await w.send(ask)).toContain(OLD);
  });

  test("warns at the third equal failure", async () => {
    const w = world(host);
    const warning = `\`pytest\` failed 3 times, with nothing changed in between: "${ERROR}"`;
    expect(await w.sendAll(thrice(w.fail("pytest")))).toEqual(["", "", expect.stringContaining(warning)]);
  });
});

test("a resumed session is not told the same again, and a cleared one is", async () => {
  const w = world();
  await w.deadEnds(NEW);
  const told = expect.stringContaining(NEW);
  expect(await w.sendAll([w.start(), w.start("resume"), w.start("clear")])).toEqual([told, "", told]);
});

test("many failures and notes share the 2,000 characters", async () => {
  const w = world();
  await w.deadEnds(...OTHERS, NEW);
  await Promise.all(OTHERS.map((text, n) => w.send(w.fail(`make part${n}`, `Error: ${text} ${text}`))));
  const briefing = await w.send(w.start("compact"));
  expect(briefing).toMatch(new RegExp(`make part.*${NEW}`, "s"));
  expect(briefing.length).toBeLessThanOrEqual(2000);
});

test("Gemini CLI's PreCompress counts only when its transcript shows a summary", async () => {
  const w = world("gemini");
  const transcript_path = join(w.home, "chat.jsonl");
  const [before, after] = w.compact.map((event) => ({ ...event, transcript_path }));
  writeFileSync(transcript_path, '{"type":"user"}\n');
  expect(await w.sendAll([w.fail("pytest"), before, after, before])).toEqual(["", "", "", ""]);
  appendFileSync(
    transcript_path,
    '{"type":"gemini","content":[{"text":"Got it. Thanks for the additional context!"}]}\n',
  );
  expect(
    await w.sendAll([before, after, before, w.edit("a", "b")].map((event) => ({ ...event, transcript_path }))),
  ).toEqual(["", expect.stringContaining(ERROR), "", ""]);
});

test("edits that Claude Code rejects are read from its batches", async () => {
  const w = world();
  const batch = (n) => ({
    hook_event_name: "PostToolBatch",
    tool_calls: [
      {
        ...w.edit(`old ${n}`, "new"),
        tool_response: "<tool_use_error>String to replace not found in file.</tool_use_error>",
      },
    ],
  });
  expect(await w.sendAll([1, 2, 3, 4].map(batch))).toEqual([
    "",
    "",
    "",
    expect.stringContaining("String to replace not found"),
  ]);
});

test("a call that the user asks for again, interrupts, or that is delivered twice is no loop", async () => {
  const w = world();
  const asked = thrice([w.prompt("again"), w.fail("pytest")]).flat();
  const interrupted = thrice({ ...w.fail("make"), is_interrupt: true });
  const doubled = ["t1", "t1", "t2", "t2"].map((tool_use_id) => ({ ...w.fail("cargo test"), tool_use_id }));
  expect((await w.sendAll([...asked, ...interrupted, ...doubled])).join("")).toBe("");
});

test("warnings can be turned off", async () => {
  const w = world();
  expect(await w.sendAll(thrice(w.fail("pytest")), { settings: { loopWarnings: false } })).toEqual(["", "", ""]);
});

describe("a hook does not throw", () => {
  test("whatever it is fed", async () => {
    const w = world();
    const odd = [
      { tool_input: 7, tool_name: {} },
      { tool_input: null, error: [[]] },
      { session_id: null },
      { cwd: "\0" },
      { hook_event_name: "constructor" },
    ];
    const inputs = ["", "null", "[]", "{", "text", "\ufffd\0", "[".repeat(100_000), "x".repeat(5_000_000)];
    for (const input of inputs) expect(await w.feed(input)).toBe("");
    expect(await w.doctor()).toContain("held no JSON object");
    for (const [n, fields] of odd.entries())
      expect(await w.send({ ...w.fail(`make ${n}`), ...fields }, { session: `s${n}` })).toBe("");
  });

  test("when the store is locked or damaged, and still gives the session's own facts", async () => {
    const w = world();
    await w.deadEnds(NEW);
    await w.send(w.fail("pytest"));
    const file = join(w.project, "coconut-data/chains.db");
    const bytes = readFileSync(file);
    const holder = new Database(file);
    holder.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    expect(await w.send(w.start("compact"))).toContain(ERROR);
    holder.exec("ROLLBACK");
    holder.close();
    for (const damaged of [bytes.subarray(0, 5000), Buffer.from(bytes).fill(0xa5, 4096), "no database"]) {
      writeFileSync(file, damaged);
      expect(await w.sendAll([w.start(), w.prompt(NEW), w.start("compact")])).toEqual([
        "",
        "",
        expect.stringContaining(ERROR),
      ]);
    }
    expect(await w.doctor()).toMatch(/PROBLEM: No briefing. The store could not be read/);
  });

  test("when the record cannot be written, and still briefs", async () => {
    const w = world();
    await w.deadEnds(NEW);
    mkdirSync(join(w.records, ".."), { recursive: true });
    writeFileSync(w.records, "");
    expect(await w.sendAll([w.fail("pytest"), w.start()])).toEqual(["", expect.stringContaining(NEW)]);
    expect(await w.doctor()).toContain("PROBLEM: Tool calls cannot be recorded");
  });
});

describe("a stranger's coconut-data", () => {
  test.each([2, 4])("that came with a clone is never briefed from (index format %i)", async (version) => {
    const w = world();
    await w.deadEnds(NEW);
    w.git("add", "-f", "coconut-data");
    w.git("commit", "-m", "data");
    const cwd = join(tempFolder(), "clone");
    w.git("-c", `index.version=${version}`, "clone", ".", cwd);
    chmodSync(join(cwd, "coconut-data"), 0o700);
    expect(await w.sendAll([w.start(), w.prompt(NEW), w.start("compact")], { cwd })).toEqual(["", "", ""]);
    expect(await w.doctor(cwd)).toContain("git tracks it");
  });

  test("nor one from an archive, while a committed export does no harm", async () => {
    const w = world();
    await w.deadEnds(NEW);
    const cwd = tempFolder();
    cpSync(join(w.project, "coconut-data"), join(cwd, "coconut-data"), { recursive: true });
    chmodSync(join(cwd, "coconut-data"), 0o755);
    expect(await w.send(w.start(), { cwd })).toBe("");
    writeFileSync(join(w.project, "coconut-data/notes.md"), "");
    w.git("add", "-f", "coconut-data/notes.md");
    expect(await w.send(w.start())).toContain(NEW);
  });
});

test("a linked worktree is briefed from the main checkout", async () => {
  const w = world();
  await w.deadEnds(NEW);
  w.git("commit", "--allow-empty", "-m", "first");
  const cwd = join(tempFolder(), "linked");
  w.git("worktree", "add", cwd);
  expect(await w.send(w.start(), { cwd })).toContain(NEW);
  expect(existsSync(join(cwd, "coconut-data"))).toBe(false);
});

test("a store that is not migrated yet is left as it was, and doctor says so", async () => {
  const w = world();
  const [fixture, folder] = [
    new URL("../../coconut-core/test/format-1.db", import.meta.url),
    join(w.project, "coconut-data"),
  ];
  cpSync(fixture, join(folder, "chains.db"));
  expect(await w.send(w.start())).toBeFalsy();
  expect(await w.doctor()).toContain("is from an earlier release");
  expect(readdirSync(folder)).toEqual(["chains.db"]);
  expect(readFileSync(join(folder, "chains.db")).equals(readFileSync(fixture))).toBe(true);
});
