import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { BisectError, bisect } from "../src/git/index.js";
import { isAlive, repositoryOf } from "./repository.js";

const sh = (line) => ["sh", "-c", line];
const BEFORE_3 = "[ $(cat n) -lt 3 ]";
const search = ({ root, env }, command, options = {}) =>
  bisect({ range: "good..HEAD", cwd: root, env, command, ...options });
const culpritOf = async (...args) => (await search(...args)).culprit?.subject;
const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");
const plain = (count = 4) => repositoryOf(count, () => ({}));

describe("a search in git", () => {
  it("finds a flaky commit, and touches nothing of the user's, whatever the test does", async () => {
    const repo = plain(8);
    repo.write({ ".git/hooks/post-checkout": "#!/bin/sh\ntouch ../hooked", untracked: "x" });
    repo.sh(
      "echo stashed > n; git stash -q; echo staged > n; git add n; echo edited > n; git config core.splitIndex true",
    );
    const before = repo.snapshot();
    const test = `echo >> "$HOME/runs"; n=$(cat n); git stash clear; git tag -f mine >/dev/null; touch litter; git add .
      [ $n -lt 6 ] || [ $(($(wc -l < "$HOME/runs") % 3)) != 0 ] || { echo "boom in $PWD"; exit 1; }`;
    const env = { ...repo.env, GIT_DIR: join(repo.root, ".git"), GIT_INDEX_FILE: join(repo.root, ".git/index") };
    const result = await search(repo, sh(test), { env });
    expect(result).toMatchObject({
      verdict: "found",
      culprit: { subject: "Change 6", commit: repo.sh("git rev-parse HEAD~2") },
      before: { failures: 0 },
      runs: readFileSync(join(repo.outside, "runs"), "utf8").length,
      output: `boom in ${repo.root}`,
    });
    expect(repo.snapshot()).toBe(before);
  });

  it("finds a commit on a merged branch, with several jobs", async () => {
    const repo = plain();
    repo.sh(`git checkout -qb side HEAD~3; for f in a bug b; do touch $f; git add .; git commit -qm "Add $f"; done
      git checkout -q main; git merge -q side -m Merge`);
    expect(await culpritOf(repo, ["test", "!", "-e", "bug"], { jobs: 3 })).toBe("Add bug");
  });

  it("takes the start of a branch for a good end that has moved on", async () => {
    const repo = plain();
    repo.sh("git checkout -qb other HEAD~2; git commit -q --allow-empty -m Other; git checkout -q main");
    expect(await culpritOf(repo, sh(BEFORE_3), { range: "other.." })).toBe("Change 3");
  });

  it("builds after each checkout, on no old output, and skips what does not build", async () => {
    const repo = repositoryOf(6, () => ({ ".gitignore": "out\nnode_modules" }));
    repo.write({ "out/n": "6", "node_modules/.cache/n": "6" });
    const build = `echo >> "$HOME/builds"; [ $(cat n) != 4 ] && mkdir out node_modules/.cache && git describe --tags && cp n out/`;
    const result = await search(repo, sh("[ $(cat out/n) -lt 2 ]"), { build });
    expect(result.culprit.subject).toBe("Change 2");
    expect(readFileSync(join(repo.outside, "builds"), "utf8")).toHaveLength(result.checkouts);
  });

  it.each([
    ["exit 125", sh(`[ $(cat n) != 2 ] || exit 125; ${BEFORE_3}`), undefined],
    ["a failing build", sh(BEFORE_3), "[ $(cat n) != 2 ]"],
    ["a test that is missing", ["./test.sh"], undefined],
    ["a test that its runner misses", ["sh", "test.sh"], undefined],
  ])("lists the commits that %s hides", async (_, command, build) => {
    const repo = repositoryOf(4, (n) => ({ "test.sh": n === 2 ? undefined : `#!/bin/sh\n${BEFORE_3}` }));
    const { verdict, remaining } = await search(repo, command, { build });
    expect([verdict, remaining.map(({ subject }) => subject).sort()]).toEqual(["skipped", ["Change 2", "Change 3"]]);
  });

  it("gives up soon when nothing builds, and says why", async () => {
    const result = await search(plain(60), ["true"], { build: "echo no compiler; false" });
    expect(result).toMatchObject({ verdict: "skipped", checkouts: 12, output: "The build failed.\nno compiler" });
  });

  it("says when the failure is older than the range", async () => {
    expect(await search(plain(), ["false"])).toMatchObject({ verdict: "no-change" });
  });

  it("blames nothing when the bad end passes, whatever failed on the way", async () => {
    const stop = new AbortController();
    const onProgress = ({ runs, failures }) => runs === 12 && stop.abort(failures);
    const test = sh("[ $(cat n) -lt 2 -o $(cat n) = 8 ]");
    expect(await search(plain(8), test, { signal: stop.signal, onProgress }).catch((why) => why)).toBe(0);
  });

  it("finds where a failure came back after its fix", async () => {
    const result = await search(plain(16), sh("n=$(cat n); [ $n -lt 3 ] || [ $n -gt 9 -a $n -lt 15 ]"));
    expect(result.culprit.subject).toBe("Change 15");
  });

  it.each([
    ["an old failure", "git checkout -qb side good~1", "[ -e n -a ! -e old -a ! -e bug ]", "Add bug"],
    ["no test", "git checkout -q --orphan side; git rm -qrf .", "[ -e n -a ! -e bug ]", "Add bug"],
    ["the culprit first", "git checkout -qb side good~1", "[ ! -e a ]", "Add a"],
  ])("judges a branch from before the good end that has %s", async (_, fork, test, culprit) => {
    const repo = repositoryOf(2, (n) => ({ old: n === 0 ? "" : undefined }));
    repo.sh(`add() { for f; do touch $f; git add .; git commit -qm "Add $f"; done; }; git tag -f good HEAD~1
      ${fork}; add a b c d e f; git checkout -q main; git merge -q --allow-unrelated-histories side -m Merge; add bug g`);
    expect(await culpritOf(repo, sh(test))).toBe(culprit);
  });

  it("points a script's own paths at the copy", async () => {
    const repo = plain();
    repo.write({ "repro.sh": `#!/bin/sh\ncd "${repo.root}"; ${BEFORE_3}` });
    expect(await culpritOf(repo, ["./repro.sh"])).toBe("Change 3");
  });

  it("carries on only while the script, the variables that it reads and the dependencies are the same", async () => {
    const repo = plain(16);
    const script = join(repo.outside, "repro.sh");
    async function runsKept(env, stateFolder = join(repo.outside, "state")) {
      const [stop, seen] = [new AbortController(), []];
      const onProgress = ({ runs }) => seen.push(runs) > 1 && stop.abort();
      const options = { env: { ...repo.env, ...env }, stateFolder, signal: stop.signal, onProgress };
      await expect(search(repo, ["sh", script], options)).rejects.toThrow(/abort/);
      return seen[0];
    }
    repo.write({ "../repro.sh": "[ $(cat n) -lt $LIMIT ]" });
    await runsKept({ LIMIT: "3" });
    expect([await runsKept({ LIMIT: "3", SSH_TTY: "2" }), await runsKept({ LIMIT: "9" })]).toEqual([1, 0]);
    repo.write({ "../repro.sh": "[ $(cat n) -le $LIMIT ]" });
    expect(await runsKept({ LIMIT: "3" })).toBe(0);
    repo.write({ ".env": "A=1" });
    expect(await runsKept({ LIMIT: "3" })).toBe(0);
    const unwritable = join(script, "state");
    expect([await runsKept({}, unwritable), await runsKept({}, unwritable)]).toEqual([0, 1]);
  });

  it("runs in the user's subfolder, with the untracked files that are named", async () => {
    const repo = repositoryOf(4, (n) => ({ "app/n": n > 0 ? `${n}` : undefined, ".gitignore": "data\n.env" }));
    repo.write({ "app/repro.sh": `#!/bin/sh\ncat data/x ../.env && ${BEFORE_3}`, "app/data/x": "", ".env": "" });
    expect(await culpritOf(repo, ["./repro.sh"], { cwd: join(repo.root, "app"), copy: ["data"] })).toBe("Change 3");
  });

  it("checks out each commit's submodule", async () => {
    const [repo, library] = [plain(0), plain()];
    repo.sh(`git -c protocol.file.allow=always submodule -q add "${library.root}" lib; git config submodule.recurse true
      for n in 4 3 2 1 0; do git -C lib checkout -q main~$n; git commit -qam "Library $((4 - n))"; done; git tag -f good HEAD~4`);
    const before = repo.snapshot();
    expect(await culpritOf(repo, sh(`cd lib; ${BEFORE_3}`))).toBe("Library 3");
    expect(repo.snapshot()).toBe(before);
  });

  it("counts a run past its time as a failure, and ends all that it started", async () => {
    const repo = plain(1);
    const detach = `const { pid } = require("child_process").spawn("sleep", ["600"], { detached: true });
      require("fs").appendFileSync(process.env.HOME + "/pids", pid + "\\n")`;
    const test = sh(`sleep 600 & echo $! >> "$HOME/pids"; "${process.execPath}" -e '${detach}'`);
    const stop = new AbortController();
    const onProgress = ({ runs, failures }) => runs > 0 && stop.abort(failures);
    expect(await search(repo, test, { timeoutMs: 1500, signal: stop.signal, onProgress }).catch((why) => why)).toBe(1);
    expect(linesOf(join(repo.outside, "pids")).filter(isAlive)).toEqual([]);
  });

  it("carries on after an interruption, and pays for no run twice", async () => {
    const repo = plain(16);
    const test = sh(`echo run >> "$HOME/runs"; ${BEFORE_3}`);
    const interrupted = async (options) => {
      const [stop, seen] = [new AbortController(), []];
      const onProgress = ({ runs }) => seen.push(runs) > 2 && stop.abort();
      await expect(search(repo, test, { ...options, signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
      return seen;
    };
    expect([await interrupted(), await interrupted(), await interrupted({ fresh: true })]).toEqual([
      [0, 1, 2],
      [2, 3, 4],
      [0, 1, 2],
    ]);
    const { culprit, runs } = await search(repo, test);
    expect([culprit.subject, linesOf(join(repo.outside, "runs")).length]).toEqual(["Change 3", runs + 4]);
  });

  it("refuses at once what cannot be searched", async () => {
    const repo = plain();
    for (const [options, message] of [
      [{ range: "good" }, /not a range/],
      [{ range: "good...HEAD" }, /not a range/],
      [{ range: "v9..HEAD" }, /no commit "v9"/],
      [{ range: "--all..HEAD" }, /no commit "--all"/],
      [{ range: "HEAD..good" }, /comes first/],
      [{ command: ["nosuchtool"] }, /"nosuchtool" was not found/],
      [{ command: ["./nosuch.sh"] }, /was not found/],
      [{ command: ["npm test"] }, /sh -c/],
      [{ build: "nosuchtool all" }, /"nosuchtool" was not found/],
      [{ copy: ["../elsewhere"] }, /cannot be copied/],
      [{ cwd: repo.outside }, /git checkout/],
    ]) {
      const error = await search(repo, ["true"], options).catch((thrown) => thrown);
      expect([error instanceof BisectError, error.message]).toEqual([true, expect.stringMatching(message)]);
    }
  });
});

describe("untracked dependencies", () => {
  it("lead to the commit's own workspace packages, also from another package or by an absolute link", async () => {
    const repo = repositoryOf(4, (n) => ({
      ".gitignore": "node_modules",
      "packages/a/index.js": `module.exports = ${n}`,
      "packages/b/index.js": `module.exports = ${n}`,
    }));
    repo.write({
      "node_modules/runner/index.js": `#!/usr/bin/env node\nrequire("fs").writeFileSync(__dirname + "/log", "");
        process.exit(require("@w/a") + require("b") + require("linked") < 6 ? 0 : 1)`,
      "../linked/index.js": "module.exports = 0",
    });
    repo.sh(`cd node_modules; mkdir @w .bin; ln -s ../../packages/a @w/a; ln -s "${repo.root}/packages/b" b
      ln -s ../../linked linked; ln -s ../runner/index.js .bin/runner`);
    const before = repo.snapshot();
    const env = { ...repo.env, PATH: `${repo.root}/node_modules/.bin:${repo.env.PATH}` };
    expect(await culpritOf(repo, ["runner"], { env })).toBe("Change 3");
    expect(repo.snapshot()).toBe(before);
  });

  const hasPython = spawnSync("python3", ["-c", "import venv"]).status === 0;
  const finder = (root) => `import sys, importlib.util
MAPPING = {'pkg': '${root}/src/pkg'}
class Finder:
    def find_spec(name, *rest):
        return importlib.util.spec_from_file_location(name, MAPPING[name] + "/__init__.py") if name in MAPPING else None
sys.meta_path.append(Finder)`;
  const installs = {
    "a path file": (root) => ({ "__editable__.pkg.pth": `${root}/src\n` }),
    "a finder": (root) => ({ "pkg.pth": "import __editable___pkg_finder", "__editable___pkg_finder.py": finder(root) }),
  };
  it.skipIf(!hasPython).each(Object.keys(installs).flatMap((way) => [".venv", "../venv"].map((venv) => [way, venv])))(
    "lead to the commit's own Python package, installed by %s in %s",
    async (way, venv) => {
      const repo = repositoryOf(4, (n) => ({ ".gitignore": ".venv", "src/pkg/__init__.py": `n = ${n}` }));
      const site = repo.sh(`python3 -m venv --without-pip ${venv}; echo ${venv}/lib/python*/site-packages`);
      for (const [name, text] of Object.entries(installs[way](repo.root))) repo.write({ [join(site, name)]: text });
      const bin = join(repo.root, venv, "bin");
      repo.write({
        [`${venv}/bin/check`]: `#!/bin/sh\n'''exec' "${bin}/python" "$0"\n' '''\nimport pkg\nassert pkg.n < 3`,
      });
      repo.sh(`! ${venv}/bin/check 2>/dev/null`);
      const before = repo.snapshot();
      expect(await culpritOf(repo, ["check"], { env: { ...repo.env, PATH: `${bin}:${repo.env.PATH}` } })).toBe(
        "Change 3",
      );
      expect(repo.snapshot()).toBe(before);
    },
  );
});
