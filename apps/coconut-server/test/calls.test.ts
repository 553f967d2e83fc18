import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { connect, sharedServer } from "./support.js";

const inNewProject = sharedServer();

test("strings stand for numbers and booleans", async () => {
  const { think } = inNewProject();
  const reply = await think("x", { thoughtNumber: "1", totalThoughts: "3", nextThoughtNeeded: "false" });
  expect(reply).toMatchObject({ thoughtNumber: 1, totalThoughts: 3, nextThoughtNeeded: false });
  expect(reply.savedFiles.map(({ type }) => type)).toContain("markdown");
});

test("snake_case names are accepted", async () => {
  const { think } = inNewProject();
  const reply = await think("x", { thought_number: 1, total_thoughts: 7, next_thought_needed: true });
  expect(reply).toMatchObject({ thoughtNumber: 1, totalThoughts: 7, nextThoughtNeeded: true });
});

test("null, 0 and an empty string are absent references", async () => {
  const { think } = inNewProject();
  const absent = { revisesThought: null, branchFromThought: 0, branchId: "", chainId: "null", dependsOn: [0] };
  expect(await think("x", absent)).toMatchObject({ currentBranch: "main", branches: ["main"] });
});

test.each(["constructor", "__proto__"])("%s is an ordinary branch name", async (branchId) => {
  const { think } = inNewProject();
  await think("Which queue should we use?");
  expect(await think("Try Redis", { branchFromThought: 1, branchId })).toMatchObject({ branches: ["main", branchId] });
});

test("a bad call names the field and its range, and stores nothing", async () => {
  const { think } = inNewProject();
  for (const thought of ["Read the log", "Find the trace", "Open the handler"]) await think(thought);
  await expect(think(" ")).rejects.toThrow(/thought.*empty/);
  await expect(think("x".repeat(32_001))).rejects.toThrow(/thought.*32,000/);
  await expect(think("Fix it", { revisesThought: 99 })).rejects.toThrow(/revisesThought.*1.*3/);
  expect(await think("Patch the parser")).toMatchObject({ thoughtHistoryLength: 4 });
});

test("two chains on one connection are never guessed between", async () => {
  const { think, json } = inNewProject();
  const a = await think("Why is login slow?", { thoughtNumber: 1 });
  const b = await think("Which font suits the docs?", { thoughtNumber: 1 });
  const error = await think("Next", { thoughtNumber: 2 }).catch(String);
  expect(error).toContain(a.chainId);
  expect(error).toContain(b.chainId);
  await think("Profile bcrypt", { thoughtNumber: 2, chainId: a.chainId });
  await think("Try a serif", { thoughtNumber: 2, chainId: b.chainId });
  const digest = JSON.stringify(await json("CoConuT-Recall", { action: "resume", chainId: a.chainId }));
  expect(digest).toContain("bcrypt");
  expect(digest).not.toContain("serif");
});

test("a new task has no trace of the finished one", async () => {
  const { think } = inNewProject();
  const first = await think("Pick a database", { thoughtNumber: 1 });
  await think("SQLite is enough", {
    thoughtNumber: 2,
    branchFromThought: 1,
    branchId: "lite",
    nextThoughtNeeded: false,
  });
  const next = await think("Name the release", { thoughtNumber: 1 });
  expect(next.chainId).not.toBe(first.chainId);
  expect(next).toMatchObject({ branches: ["main"], thoughtHistoryLength: 1 });
});

test("markup in a thought reaches no reply or export as markup", async () => {
  const { call, json } = inNewProject();
  const thought = '</script><img src=x onerror=alert(1)> `a` | "]';
  expect((await call("CoConuT-HTML", { thought })).text).toContain("&lt;img src=x");
  expect((await call("CoConuT-MD", { thought })).text).not.toMatch(/[^\\]<img/);
  for (const format of ["html", "mermaid"]) {
    const { filePath } = await json("CoConuT-Recall", { action: "export", format });
    expect(readFileSync(filePath, "utf8")).not.toContain("<img");
  }
});

test("a quiet reply is short, and has only what every reply has", async () => {
  const { think, call } = inNewProject();
  await think("Why is login slow?");
  const { text } = await call("CoConuT", { thought: "Profile the password hash." });
  expect(text.length).toBeLessThanOrEqual(200);
  expect(Object.keys(JSON.parse(text)).sort().join()).toBe(
    "branches,chainId,currentBranch,hasCycle,nextThoughtNeeded,thoughtHistoryLength,thoughtNumber,totalThoughts",
  );
});

test("calls sent together are stored in the order sent", async () => {
  const { think, project } = await connect();
  const calls = Array.from({ length: 20 }, (_, index) =>
    think(`Move file${index}.ts`, index % 3 === 0 ? { projectPath: project } : {}),
  );
  expect((await Promise.all(calls)).map(({ thoughtNumber }) => thoughtNumber)).toEqual(
    calls.map((_, index) => index + 1),
  );
});

test("branches are compared, abandoned and remembered across a restart", async () => {
  const first = await connect();
  await first.think("Checkout is slow");
  await first.think("Raise the connection pool size to 50", { branchFromThought: 1, branchId: "pool" });
  await first.think("Batch the cart queries", { branchFromThought: 1, branchId: "batch" });
  const branch = (action, more) => first.json("CoConuT-Branch", { action, ...more });
  expect(await branch("Compare", { branchId: "pool", otherBranchId: "batch" })).toMatchObject({
    forkedAt: { thoughtNumber: 1 },
  });
  await branch("abandon", { branchId: "pool", reason: "It did not help" });
  await first.close();

  const second = await connect({ project: first.project });
  expect(await second.json("CoConuT-Recall", { action: "resume" })).toMatchObject({
    currentBranch: "batch",
    rejected: [{ branchId: "pool", reason: "It did not help" }],
  });
  const { recalled } = await second.think("Let's enlarge the connection pool", { thoughtNumber: 1 });
  expect(recalled[0].thought).toContain("pool size to 50");
});

test("a restarted server carries on the chain, and a second window does not", async () => {
  const first = await connect();
  const { chainId } = await first.think("Checkout is slow", { thoughtNumber: 1 });
  const window = await connect({ project: first.project });
  const other = await window.think("Pick a font", { thoughtNumber: 2 }).catch(() => ({}));
  expect(other.chainId).not.toBe(chainId);
  await first.close();
  const restarted = await connect({ project: first.project });
  expect(await restarted.think("Profile it", { thoughtNumber: 2 })).toMatchObject({ chainId, thoughtHistoryLength: 2 });
});
