import { describe, expect, test } from "vitest";
import { createActionGuard, createLessonBook, lessonBriefing } from "../src/actions/index.js";

const ok = (command, output = "12 passed in 0.3s", more = {}) => ({
  tool: "bash",
  input: { command },
  output,
  ...more,
});
const bad = (command, output, more) => ok(command, output, { failed: true, ...more });
const edit = (old, now, path = "db.py") => ({ tool: "edit", input: { path, old, new: now }, output: "Edited." });
const write = (path) => ({ tool: "write", input: { path, content: "import numpy" }, output: "Written." });

const noModule = (name) =>
  `Traceback (most recent call last):\n    import ${name}\nModuleNotFoundError: No module named '${name}'`;
const notFound = (name) => `bash: line 1: ${name}: command not found`;
const BUG = "E   AssertionError: 3 != 4\n1 failed, 11 passed in 0.3s";

function project(options = {}) {
  const book = createLessonBook(options);
  let sessions = 0;
  return {
    book,
    briefing: () => lessonBriefing(book.list()).text,
    /** Gives what the session was reminded of. */
    session(...calls) {
      const guard = createActionGuard({ project: { root: "/p" } });
      const id = `s${sessions++}`;
      return calls.flatMap((call) => {
        guard.observe(call);
        return book.observe(guard.history, id).recalled.map(({ text }) => text);
      });
    },
  };
}

function after(...sessions) {
  const p = project();
  for (const calls of sessions) p.session(...calls);
  return p.briefing();
}

const VENV = [
  bad("python -m pytest tests/a.py", "/usr/bin/python: No module named pytest"),
  ok(".venv/bin/pytest tests/a.py"),
];

describe("how things are run is told from the next session on", () => {
  test.each([
    ["an interpreter", VENV, ".venv/bin/pytest tests/a.py"],
    [
      "a variable, behind a filter",
      [ok("pytest 2>&1 | tail", noModule("shop")), ok("PYTHONPATH=src pytest | tail")],
      "PYTHONPATH=src pytest",
    ],
    [
      "an exception of any name, with no status",
      [ok("pytest", "Traceback (most recent call last):\napp.conf.Unset: no settings"), ok("SETTINGS=dev pytest")],
      "SETTINGS=dev pytest",
    ],
    [
      "a variable that the error names",
      [bad("pytest", "E   KeyError: 'DB'"), ok("DB=local pytest")],
      "DB=local pytest",
    ],
    [
      "a toolchain",
      [bad("cargo test", "error[E0554]: not on stable"), ok("cargo +nightly test")],
      "cargo +nightly test",
    ],
    ["a path through a namesake", [bad("pytest", notFound("pytest")), ok("/envs/p/bin/pytest")], "/envs/p/bin/pytest"],
    [
      "a named environment",
      [bad("pytest", noModule("six")), ok("conda run -n testbed pytest")],
      "conda run -n testbed pytest",
    ],
    [
      "a flag before an operand",
      [bad("pip install six", "error: managed"), ok("pip install --user six", "")],
      "pip install --user six",
    ],
    [
      "a variable that a build needs",
      [bad("npm run build", "Error: unsupported digest"), ok("NODE_OPTIONS=--openssl-legacy-provider npm run build")],
      "NODE_OPTIONS=--openssl-legacy-provider npm run build",
    ],
    [
      "a shell that cannot activate",
      [bad("source env/bin/activate && pytest", "/bin/sh: 1: source: not found"), ok("env/bin/pytest")],
      "env/bin/pytest",
    ],
    ["a near name", [bad("pnpm lint", notFound("pnpm")), ok("npm run lint", "")], "npm run lint"],
    [
      "a library",
      [bad("./app", "./app: error while loading a.so: No such file"), ok("LD_LIBRARY_PATH=lib ./app", "")],
      "LD_LIBRARY_PATH=lib ./app",
    ],
    ["a wrapper", [bad("mvn -q test", notFound("mvn")), ok("./mvnw -q test", "")], "./mvnw -q test"],
    [
      "a subcommand",
      [bad("docker-compose up", notFound("docker-compose")), ok("docker compose up", "")],
      "docker compose up",
    ],
    [
      "the project's package manager",
      [bad("npm install", "npm error Unsupported URL"), ok("pnpm install", "")],
      "pnpm install",
    ],
    ["a folder", [bad("npm test", "npm error code ENOENT"), ok("cd /p/web && npm test")], "cd web && npm test"],
    [
      "a folder that the host tells",
      [bad("npm test", "npm error code ENOENT"), ok("cd web && npm test", "", { cwd: "/p/web" })],
      "cd web && npm test",
    ],
    ["a path into this worktree", [bad("pytest", notFound("pytest")), ok("/p/.venv/bin/pytest")], "./.venv/bin/pytest"],
    [
      "a shell that keeps its setup",
      [bad("pytest", notFound("pytest")), ok("source .venv/bin/activate", ""), ok("pytest")],
      "source .venv/bin/activate && pytest",
    ],
    [
      "another runner, after edits",
      [bad("pytest a/test_b.py", notFound("pytest")), edit("a", "b"), ok("bin/test a/test_b.py")],
      "bin/test a/test_b.py",
    ],
    [
      "a target of another name",
      [bad("make check", "make: *** No rule to make target 'check'.  Stop."), ok("make test")],
      "make test",
    ],
    [
      "a complaint behind a filter",
      [ok("python a.py | tail", "pyenv: version `a' is not installed"), ok("PYENV_VERSION=3.11 python a.py")],
      "PYENV_VERSION=3.11 python a.py",
    ],
    [
      "a flag with a path",
      [
        bad("javac src/A.java", "src/A.java:3: error: package b does not exist"),
        ok("javac -sourcepath src/main src/A.java", ""),
      ],
      "javac -sourcepath src/main src/A.java",
    ],
    [
      "a runner that a script hides",
      [bad("npm test", "sh: 1: eslint: not found"), ok("npx tape test/a.js")],
      "npx tape test/a.js",
    ],
    [
      "a flag that cannot work here",
      [bad("go test -race ./...", "go: -race requires cgo"), ok("go test ./...")],
      "go test ./...",
    ],
    ["another package manager", [bad("yarn build", notFound("yarn")), ok("npm run build", "done")], "npm run build"],
    [
      "a flag that an install needs",
      [bad("npm install", "npm error code ERESOLVE"), ok("npm install --legacy-peer-deps", "added 3")],
      "npm install --legacy-peer-deps",
    ],
    [
      "a flag that this version lacks",
      [bad("pytest --timeout 60", "pytest: error: unrecognized arguments: --timeout"), ok("pytest")],
      "pytest",
    ],
    [
      "one part of a line",
      [ok("sed -i s/a/b/ a.py; python a.py; git diff", notFound("python")), ok("python3 a.py", "3")],
      "python3 a.py",
    ],
  ])("%s", (_, calls, remedy) => expect(after(calls)).toContain(`This worked: \`${remedy}\``));

  test("a run that still fails is not said to work until it has passed", () => {
    const calls = [bad("pytest", noModule("shop")), bad("PYTHONPATH=src pytest", BUG)];
    const partly = "This got past it, though some tests failed: `PYTHONPATH=src pytest`";
    expect(after(calls, [ok("PYTHONPATH=src pytest -k a")])).toContain(partly);
    expect(after(calls, [ok("PYTHONPATH=src pytest")])).toContain("This worked: `PYTHONPATH=src pytest`");
  });

  test.each([
    [
      "npm error code ENOENT\nnpm error path /p/a\nnpm error Could not read /p/package.json",
      "Could not read ./package.json",
    ],
    ["Gem::LoadError:\n  Another version is active\n0 examples, 1 error", "Gem::LoadError: Another version is active"],
    ["go: cannot find main module\n  to create one, run:\n  go mod init", "go: cannot find main module"],
  ])("with the line that says what went wrong: %#", (output, line) => {
    expect(after([bad("make", output), ok("cd web && make")])).toContain(`${line}".`);
  });

  test.each([
    ["npm install", "npm error network read ECONNRESET", "npm install --no-audit"],
    ["python a.py", "TypeError: bad operand", "NO_CACHE=1 python a.py"],
    ["./app --input a.json", "error: bad token", "./app --input b.json"],
    ["cargo build", "error[E0425]: cannot find value `n`", "cargo build -p core"],
    ["python -m tool a.csv", "UnicodeDecodeError: bad byte", "python -m tool a.csv --encoding latin-1"],
    ["go run ./cmd/app", "fatal error: concurrent map writes", "GOMAXPROCS=1 go run ./cmd/app"],
    ["mypy shop", "shop/a.py:3: error: Incompatible types", "python -m mypy shop --no-strict-optional"],
    ["docker build .", "ERROR: failed to solve", "docker build --no-cache ."],
    ["cd docs && npm test", "npm error Could not read package.json", "npm test"],
    ["gcc a.c", "a.c:3:1: error: expected ';'", "gcc -std=c11 a.c"],
  ])("what may be chance or the task's bug has to help twice: %s", (command, error, other) => {
    const calls = [bad(command, error), ok(other, "")];
    expect(after(calls, [calls[0]])).toBe("");
    expect(after(calls, calls)).toContain(other);
  });
});

describe("no lesson comes from", () => {
  test.each([
    ["make test", "make -n test", "pytest"],
    ["make test", "make -i test", `${noModule("shop")}\nmake: [Makefile:2: test] Error 2 (ignored)`],
    ["npm test", "npm test --if-present", ""],
    ["npm test", "npm test -- --passWithNoTests", "No tests found, exiting with code 0"],
    ["pytest", "SKIP_TESTS=1 pytest", "42 skipped in 0.1s"],
  ])("a switch with which %s passes and runs no test: %s", (failing, passing, output) => {
    const calls = [bad(failing, noModule("shop")), ok(passing, output, { exitCode: 0 })];
    expect(after(calls, calls)).not.toContain(passing);
  });

  test.each([
    ["a bug that is fixed", [bad("pytest", BUG), edit("a", "b"), ok("python -m pytest")]],
    [
      "a wrong path",
      [
        bad("python runtests.py", "python: can't open file '/p/runtests.py': No such file"),
        ok("python tests/runtests.py"),
      ],
    ],
    [
      "other tests",
      [bad("pytest tests/a.py", "E   ImportError: cannot import name 'f'"), ok("PYTHONPATH=. pytest tests/b.py")],
    ],
    ["fewer tests", [bad("pytest", "E   SyntaxError: invalid syntax"), ok("pytest --ignore tests/a.py")]],
    ["one test", [bad("go test", "panic: nil map"), ok("CGO_ENABLED=0 go test -run TestA")]],
    ["a filter", [bad("make", "a.c:1:1: error: no"), ok("make 2>&1 | grep warning", "")]],
    ["a wrong folder", [bad("cd src && pytest", "bash: line 1: cd: src: No such file or directory"), ok("pytest")]],
    ["a look that failed", [bad("cat a.md && pytest", "cat: a.md: No such file or directory"), ok("CI=1 pytest")]],
    ["snapshots written anew", [bad("npx jest", BUG), ok("UPDATE_SNAPSHOTS=1 npx jest")]],
    ["a flaky test", [bad("pytest", BUG), ok("pytest -p no:cacheprovider")]],
    ["the installed copy", [bad("PYTHONPATH=src pytest", "E   NameError: x"), ok("pytest")]],
    ["a stash", [bad("pytest", "E   NameError: x"), ok("git stash && python -m pytest")]],
    ["another package", [bad("cd api && npm test", "Error: no config"), ok("cd web && npm test")]],
    ["a test file that runs nothing", [bad("pytest a/test_b.py", "E   NameError: x"), ok("python a/test_b.py", "")]],
    ["a version", [bad("pytest", "E   NameError: x"), ok("python -m pytest --version", "pytest 8")]],
    [
      "a run in the background",
      [bad("pytest", "E   NameError: x"), ok("A=1 pytest", "", { unfinished: "background" })],
    ],
    ["a module that the task then writes", [bad("pytest", noModule("cart")), write("cart.py"), ok("pytest")]],
    ["a linter's own fix", [bad("ruff check .", "Found 1 error."), ok("ruff check . --fix", "")]],
    ["a failure that went away", [bad("pytest", "OSError: no"), ok("pytest"), ok("CI=1 pytest")]],
    ["git", [bad("git push", "fatal: no upstream branch"), ok("git push -u origin", "")]],
    ["force", [bad("helm upgrade", "Error: refused"), ok("helm upgrade --force", "")]],
    ["one target", [bad("cargo test", "error[E0425]: cannot find value `n`"), ok("cargo test --lib")]],
    [
      "a service that was started",
      [
        bad("pytest", "OSError: Connection refused"),
        ok("npm start", "", { unfinished: "background" }),
        ok("CI=1 pytest"),
      ],
    ],
    ["another language's packages", [bad("npm install", "npm error Unsupported URL"), ok("bundle install", "")]],
    ["a remedy with a password", [bad("make db", "Error: no login"), ok("PGPASSWORD=hunter2pass make db", "done")]],
  ])("%s, however often", (_, calls) => expect(after(calls, calls, calls)).toBe(""));

  test("a typing slip", () => expect(after([bad("pytets", notFound("pytets")), ok("pytest")])).toBe(""));
});

describe("what is missing or hangs", () => {
  const installed = [bad("pytest", noModule("yaml")), ok("pip install pyyaml", "Successfully installed"), ok("pytest")];

  test.each([
    [bad("rg -n pool", notFound("rg")), "rg: command not found"],
    [ok("cat a.json | jq .", notFound("jq")), "jq: command not found"],
    [bad("python -c 'import numpy'", noModule("numpy")), "numpy"],
    [ok("npm test", "", { unfinished: "timeout" }), "`npm test` did not finish."],
  ])("is told once two sessions have met it: %#", (call, text) => {
    expect(after([call, call])).toBe("");
    expect(after([call], [call])).toContain(text);
  });

  test("with the flag that got past it", () => {
    const calls = [bad("npm test", "Command timed out after 2m"), ok("npm test -- --watchAll=false")];
    expect(after(calls)).toBe("");
    expect(after(calls, calls)).toContain("This worked: `npm test -- --watchAll=false`");
  });

  test("an install and another interpreter share the credit", () => {
    const [failure] = VENV;
    const calls = [
      { ...failure, input: { command: "/usr/bin/python -m pytest" } },
      ok("pip install pytest", ""),
      ok("python -m pytest"),
    ];
    expect(after(calls, calls)).toContain("did not last: `pip install pytest && python -m pytest`");
  });

  test("an install is a lesson only if it did not last", () => {
    expect(after(installed, [ok("pytest")])).toBe("");
    expect(after([installed[0]], installed)).toBe("");
    const p = project();
    p.session(...installed);
    expect(p.session(...installed)).toEqual([expect.stringContaining("did not last: `pip install pyyaml`")]);
    p.session(...installed.slice(1));
    expect(p.briefing()).toContain("pip install pyyaml");
  });
});

describe("a lesson lapses", () => {
  test("when the failing form works", () => expect(after(VENV, [ok("python -m pytest tests/b.py")])).toBe(""));

  test("when its remedy fails, but not when a task's tests do", () => {
    expect(after(VENV, [bad(".venv/bin/pytest", "bash: .venv/bin/pytest: No such file or directory")])).toBe("");
    expect(after(VENV, [bad(".venv/bin/pytest", BUG)])).toContain(".venv/bin/pytest");
  });

  test("when it has long been of no use", () => {
    let days = 0;
    const p = project({ now: () => days * 86_400_000 });
    p.session(...VENV);
    days = 40;
    p.session(VENV[1]);
    days = 80;
    expect(p.briefing()).not.toBe("");
    days = 90;
    expect(p.briefing()).toBe("");
  });
});

test("an undone edit is told when it is made again, until it works", () => {
  const p = project();
  const [tried, undone] = [edit("pool = 10", "pool = 50"), edit("pool = 50", "pool = 10")];
  p.session(tried, bad("pytest", BUG), undone);
  expect(p.briefing()).toBe("");
  expect(p.session(tried, ok("pytest"))).toEqual([expect.stringMatching(/`pool = 50`.*`pytest` failed: .*3 != 4/)]);
  expect(p.book.list()).toEqual([]);
});

test("an undone edit is known in another worktree, and not in another file of that name", () => {
  const book = createLessonBook();
  const recalled = (root, ...calls) => {
    const guard = createActionGuard({ project: { root } });
    return calls.flatMap((call) => {
      guard.observe(call);
      return book.observe(guard.history, root).recalled.map(({ text }) => text);
    });
  };
  recalled("/p", edit("n = 1", "n = 5", "/p/db.py"), bad("pytest", BUG), edit("n = 5", "n = 1", "/p/db.py"));
  expect(recalled("/q", edit("n = 1", "n = 5", "/q/api/db.py"))).toEqual([]);
  expect(recalled("/q", edit("n = 1", "n = 5", "/q/db.py"))).toEqual([expect.stringContaining("An edit of ./db.py")]);
});

test.each([
  ["postgres://me:marmalade@localhost/db", "marmalade"],
  ["password=hunter2pass", "hunter2pass"],
  [`ghp_${"aB3dE6gH9".repeat(4)}`, "aB3dE6gH9"],
  [`AKIA${"QWERTYUI".repeat(2)}`, "QWERTYUI"],
  [`xoxb-1234567890-1234567890-${"aB3dE6gH".repeat(3)}`, "1234567890"],
])("the library masks an error line: %#", (said, secret) => {
  const p = project();
  p.session(bad("make", `ssl.SSLCertVerificationError: ${said} was refused`), ok("cd web && make"));
  expect(p.briefing()).toContain("SSLCertVerificationError");
  expect(JSON.stringify(p.book.entries())).not.toContain(secret);
});

test("a retraction outlasts new evidence, and entries may come in any order", () => {
  const log = [];
  const p = project({ onEntry: (entry) => log.push(entry) });
  p.session(...VENV);
  const [{ id }] = p.book.list();
  p.book.retract(id);
  expect(p.session(...VENV)).toEqual([]);
  expect(p.briefing()).toBe("");
  const copy = createLessonBook({ entries: [...log, ...p.book.entries()].reverse() });
  expect(copy.list()).toEqual(p.book.list());
  expect(copy.restore(id)).toMatchObject({ retracted: false, times: 2 });
  expect(copy.retract("lesson-none")).toBeUndefined();
});

describe("what still fails", () => {
  function failing(...calls) {
    const guard = createActionGuard();
    for (const call of calls) guard.observe(call);
    return guard.review().failing.map(({ command }) => command);
  }

  test.each([
    ["PYTHONPATH=src .venv/bin/python -m pytest", ok(".venv/bin/python -m pytest")],
    ["cd api && npm test", ok("cd web && npm test")],
    ["npm test", ok("npm test", "", { unfinished: "background" })],
    ["pytest", ok("pytest -k 'a or b'")],
  ])("%s is quoted whole, and not settled by something else", (command, later) => {
    expect(failing(bad(command, BUG), later)).toEqual([command]);
  });

  test("a printed status counts only where the host's is not the program's own", () => {
    expect(failing(ok("./report", "job 4\nExit Code: 3", { exitCode: 0 }))).toEqual([]);
    expect(failing(ok("./report", "Exit Code: 3\njob 4", { exitCode: 0 }))).toEqual([]);
    expect(failing(ok("./report", "job 4\nExit Code: 3"))).toEqual(["./report"]);
    expect(failing(ok('./report; echo "Exit Code: $?"', "job 4\nExit Code: 3", { exitCode: 0 }))).toEqual(["./report"]);
  });

  test.each([
    [ok("docker logs web", "ERROR: no route")],
    [ok("./report", "ERROR: no route", { exitCode: 0 })],
    [bad("pip install six 2>&1 | grep -v WARNING", "")],
    [ok("pip install six | grep -v WARNING", "ERROR: pip's resolver has a conflict\nSuccessfully installed six")],
    [bad("python a.py", noModule("yaml")), ok("pip install pyyaml", "")],
    [bad("go test ./cart", "--- FAIL: TestA"), ok("go test ./...")],
    [bad("python a.py", "ValueError: x"), ok("rm a.py", "")],
    [bad("python - <<EOF\nx\nEOF", "NameError: x")],
  ])("holds nothing stale: %#", (...calls) => expect(failing(...calls)).toEqual([]));
});

test("no hash tells a short password", () => {
  const hashesOf = (pin) => {
    const guard = createActionGuard();
    guard.observe(bad(`mysql -pab${pin}`, `Error: ab${pin} is wrong`));
    return JSON.stringify(guard.history);
  };
  const stored = hashesOf(1234);
  expect(stored).not.toContain("1234");
  expect(
    Array.from({ length: 1000 }, (_, n) => hashesOf(1000 + n)).filter((other) => other === stored).length,
  ).toBeGreaterThan(1);
});
