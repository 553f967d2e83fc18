import { StoreError } from "../errors.js";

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

const REMEDIES: [code: RegExp, remedy: string][] = [
  [/FULL|ENOSPC|EDQUOT/, "The disk is full. Free some space, then retry."],
  [/BUSY|LOCKED/, "Another process keeps it locked. Retry, or close that process."],
  [/READONLY|CANTOPEN|PERM|EACCES|EROFS/, "It or its folder is not writable. Fix that, then retry."],
  [/IOERR/, "The disk may be full, read-only or failing. Fix that, then retry."],
];

/** Says what a failure of SQLite or of the file system means to the user. Other errors stay as they are. */
export function explain(error: unknown, file: string): unknown {
  if (hasCode(error, /CORRUPT|NOTADB/) || error instanceof SyntaxError) return damagedFile(file, error);
  if (!(error instanceof Error && "code" in error)) return error;
  const remedy = REMEDIES.find(([code]) => hasCode(error, code))?.[1] ?? "Check the path and the file, then retry.";
  return new StoreError(`Cannot use ${file} (${error.message}). ${remedy}`, { cause: error });
}

/** Stands for a lock that SQLite does not report as an error, so that it is waited for like any other. */
export const busy = (message: string): Error => Object.assign(new Error(message), { code: "SQLITE_BUSY" });
