import { accessSync, constants, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { StoreError } from "../errors.js";
import { type Connection, connect } from "./connection.js";
import { damagedFile, hasCode } from "./errors.js";
import { ensureSchema, hasSchema } from "./schema.js";
import { writeAheadLog } from "./write-ahead-log.js";

/** Removing a folder takes the database's three files one by one, and each can spoil one attempt. */
const ATTEMPTS = 4;
/** A database of up to 4 MB is checked whole when opened, in about 20 ms. In a larger one, damage shows when it is read. */
const CHECKED_PAGES = 1_000;

const inode = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Which file a path leads to now, if any. A file that is held open keeps its inode number. */
const fileAt = (path: string) => ({ path, ino: inode(path) });
const isInPlace = ({ path, ino }: ReturnType<typeof fileAt>) => ino !== undefined && inode(path) === ino;
const sideFiles = (file: string) => [`${file}-wal`, `${file}-shm`].map(fileAt);

/** The write-ahead log of a database that is gone must not be replayed into its successor. */
function removeOrphans(sides: ReturnType<typeof sideFiles>): void {
  for (const side of sides) if (isInPlace(side)) rmSync(side.path, { force: true });
}

function create(file: string, onCreate?: () => void): void {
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

/**
 * Looks at the main file alone. A write-ahead log left by a crash would hide that the file is no longer ours, and
 * then be copied over it. SQLite does the reading: closing a descriptor of our own would drop this process's locks.
 */
function checkHeader(file: string): void {
  let db: Connection | undefined;
  try {
    db = connect(`${pathToFileURL(file)}?immutable=1`);
    hasSchema(db, file);
  } catch (error) {
    // Any other error may come of reading, with no lock, while another process writes.
    if (error instanceof StoreError || hasCode(error, /NOTADB/)) throw error;
  } finally {
    db?.close();
  }
}

/** Opens a file that exists. Nothing is written to it until it is known to be empty, or ours and sound. */
function open(file: string) {
  const main = fileAt(file);
  const target = realpathSync(file); // If the path is a link, the side files lie beside its target.
  // SQLite would open it for reading instead, and make side files that it then cannot remove.
  accessSync(file, constants.W_OK);
  checkHeader(file);
  const db = connect(`${pathToFileURL(file)}?mode=rw`);
  try {
    db.exec("PRAGMA store.synchronous = FULL; PRAGMA store.secure_delete = ON");
    db.transaction("DEFERRED", () => hasSchema(db, file));
    const isSmall = Number(db.value("PRAGMA store.page_count")) <= CHECKED_PAGES;
    if (isSmall && !db.value("SELECT quick_check = 'ok' FROM pragma_quick_check(1, 'store')")) throw damagedFile(file);
    ensureSchema(db, file);
    return { db, wal: writeAheadLog(db, target), main, sides: sideFiles(target) };
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Keeps a connection to whichever database is at a path now. SQLite would go on writing to a file that was deleted
 * or replaced, so work counts only if the files are still in place when it is done. Where a call would have to wait
 * for a lock, it fails at once with SQLite's own error.
 */
export function databaseFile(file: string, onCreate?: () => void) {
  let held: ReturnType<typeof open> | undefined;

  function hasMoved(): boolean {
    try {
      return held !== undefined && ![held.main, ...held.sides].every(isInPlace);
    } catch {
      return true; // The folder can no longer be entered. Opening it again reports why.
    }
  }

  function close(): void {
    if (!held) return;
    const { db, wal, main, sides } = held;
    try {
      // If only the log was deleted, or the database was renamed, this saves what the log holds.
      if (hasMoved()) wal.checkpoint();
    } catch {
      // Another process got there first, or there is nothing left to save it to.
    }
    held = undefined;
    try {
      // Before closing, because then a successor's files may be given the same inode numbers.
      if (inode(file) !== main.ino) removeOrphans(sides);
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
    /** Runs `work` on the database, unless there is none. */
    ifExists: <Result>(work: (db: Connection, wal: ReturnType<typeof writeAheadLog>) => Result) =>
      inPlace(() => {
        if (!held && inode(file) !== undefined) held = open(file);
        return held && work(held.db, held.wal);
      }),

    /** Runs `work` in a write transaction, creating the database if need be. */
    write: <Result>(work: (db: Connection) => Result) =>
      inPlace(() => {
        if (!held) create(file, onCreate);
        held ??= open(file);
        const { db, wal } = held;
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
