import { spawnSync } from "node:child_process";
import { lstatSync } from "node:fs";
import { join } from "node:path";

const GIT_TIMEOUT_MS = 1_000;

/** The store, its journal, or the folder itself as a link or a submodule. An exported chain beside them is harmless. */
const STORE = /(^|\0)coconut-data(\/chains\.db[^\0]*)?\0/i;

/**
 * Whether a stranger may have written this folder's `coconut-data/`. Git knows what it brought. Where git cannot say,
 * as in an unpacked archive, the folder has to be as private as the server makes it.
 */
export function cameWithClone(folder: string): boolean {
  const git = spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "-z", "--", ":(icase)coconut-data"], {
    cwd: folder,
    // Git's own variables would point it at another repository. On Windows, a program in the folder would be run.
    env: { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, NoDefaultCurrentDirectoryInExePath: "1" },
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: GIT_TIMEOUT_MS,
  });
  if (git.status === 0) return STORE.test(git.stdout);
  const stats = lstatSync(join(folder, "coconut-data"), { throwIfNoEntry: false });
  if (!stats) return false;
  return process.getuid ? stats.uid !== process.getuid() || (stats.mode & 0o077) !== 0 : stats.isSymbolicLink();
}
