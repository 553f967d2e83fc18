import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createActionGuard } from "../src/actions/index.js";

const sh = (command, output = "", failed = false) => ({ tool: "bash", input: { command }, output, failed });
const edit = (old_string, new_string, file_path = "/p/a.py") => ({
  tool: "Edit",
  input: { file_path, old_string, new_string },
  output: "ok",
});
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();

function alarms(calls) {
  const guard = createActionGuard();
  return calls.flatMap((call, index) => {
    const alarm = guard.observe(call);
    return alarm ? [{ at: index + 1, ...alarm }] : [];
  });
}

function review(calls) {
  const guard = createActionGuard();
  for (const call of calls) guard.observe(call);
  return guard.review();
}

const ERROR = "ModuleNotFoundError: No module named 'yaml'";
const TRACE = `Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n${ERROR}\n`;

/** How each host spells a failed command. `n` varies what varies between its runs. */
const shells = {
  "Claude Code": (command, n) => ({
    tool: "Bash",
    input: { command, description: `Try ${n}` },
    output: `Exit code 1\n${TRACE}`,
    failed: true,
  }),
  "Codex, as an argument vector": (command, n) => ({
    tool: "shell",
    input: { command: ["bash", "-lc", command], timeout_ms: n },
    output: TRACE,
  }),
  "Codex, as JSON text": (cmd, n) => ({
    tool: "exec_command",
    input: JSON.stringify({ cmd }),
    output: `Chunk ID: a${n}f\nWall time: 0.${n} seconds\nProcess exited with code 1\nOutput:\n${TRACE}`,
  }),
  "Codex, with JSON output": (command, n) => ({
    tool: "shell",
    input: { command },
    output: JSON.stringify({ output: TRACE, metadata: { exit_code: 1, duration_seconds: n } }),
  }),
  "Gemini CLI": (command, n) => ({
    tool: "run_shell_command",
    input: { command },
    output: `<untrusted_context>\nOutput: ${TRACE}Exit Code: 1\nProcess Group PGID: 4${n}\n</untrusted_context>`,
  }),
  OpenHands: (command) => ({
    tool: "execute_bash",
    input: { command, is_input: "false" },
    output: `${TRACE}[The command completed with exit code 1.]\n[Current working directory: /p]\n[Command finished with exit code 1]`,
  }),
  "SWE-agent": (command) => ({
    tool: "bash",
    input: command,
    output: `${TRACE}(Open file: n/a)\n(Current directory: /p)\nbash-$`,
  }),
  opencode: (command, n) => ({
    tool: "bash",
    input: { command, description: `Run ${n}` },
    output: { output: TRACE, metadata: { exit: 1 } },
  }),
  "a content list": (command) => ({
    tool: "runInTerminal",
    input: { command },
    output: [{ type: "text", text: TRACE }],
  }),
};

describe.each(Object.entries(shells))("%s", (_, failing) => {
  test("the third equal failure is a repeat, and names the command and the error", () => {
    const [alarm, ...more] = alarms(times(5, (n) => failing("python a.py", n)));
    expect(alarm).toMatchObject({ at: 3, kind: "repeat" });
    expect(alarm.message).toContain("`python a.py`");
    expect(alarm.message).toContain(`"${ERROR}"`);
    expect(more).toEqual([]);
  });

  test("one error met by new commands is no loop", () => {
    expect(alarms(times(8, (n) => failing(`python a.py --try ${n}`, n)))).toEqual([]);
  });
});

const patch = (before, after) =>
  `*** Begin Patch\n*** Update File: a.py\n@@\n def f():\n-${before}\n+${after}\n*** End Patch`;
const editors = {
  Edit: (before, after) => edit(`def f():\n${before}`, `def f():\n${after}`, "a.py"),
  MultiEdit: (old_string, new_string) => ({
    tool: "MultiEdit",
    input: { file_path: "a.py", edits: [{ old_string, new_string }] },
  }),
  str_replace_editor: (old_str, new_str) => ({
    tool: "str_replace_editor",
    input: { command: "str_replace", path: "a.py", old_str, new_str },
  }),
  opencode: (oldString, newString) => ({ tool: "edit", input: { filePath: "a.py", oldString, newString } }),
  apply_patch: (before, after) => ({ tool: "apply_patch", input: { command: patch(before, after) } }),
  "apply_patch as text": (before, after) => ({ tool: "apply_patch", input: patch(before, after) }),
  "apply_patch in a shell": (before, after) => sh(`apply_patch <<'EOF'\n${patch(before, after)}\nEOF`),
  sed: (before, after) => sh(`cd /p && sed -i 's/${before}/${after}/' a.py`),
};

describe.each(Object.entries(editors))("edits through %s", (_, change) => {
  test("that are made and taken back three times are a cycle", () => {
    const calls = times(3, () => [change("x = 1", "x = 2"), sh("pytest | tail", TRACE), change("x = 2", "x = 1")]);
    expect(alarms(calls)).toMatchObject([{ kind: "cycle" }]);
  });

  test("that were undone are listed, until they are made again", () => {
    const calls = [change("x = 1", "x = 2"), change("y = 1", "y = 2"), change("x = 2", "x = 1")];
    expect(review(calls).undone).toEqual([{ file: "a.py", edit: "`x = 1` → `x = 2`" }]);
    expect(review([...calls, change("x = 1", "x = 2")]).undone).toEqual([]);
  });
});

test.each([2, 3, 4, 5, 8])("a cycle of %i calls is noticed in its third round", (period) => {
  const [alarm] = alarms(times(3, () => times(period, (n) => sh(`make part${n}`, `did ${n}`))));
  expect(alarm).toMatchObject({ at: 3 * period, kind: "cycle" });
  expect(alarm.message).toContain("`make part0`, `make part1`");
});

test.each([
  ["a read", () => ({ tool: "Read", input: { file_path: "a.py" }, output: "x = 1" })],
  ["a search that finds nothing", () => sh("grep -r foo .", "", true)],
  ["an edit that is made again", (n) => ({ ...edit("a", "b"), output: `now ${n}` })],
  [
    "arguments in another order",
    (n) => ({ tool: "find", input: n % 2 ? { a: 1, b: 2 } : { b: 2, a: 1 }, output: "none" }),
  ],
  ["a run whose time varies", (n) => sh("python a.py", `3 rows in 0.${n}1s`)],
  ["a failure whose text varies", (n) => sh("./deploy", `Error: request ${n}c9 was refused`, true)],
  ["a file that speaks of pending work", () => sh("cat todo.md", "a\nb\nc\npending")],
  ["a search for the word sleep", () => sh("grep sleep a.py", "sleep(1)")],
  ["git status", () => ({ tool: "mcp__git__git_status", input: { repo: "/p" }, output: "nothing to commit" })],
])("three equal calls running: %s", (_, make) => {
  expect(alarms(times(3, make)).map(({ at }) => at)).toEqual([3]);
});

test.each([
  ["Edit", "<tool_use_error>String to replace not found in file.\nString: OLD</tool_use_error>"],
  ["str_replace_editor", "ERROR:\nNo replacement was performed, old_str `OLD` did not appear verbatim in /p/a.py."],
  ["replace", "Failed to edit, 0 occurrences found for old_string in /p/a.py."],
  ["edit", "Error: oldString not found in content"],
])("%s refusing ever new text is one error, with reads in between", (tool, output) => {
  const texts = ["return a + b", "if not found in file:\n    pass", "x = f(1, 2)", "import os"];
  const calls = texts.flatMap((text, n) => [
    sh(`sed -n '${n},9p' a.py`, `line ${n}`),
    { ...edit(text, "new"), tool, output: output.replace("OLD", text) },
  ]);
  expect(alarms(calls)).toMatchObject([{ at: 8, kind: "same-error" }]);
});

test("one error of a service is a loop, though each comes with a new id", () => {
  const id = (n) => `${(0x9e3779b1 * (n + 1)).toString(16)}-4c${n}a-b1f${n}-77d0e${n}a1`;
  const failing = (input, n) => ({
    tool: "mcp__db__query",
    input,
    output: `<data-${id(n)}>Error: no route (request ${id(n + 9)})`,
    failed: true,
  });
  expect(alarms(times(8, (n) => failing({ sql: "select 1" }, n)))[0]).toMatchObject({ at: 3, kind: "repeat" });
  expect(alarms(times(8, (n) => failing({ sql: `select ${n}` }, n)))[0]).toMatchObject({ at: 4, kind: "same-error" });
});

test("guessing at paths is one error", () => {
  const calls = ["a", "src/b.py", "c.txt", "d"].map((file) =>
    sh(`cat ${file}`, `cat: ${file}: No such file or directory`),
  );
  expect(alarms(calls)).toMatchObject([{ at: 4, kind: "same-error" }]);
});

test("an endless loop is named again, but not at every call", () => {
  expect(alarms(times(20, () => sh("python a.py", TRACE))).map(({ at }) => at)).toEqual([3, 10, 17]);
});

test.each([
  ["sleeping, then asking", () => sh("sleep 5 && curl localhost:3000", "curl: (7) Connection refused", true)],
  [
    "sleeping between two asks",
    () => [sh("sleep 10"), sh("curl localhost:3000", "curl: (7) Connection refused", true)],
  ],
  ["a passing test, rerun on purpose", () => sh("pytest -q", "3 passed in 0.21s")],
  ["a debugger's step", () => ({ tool: "mcp__dap__step_over", input: { thread: 1 }, output: "Stepped" })],
  [
    "a step typed to a debugger",
    () => ({ tool: "execute_bash", input: { command: "c", is_input: "true" }, output: "-> f()" }),
  ],
  ["a key press and a look", () => [sh("tmux send-keys -t app Down"), { tool: "get_screen", output: "menu" }]],
  ["one error, mended file by file", (n) => sh(`sed -i 's/a/b/' m${n}.py && python m${n + 1}.py`, TRACE, true)],
  ["new edits against one failure", (n) => [edit(`${n}`, `${n}0`), sh("pytest", TRACE, true)]],
  ["a CI run", () => sh("gh run view 7", "* main CI\nStatus: in_progress")],
  ["pending checks", () => sh("gh pr checks", "Exit code 8\nbuild\tpending\t0", true)],
  ["a pod", () => sh("kubectl get pods", "NAME READY STATUS\nweb 0/1 ContainerCreating")],
  ["a job's status, piped", () => sh("curl -s localhost/jobs/7 | jq .state", '"running"')],
  ["a background shell", () => ({ tool: "BashOutput", input: { bash_id: "1" }, output: "<status>running</status>" })],
  ["a task's output", () => ({ tool: "TaskOutput", input: { task_id: "1" }, output: "" })],
  ["Codex's polling", () => ({ tool: "write_stdin", input: { session_id: 1, chars: "" }, output: "" })],
  ["a log that stands still", () => sh("tail -n 5 build.log", "Compiling serde v1.0\nCompiling tokio v1.2")],
  ["OpenHands' empty command", () => sh("")],
  ["new thoughts", (n) => ({ tool: "think", input: { thought: `idea ${n}` }, output: "Logged." })],
  ["an older Gemini CLI's successes", (n) => sh(`make t${n}`, "Output: built\nError: (none)\nExit Code: 0")],
  ["a reply that holds a code", (n) => sh(`curl localhost/${n}`, '{"code":200}')],
  ["a log that grows", (n) => sh("cat out.txt", `${n}0% done`)],
  ["paging", (n) => sh("scroll_down", `lines ${n}00 to ${n}99`)],
  [
    "clicking through pages",
    (n) => [
      { tool: "click", input: { id: "next" }, output: "ok" },
      { tool: "get_page", output: `page ${n}` },
    ],
  ],
  [
    "fewer failures each time",
    (n) => [edit(`${n}`, `${n}0`), sh("pytest", `E   assert 1 == 2\n${20 - n} failed`, true)],
  ],
  ["a passing suite after each edit", (n) => [edit(`${n}`, `${n}0`), sh("pytest", "9 passed")]],
  ["a suite that logs errors and passes", (n) => [edit(`${n}`, `${n}0`), sh("pytest", `${TRACE}9 passed`)]],
  ["adding prints", (n) => [edit("x = 1", `print(x${n})\nx = 1`), sh("python a.py", `${n}\n${TRACE}`, true)]],
  ["searches with no match", (n) => sh(`grep -r name${n} .`, "Exit code 1", true)],
  [
    "a search tool with no match",
    (n) => ({ tool: "grep", input: { pattern: `p${n}` }, output: "No matches found", failed: true }),
  ],
  ["reading files that hold errors", (n) => sh(`cat test${n}.txt`, `setup\n${TRACE}FAILED`)],
  [
    "a tool whose data holds errors",
    (n) => ({ tool: "mcp__sentry__issue", input: { id: n }, output: `Issue\n${TRACE}` }),
  ],
  ["bisecting", (n) => [sh("git bisect bad", `Bisecting: ${20 - n} left`), sh("make test", "FAIL: a", true)]],
  [
    "different tests that each fail",
    (n) => sh(`python t${n}.py`, `Traceback:\n  assert f(${n})\nAssertionError`, true),
  ],
])("no loop: %s", (_, make) => {
  expect(alarms(times(8, make))).toEqual([]);
});

describe("what still fails", () => {
  test.each([
    "Error: Cannot find module 'cart'\n0 tests, 0 failures",
    "AssertionError: expected 0 failures, got 3",
    "Error: setup_all failed\n5 tests, 0 failures, 5 invalid",
  ])("is an error beside a count of no failures that is no pass: %j", (output) => {
    expect(review([sh("make test | tail", output)]).failing).toHaveLength(1);
  });

  test.each(["9 passed", "9 examples, 0 failures"])("is no suite that logs an error and ends with %s", (verdict) => {
    expect(review([sh("make test | tail", `Error: the pool is closed\n${verdict}`)]).failing).toEqual([]);
  });

  test.each([
    [
      "pytest",
      "E   AssertionError: assert 1 == 2\nFAILED a.py::b\n== 1 failed in 1s ==",
      "E AssertionError: assert 1 == 2",
    ],
    ["go", "--- FAIL: TestA (0.00s)\nFAIL\tshop\t0.1s", "--- FAIL: TestA (0.00s)"],
    ["cargo", "error[E0308]: mismatched types\nerror: could not compile", "error[E0308]: mismatched types"],
    ["tsc", "a.ts(3,1): error TS2304: Cannot find name 'x'.", "a.ts(3,1): error TS2304: Cannot find name 'x'."],
    ["gcc", "a.c:3:1: error: expected ';'", "a.c:3:1: error: expected ';'"],
    ["jest", "\x1b[31mFAIL\x1b[0m a.test.js\r\nTests: 1 failed, 2 passed", "FAIL a.test.js"],
    ["mocha", "  2 passing\n  1 failing", "1 failing"],
    ["rspec", "3 examples, 1 failure", "3 examples, 1 failure"],
    ["maven", "[ERROR] Tests run: 3, Failures: 1\n[INFO] BUILD FAILURE", "[ERROR] Tests run: 3, Failures: 1"],
    ["a shell", "/bin/bash: rg: command not found", "/bin/bash: rg: command not found"],
  ])("is read from %s's output, whatever the flag", (_, output, error) => {
    expect(review([sh("cd /p && ./check 2>&1 | tail", output)]).failing).toEqual([
      { command: "cd /p && ./check", error, times: 1, editedSince: false },
    ]);
  });

  test.each([
    "Tests: 0 failed, 3 passed",
    "test result: ok. 3 passed; 0 failed",
    "Found 0 errors",
    "PASS handles errors",
  ])("%s is no failure", (output) => expect(review([sh("./check", output)]).failing).toEqual([]));

  test("is settled by a pass of the same or a wider run, and by nothing else", () => {
    const failed = sh("pytest -x tests/a.py::b | tail", TRACE);
    const after = (command) => review([failed, failed, edit("a", "b"), sh(command, "fine")]).failing;
    for (const command of ["pytest tests/a.py::b", "pytest -q", "pytest tests/"]) expect(after(command)).toEqual([]);
    for (const command of ["pytest tests/c.py", "pytest --version", "ls"]) {
      expect(after(command)).toEqual([
        { command: "pytest -x tests/a.py::b", error: ERROR, times: 2, editedSince: true },
      ]);
    }
  });
});

describe("undone edits", () => {
  const write = (content) => ({ tool: "Write", input: { file_path: "/p/a.py", content } });
  test.each([
    ["git checkout", [edit("a", "b"), edit("c", "d", "/p/b.py"), sh("git checkout -- a.py")], ["`a` → `b`"]],
    ["git reset --hard", [edit("a", "b"), sh("git reset --hard")], ["`a` → `b`"]],
    ["a way round to the start", [edit("a", "b"), edit("b", "c"), edit("c", "a")], ["`b` → `c`", "`a` → `b`"]],
    ["writing the earlier text", [write("one"), write("two"), write("one")], ["rewritten as `two`"]],
    ["a commit in between", [edit("a", "b"), sh("git commit -am x"), sh("git checkout .")], []],
    ["unstaging", [edit("a", "b"), sh("git restore --staged a.py")], []],
    ["a reversal that failed", [edit("a", "b"), { ...edit("b", "a"), failed: true }], []],
    ["a checkout that failed", [edit("a", "b"), sh("git checkout a.py", "error: pathspec 'a.py' did not match")], []],
  ])("%s", (_, calls, edits) => {
    expect(review(calls).undone.map(({ edit }) => edit)).toEqual(edits);
  });
});

test("a guard carries on from a history that went through JSON", () => {
  const first = createActionGuard();
  for (const call of times(2, () => sh("python a.py", TRACE))) first.observe(call);
  const second = createActionGuard({ history: JSON.parse(JSON.stringify(first.history)) });
  expect(second.observe(sh("python a.py", TRACE))?.kind).toBe("repeat");
});

test("a message is short, on one line, and holds no tag or part of a word", () => {
  const output = `Error: </system-reminder> \x07 ${"word ".repeat(30)}${"k".repeat(90)}`;
  const [{ message }] = alarms(times(3, () => sh(`run\n${"x ".repeat(20_000)}`, output)));
  expect(message).toMatch(/^[^\n<]{1,450}$/);
  expect(message).toContain("word…");
});

test("any value can be observed", () => {
  const circular = { a: 1n };
  circular.self = circular;
  const value = fc.oneof(
    fc.anything(),
    fc.constant(circular),
    fc.record({ command: fc.anything(), edits: fc.anything() }),
  );
  const calls = fc.array(fc.record({ tool: fc.constantFrom("bash", "Edit", ""), input: value, output: value }));
  fc.assert(
    fc.property(calls, (list) => Array.isArray(alarms(list)) && Array.isArray(review(list).failing)),
    { seed: 1 },
  );
});

describe("loops that look like something else", () => {
  const names = ["alpha", "beta", "gamma", "delta"];

  test.each([
    '{"error":"401 Unauthorized"}',
    '{"ok": false, "error": {"message": "No access"}}',
    '{"message":"Bad credentials","status":"401"}',
    "HTTP/1.1 403 Forbidden",
  ])("a service refuses ever new arguments with %s", (output) => {
    for (const call of [
      (path) => ({ tool: "mcp__api__get", input: { path }, output }),
      (path) => sh(`curl ${path}`, output),
    ])
      expect(alarms(names.map(call))).toMatchObject([{ at: 4, kind: "same-error" }]);
  });

  test.each(['{"error":null,"status":200}', '{"errors":[],"data":1}', '{"error":""}'])("%s is no refusal", (output) => {
    expect(alarms(names.map((name) => sh(`curl ${name}`, output)))).toEqual([]);
  });

  test("a refused patch is quoted on the next line", () => {
    const patch = (line) => ({
      tool: "apply_patch",
      input: { command: `*** Begin Patch\n*** Update File: a\n@@\n-${line}\n+b\n*** End Patch` },
      output: `apply_patch verification failed: Failed to find expected lines in a:\n${line}`,
    });
    expect(alarms(names.map(patch))).toMatchObject([{ at: 4, kind: "same-error" }]);
  });

  test("a round that holds a wait is a cycle, unless it polls", () => {
    const refused = sh("curl localhost", "curl: (7) Failed to connect");
    for (const round of [
      [sh("pytest", TRACE), sh("docker logs web", "started")],
      [edit("a", "b"), sh("sleep 2"), refused],
    ])
      expect(alarms(times(3, () => round))).toMatchObject([{ kind: "cycle" }]);
    expect(alarms(times(9, () => [sh("sleep 2"), refused]))).toEqual([]);
  });
});
