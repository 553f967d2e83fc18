import { setTimeout as sleep } from "node:timers/promises";
import { StoreError } from "../errors.js";

/** A write holds the lock for about a millisecond, so the pauses start there and grow to this. */
const MAX_PAUSE_MS = 20;

const MOVE_ASIDE = "move it away, with its -wal and -shm files, to start afresh";

export const foreignFile = (file: string): StoreError =>
  new StoreError(`${file} is another program's database. It was left as it is: ${MOVE_ASIDE}.`);

export const damagedFile = (file: string, cause?: unknown): StoreError =>
  new StoreError(`${file} is damaged or is not a database. It was left as it is: restore a backup, or ${MOVE_ASIDE}.`, {
    cause,
  });

/** SQLite's primary result codes. libsql has no name for many of the extended ones, which hold these in their low byte. */
const RESULT_CODES: Record<number, string> = {
  3: "PERM",
  5: "BUSY",
  8: "READONLY",
  10: "IOERR",
  11: "CORRUPT",
  13: "FULL",
  14: "CANTOPEN",
  26: "NOTADB",
};

/** Tests a code of SQLite's, such as FULL, or of the system's, such as ENOSPC. */
export function hasCode(error: unknown, pattern: RegExp): boolean {
  const { code = "", rawCode = 0 } = error as { code?: string; rawCode?: number };
  return pattern.test(RESULT_CODES[rawCode & 0xff] ?? code);
}

export const UNWRITABLE = /READONLY|CANTOPEN|PERM|EACCES|EROFS/;

const REMEDIES: [code: RegExp, remedy: string][] = [
  [/FULL|ENOSPC|EDQUOT/, "The disk is full. Free some space, then retry."],
  [/BUSY|LOCKED/, "Another process keeps it locked. Retry, or close that process."],
  [UNWRITABLE, "It or its folder is not writable. Fix that, then retry."],
  [/IOERR/, "The disk may be full, read-only or failing. Fix that, then retry."],
];

/** Says what a failure of SQLite or of the file system means to the user. Other errors stay as they are. */
function explain(error: unknown, file: string): unknown {
  if (hasCode(error, /CORRUPT|NOTADB/) || error instanceof SyntaxError) return damagedFile(file, error);
  if (!(error instanceof Error && "code" in error)) return error;
  const remedy = REMEDIES.find(([code]) => hasCode(error, code))?.[1] ?? "Check the path and the file, then retry.";
  return new StoreError(`Cannot use ${file} (${error.message}). ${remedy}`, { cause: error });
}

/** Stands for a lock that SQLite does not report as an error, so that it is waited for like any other. */
export const busy = (message: string): Error => Object.assign(new Error(message), { code: "SQLITE_BUSY" });

/** Tries `work` until no other process holds the lock that it needs. SQLite's own waiting would block the thread. */
export async function whenFree<Result>(file: string, limitMs: number, work: () => Result): Promise<Result> {
  // `performance` would cost a hook a millisecond to load.
  const deadline = process.uptime() + limitMs / 1000;
  for (let attempt = 1; ; attempt++) {
    try {
      return work();
    } catch (error) {
      if (!hasCode(error, /BUSY/) || process.uptime() > deadline) throw explain(error, file);
      await sleep(Math.random() * Math.min(attempt, MAX_PAUSE_MS));
    }
  }
}
