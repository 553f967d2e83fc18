// Commits are tested in a private copy, with a repository of its own that borrows the user's objects. Unlike a
// worktree, it shares no refs, stash or hooks, and leaves no trace in the user's `.git` if the search is killed.

import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { CACHES, copyRetargeted, environmentFor, retargeting } from "./dependencies.js";
import type { Commands, Inputs } from "./inputs.js";
import type { Run } from "./journal.js";
import { type Place, run } from "./processes.js";
import { BisectError, entriesOf, git, type Repository } from "./repository.js";

const SKIP_CODE = 125;
/** Settings of the user's that would write to their repository, run their hooks or leave files out. */
const SETTINGS = ["hooksPath=/dev/null", "fsmonitor=false", "splitIndex=false", "sparseCheckout=false"];
const PLAIN = SETTINGS.flatMap((setting) => ["-c", `core.${setting}`]);

const skipped = (output: string) => ({ result: "skip" as const, output });

async function borrow(source: Place, tree: string): Promise<void> {
  const facts = await git(source, "rev-parse", "--show-object-format", "--git-common-dir");
  const [format, common = ""] = facts.split("\n");
  const [theirs, ours] = [resolve(source.cwd, common), join(tree, ".git")];
  await git(source, "init", "--quiet", "--template=", `--object-format=${format}`, tree);
  writeFileSync(join(ours, "objects/info/alternates"), `${join(theirs, "objects")}\n`);
  if (existsSync(join(theirs, "shallow"))) copyFileSync(join(theirs, "shallow"), join(ours, "shallow"));
  // Builds ask `git describe` for a version.
  const tags = await git(source, "for-each-ref", "--format=%(objectname) %(refname)", "refs/tags");
  writeFileSync(join(ours, "packed-refs"), tags && `${tags}\n`);
}

/** Leaves the commit's files in `tree`, and nothing else but `kept`. Resolves to a submodule that is not at hand. */
async function checkOut(source: Place, tree: string, commit: string, kept: string[]): Promise<string | undefined> {
  const ours = join(tree, ".git");
  if (!existsSync(ours)) await borrow(source, tree);
  const inTree = (place: Place, ...args: string[]) => git(place, ...PLAIN, "--work-tree", tree, ...args);
  const inCopy = (...args: string[]) => inTree({ ...source, cwd: tree }, "--git-dir", ours, ...args);
  // Read through the user's repository, which knows its filters, such as LFS, and where to fetch missing objects.
  const withOurIndex = { ...source, env: { ...source.env, GIT_INDEX_FILE: join(ours, "index") } };
  await inTree(withOurIndex, "read-tree", "--no-recurse-submodules", "--reset", "-u", commit);
  writeFileSync(join(ours, "HEAD"), `${commit}\n`);
  await inCopy("clean", "-ffdxq", ...kept.map((path) => `--exclude=/${path.replace(/[[\]*?\\ ]/g, "\\$&")}`));
  if (!existsSync(join(tree, ".gitmodules"))) return undefined;
  for (const entry of entriesOf(await inCopy("ls-files", "--stage", "-z"))) {
    const [, pinned = "", path] = /^160000 (\w+) \d\t(.+)$/s.exec(entry) ?? [];
    if (!path || !existsSync(join(source.cwd, path, ".git"))) continue;
    const module = { ...source, cwd: join(source.cwd, path) };
    if (!(await git(module, "rev-list", "--ignore-missing", "-1", pinned))) return path;
    const missing = await checkOut(module, join(tree, path), pinned, []);
    if (missing) return join(path, missing);
  }
  return undefined;
}

/** Makes a copy inside `folder`, with the user's dependencies. */
export async function openCopy(folder: string, repository: Repository, inputs: Inputs, commands: Commands) {
  const { place, root, spellings } = repository;
  const tree = join(folder, basename(root));
  const retarget = retargeting(spellings, tree);
  const cwd = join(tree, repository.folder);
  const env = environmentFor(place.env, commands.command[0] ?? "", retarget, join(folder, ".python"));
  const inCopy = { ...place, cwd, env: { ...env, PWD: cwd } };
  async function bring(paths: string[]) {
    for (const path of paths.filter((one) => existsSync(join(root, one)) && !existsSync(join(tree, one)))) {
      await copyRetargeted(join(root, path), join(tree, path), retarget, place);
    }
  }
  async function runHere(words: string[], timeoutMs?: number) {
    const { code, output } = await run(words.map(retarget), inCopy, timeoutMs);
    return { code, output: output.replaceAll(tree, () => root) };
  }
  await bring(inputs.dependencies);

  return {
    /** This and `build` resolve to a skip, if the commit cannot be tested. */
    async switchTo(commit: string) {
      const module = await checkOut(place, tree, commit, inputs.dependencies);
      if (module) return skipped(`Its commit of the submodule ${module} has not been fetched.`);
      for (const path of inputs.dependencies.filter((one) => basename(one) === "node_modules")) {
        for (const cache of CACHES) rmSync(join(tree, path, cache), { recursive: true, force: true });
      }
      const lacksFolder = inputs.isFolderTracked && !(await git(place, "ls-tree", commit, "--", repository.folder));
      return lacksFolder ? skipped(`It has no folder ${repository.folder}.`) : undefined;
    },
    async build() {
      await bring(inputs.buildFiles);
      mkdirSync(cwd, { recursive: true });
      const built = commands.build ? await runHere(["/bin/sh", "-c", commands.build]) : undefined;
      if (built && built.code !== 0) return skipped(`The build failed.\n${built.output}`.trim());
      // Only now, so that an old file of the user's never stands in for what the build makes.
      await bring(inputs.testFiles);
      return undefined;
    },
    async test(timeoutMs?: number): Promise<Pick<Run, "result" | "output">> {
      const { code, output } = await runHere(commands.command, timeoutMs).catch((error) => {
        if (!String(error.syscall).startsWith("spawn")) throw error;
        const message = `The command "${commands.command[0]}" could not be started (${error.code}).`;
        if (!inputs.named.includes(relative(tree, resolve(cwd, error.path)))) throw new BisectError(message);
        return { code: SKIP_CODE, output: message };
      });
      if (code === 0) return { result: "pass" };
      // A test that is newer than the commit has not failed there: it is missing.
      const missing = inputs.named.find((path) => !existsSync(join(tree, path)) && output.includes(basename(path)));
      if (missing) return skipped(`It has no ${missing}.`);
      return { result: code === SKIP_CODE ? "skip" : "fail", output };
    },
  };
}
