// What the user's commands need besides a commit's own files.

import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isDependency, LARGEST_SCRIPT, retargeting } from "./dependencies.js";
import { outputOf } from "./processes.js";
import { BisectError, entriesOf, git, isWithin, type Repository } from "./repository.js";

export interface Commands {
  /** The test: a program and its arguments. Exit 0 is a pass, 125 a skip, and anything else a failure. */
  command: string[];
  /** A shell line that runs after each change of commit. If it fails, the commit is skipped. */
  build?: string;
  /** More untracked paths that the commands need. */
  copy?: string[];
}

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();
const wordsOf = (line: string) => line.split(/[\s;&|"'=()<>]+|::/).filter(Boolean);

export type Inputs = Awaited<ReturnType<typeof inputsOf>>;

/** All paths are relative to the checkout's root. */
export async function inputsOf(repository: Repository, { command, build = "", copy = [] }: Commands) {
  const { place, root, folder, spellings, bad } = repository;
  const cwd = join(root, folder);
  const pathOf = (word: string) => relative(root, resolve(cwd, retargeting(spellings, root)(word)));
  const isInside = (path: string) => path !== "" && !isWithin(path, "..");
  const list = async (...args: string[]) => entriesOf(await git(place, ...args));
  const untracked = await list("ls-files", "-z", "--others", "--directory");
  const unignored = await list("ls-files", "-z", "--others", "--directory", "--exclude-standard");
  const tracked = new Set(await list("ls-tree", "-z", "-r", "--name-only", bad));

  const asked = copy.map(pathOf);
  const wrong = asked.find((path) => !isInside(path) || !existsSync(join(root, path)) || tracked.has(path));
  if (wrong !== undefined) throw new BisectError(`"${wrong}" cannot be copied: it is no untracked path of ${root}.`);
  const wanted = [...new Set([...untracked.filter((path) => isDependency(join(root, path))), ...asked])];
  const dependencies = wanted.filter((path) => !wanted.some((other) => other !== path && isWithin(path, other)));

  const [program = ""] = command;
  const buildWords = wordsOf(build).slice(0, 2);
  // A build may make the test's program, and a line that opens with a variable or a bracket names none.
  const programs = [build && program.includes("/") ? "" : program, /^\s*([\w./-]+)(?:\s|$)/.exec(build)?.[1] ?? ""];
  for (const name of programs.filter((one) => one && !(one.includes("/") && tracked.has(pathOf(one))))) {
    await outputOf("/bin/sh", ["-c", 'command -v -- "$1"', "sh", name], { ...place, cwd }).catch(() => {
      const hint = name.includes(" ") ? " For a shell line, write: -- sh -c '…'" : "";
      throw new BisectError(`The command "${name}" was not found.${hint}`);
    });
  }

  const named = [...command, ...command.flatMap(wordsOf)].map(pathOf).filter(isInside);
  const filesFor = (paths: string[]) =>
    unignored.filter((entry) => paths.some((path) => isWithin(path, entry)) && !dependencies.includes(entry));
  return {
    /** Copied once, and kept from commit to commit. */
    dependencies,
    /** Untracked files that a command names, such as a script that reproduces the failure. */
    buildFiles: filesFor([...buildWords.map(pathOf), folder]),
    testFiles: filesFor(named),
    /** Every file that the test names. */
    named: named.filter((path) => tracked.has(path) || isFile(join(root, path))),
    isFolderTracked: [...tracked].some((path) => isWithin(path, folder)),
  };
}

/**
 * What a run's result depends on besides its commit, as far as that can be seen: the commands, the scripts that they
 * name, the variables that either mentions, and what is copied. A new shell changes many other variables.
 */
export function setupOf({ root, folder, place }: Repository, inputs: Inputs, { command, build = "" }: Commands) {
  const copied = [...inputs.dependencies, ...inputs.buildFiles, ...inputs.testFiles];
  const texts = [build, ...command];
  const isScript = (path: string) => isFile(path) && statSync(path).size < LARGEST_SCRIPT;
  // Only a program and its first argument: other files, such as a log, may be written by the runs.
  const lines = texts.flatMap((text) => text.replace(/[|>][^;&\n]*/g, "").split(/[;&\n]/));
  const words = [command, ...lines.map(wordsOf)].flatMap((call) => call.slice(0, 2));
  const named = words.map((word) => resolve(root, folder, word));
  // A tracked file is the commit's own, and an ignored one is not copied.
  const isUsed = (path: string) => !isWithin(path, root) || copied.some((one) => isWithin(path, join(root, one)));
  const scripts = named.filter((path) => isUsed(path) && isScript(path)).map((path) => readFileSync(path, "utf8"));
  const variables = [...texts, ...scripts].flatMap((text) => text.match(/\w+/g) ?? []).map((name) => place.env[name]);
  const edits = copied.map((path) => [path, lstatSync(join(root, path)).mtimeMs]);
  return [root, folder, texts, scripts, variables, edits];
}
