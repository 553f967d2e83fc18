import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const GIT_TIMEOUT_MS = 1_000;

/** The store, its journal, or the folder itself as a link or a submodule. An exported chain beside them is harmless. */
const STORE = /(^|\0)coconut-data(\/chains\.db[^\0]*)?\0/i;

/**
 * Starting git takes a fifth of a briefing's time, and is not needed when its index has no such name. Format 4
 * abbreviates names, and a split index keeps them in another file.
 */
function plainlyUntracked(folder: string): boolean {
  try {
    const git = join(folder, ".git");
    const files = readdirSync(git);
    if (files.some((name) => name.startsWith("sharedindex."))) return false;
    const index = files.includes("index") ? readFileSync(join(git, "index")) : undefined;
    return index
      ? index.readUInt32BE(4) < 4 && !/coconut-data/i.test(index.toString("latin1"))
      : files.includes("HEAD");
  } catch {
    return false;
  }
}

/**
 * Whether a stranger may have written this folder's `coconut-data/`. Git knows what it brought. Where git cannot say,
 * as in an unpacked archive, the folder has to be as private as the server makes it. Of the environment's variables, git
 * gets only those that find and start it.
 */
export function cameWithClone(folder: string, { PATH, SystemRoot }: Record<string, string | undefined>): boolean {
  if (plainlyUntracked(folder)) return false;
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
