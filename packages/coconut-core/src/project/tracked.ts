// What git tracks in a project, told from its index where that is enough.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { attempt, gitFolderOf, statsOf } from "./git.js";

/** Files whose lines start with the names of scripts, targets, features and dependencies. */
const MANIFESTS = ["package.json", "Makefile", "justfile", "pyproject.toml", "requirements.txt", "Cargo.toml"];
/** The index is partly binary, where shorter words turn up by chance. */
const SHORTEST_NAME = 4;
const MAX_BYTES = 16_000_000;
const GIT_TIMEOUT_MS = 1_000;
/** The store, its journal, or the folder itself as a link or a submodule. An exported chain beside them is harmless. */
const STORE = /(^|\0)coconut-data(\/chains\.db[^\0]*)?\0/i;

function contentOf(file: string): string {
  const stats = statsOf(file);
  return stats?.isFile() && stats.size <= MAX_BYTES ? readFileSync(file, "latin1") : "";
}

/** Git's list of the tracked files, and the names in the manifests. */
function namesIn(root: string): string {
  const git = gitFolderOf(root);
  const declared = MANIFESTS.flatMap((file) => contentOf(join(root, file)).match(/^ *"?[\w@./:-]+/gm) ?? []);
  return `${git ? contentOf(join(git, "index")) : ""}\n${declared.join("\n")}\n`;
}

/** An `isKnown` for masking. It reads nothing until it is asked, and knows nothing that it cannot read. */
export function projectNames(root: string): (word: string) => boolean {
  let names: string | undefined;
  return (word) => {
    if (word.length < SHORTEST_NAME || !/[a-z]/i.test(word)) return false;
    names ??= attempt(() => namesIn(root)) ?? "";
    for (let at = names.indexOf(word); at >= 0; at = names.indexOf(word, at + 1)) {
      // In the index, the byte before a path is its length, which may look like a letter.
      const starts = !/[a-z]/i.test(names.charAt(at - 1)) || names[at - 2] === "\0";
      if (starts && !/[a-z]/.test(names.charAt(at + word.length))) return true;
    }
    return false;
  };
}

/**
 * Starting git takes a fifth of a briefing's time, and is not needed when its index has no such name. Format 4
 * abbreviates names, and a split index keeps them in another file.
 */
function plainlyUntracked(git: string): boolean {
  const files = readdirSync(git);
  if (files.some((name) => name.startsWith("sharedindex."))) return false;
  if (!files.includes("index")) return files.includes("HEAD");
  const index = readFileSync(join(git, "index"));
  return index.readUInt32BE(4) < 4 && !/coconut-data/i.test(index.toString("latin1"));
}

/**
 * Whether a stranger may have written this folder's `coconut-data/`. Git knows what it brought. Where git cannot say,
 * as in an unpacked archive, the folder has to be as private as the server makes it. Of the environment's variables, git
 * gets only those that find and start it.
 */
export function cameWithClone(folder: string, { PATH, SystemRoot }: Record<string, string | undefined>): boolean {
  if (attempt(() => plainlyUntracked(join(folder, ".git")))) return false;
  const { spawnSync }: typeof import("node:child_process") = createRequire(import.meta.url)("node:child_process");
  const git = spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "-z", "--", ":(icase)coconut-data"], {
    cwd: folder,
    // Git's own variables would point it at another repository. On Windows, a program in the folder would be run.
    env: { PATH, SystemRoot, NoDefaultCurrentDirectoryInExePath: "1" },
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: GIT_TIMEOUT_MS,
  });
  if (git.status === 0) return STORE.test(git.stdout);
  const stats = lstatSync(join(folder, "coconut-data"), { throwIfNoEntry: false });
  if (!stats) return false;
  return process.getuid ? stats.uid !== process.getuid() || (stats.mode & 0o077) !== 0 : stats.isSymbolicLink();
}
