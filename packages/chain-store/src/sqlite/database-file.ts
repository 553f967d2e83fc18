import { mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { StoreError } from "../errors.js";
import type { Connection } from "./connection.js";
import { hasCode } from "./errors.js";
import { openDatabase } from "./open.js";
import { hasSchema } from "./schema.js";
import type { WriteAheadLog } from "./write-ahead-log.js";

/** Removing a folder takes the database's three files one by one, and each can spoil one attempt. */
const ATTEMPTS = 4;

/** Each of these fails at once, with SQLite's own error, where it would have to wait for a lock. */
export interface DatabaseFile {
  /** Runs `work` on the database, unless there is none. */
  ifExists<Result>(work: (db: Connection, wal: WriteAheadLog) => Result): Result | undefined;
  /** Runs `work` in a write transaction, creating the database if need be. */
  write<Result>(work: (db: Connection) => Result): Result;
  close(): void;
}

/** Which file each path led to, if any. A file that is held open keeps its inode number. */
type Inodes = Map<string, bigint | undefined>;

const inode = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
const inodes = (paths: string[]): Inodes => new Map(paths.map((path) => [path, inode(path)]));
const sideFiles = (file: string) => inodes([`${file}-wal`, `${file}-shm`]);

function arePresent(files: Inodes): boolean {
  try {
    return [...files].every(([path, known]) => known !== undefined && inode(path) === known);
  } catch {
    return false; // The folder can no longer be entered. Opening it again reports why.
  }
}

/** The write-ahead log of a database that is gone must not be replayed into its successor. */
function removeOrphans(files: Inodes): void {
  for (const [path, known] of files) if (known !== undefined && inode(path) === known) rmSync(path, { force: true });
}

/**
 * Keeps a connection to whichever database is at a path now. SQLite would go on writing to a file that was deleted
 * or replaced, so work counts only if the files are still in place when it is done.
 */
export function databaseFile(file: string, onCreate?: () => void): DatabaseFile {
  let held: { db: Connection; wal: WriteAheadLog; main: Inodes; sides: Inodes } | undefined;

  const hasMoved = () => held !== undefined && !(arePresent(held.main) && arePresent(held.sides));

  function create(): void {
    const leftovers = sideFiles(file);
    if (inode(file) !== undefined) return;
    removeOrphans(leftovers);
    onCreate?.();
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    try {
      // SQLite would let everyone read a file that it made. It gives the side files the mode of this one.
      writeFileSync(file, "", { flag: "wx", mode: 0o600 });
    } catch (error) {
      if (!hasCode(error, /EEXIST/)) throw error;
    }
  }

  function open() {
    const main = inodes([file]);
    const target = realpathSync(file); // If the path is a link, the side files lie beside its target.
    held = { ...openDatabase(file), main, sides: sideFiles(target) };
    return held;
  }

  function close(): void {
    if (!held) return;
    const { db, wal, main, sides } = held;
    const moved = hasMoved();
    held = undefined;
    try {
      // If only the log was deleted, or the database was renamed, this saves what the log holds.
      if (moved) wal.checkpoint();
    } catch {
      // Another process got there first, or there is nothing left to save it to.
    }
    try {
      // Before closing, because then a successor's files may be given the same inode numbers.
      if (inode(file) !== main.get(file)) removeOrphans(sides);
    } finally {
      wal.close();
      db.close();
    }
  }

  function inPlace<Result>(work: () => Result): Result {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (hasMoved()) close();
        const result = work();
        if (!hasMoved()) return result;
      } catch (error) {
        if (hasMoved()) continue;
        // The file may have gone while it was being opened, so that is tried twice.
        if (!held && attempt === 0 && hasCode(error, /CANTOPEN|ENOENT|IOERR/)) continue;
        // A connection made while the file was read-only stays so. The next call makes a new one.
        if (hasCode(error, /READONLY|CANTOPEN|CORRUPT/)) close();
        throw error;
      }
    }
    throw new StoreError(`${file} keeps being deleted or replaced. Stop whatever does that, then retry.`);
  }

  return {
    ifExists: (work) =>
      inPlace(() => {
        if (!held && inode(file) === undefined) return undefined;
        const { db, wal } = held ?? open();
        return work(db, wal);
      }),

    write: (work) =>
      inPlace(() => {
        if (!held) create();
        const { db, wal } = held ?? open();
        const result = db.transaction("IMMEDIATE", () => {
          hasSchema(db, file); // A newer release may have upgraded the file since it was opened.
          return work(db);
        });
        wal.keepShort();
        return result;
      }),

    close,
  };
}
