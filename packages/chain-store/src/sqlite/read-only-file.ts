import { randomUUID } from "node:crypto";
import { realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Connection, connect } from "./connection.js";
import { busy } from "./errors.js";
import { ensureSchema, hasSchema } from "./schema.js";

/** Those of the database and of its write-ahead log, where they exist. */
function statsOf(file: string) {
  const stat = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });
  const main = stat(file);
  return [main, main && stat(`${realpathSync(file)}-wal`)];
}

/**
 * Reads a database and creates nothing. A write-ahead log is there while anyone has the database open, and SQLite's
 * locks then apply. With none, SQLite would want to make one. So the file, which then holds everything, is read with
 * no locks, and the result counts only if nothing changed meanwhile.
 */
export function readOnlyFile(file: string) {
  let held: { db: Connection; state: string } | undefined;

  function stateNow(): string | undefined {
    const [main, wal] = statsOf(file);
    if (!main) return undefined;
    return wal ? `shared ${main.ino} ${wal.ino}` : `alone ${main.ino} ${main.size} ${main.ctimeNs}`;
  }

  function close(): void {
    held?.db.close();
    held = undefined;
  }

  function ifExists<Result>(work: (db: Connection) => Result): Result | undefined {
    const state = stateNow();
    if (state !== held?.state) close();
    if (!state) return undefined;
    try {
      const access = state.startsWith("shared") ? "mode=ro" : "mode=ro&immutable=1";
      held ??= { db: connect(`${pathToFileURL(file)}?${access}`), state };
      const result = hasSchema(held.db, file) ? work(held.db) : undefined;
      if (stateNow() === state) return result;
    } catch (error) {
      if (stateNow() === state) throw error;
    }
    throw busy("it keeps changing");
  }

  return { ifExists, close };
}

/** A copy that can be migrated where the file cannot. It is in memory, so no old secret reaches another disk. */
export function privateCopy(source: Connection, file: string) {
  const lastWrites = () => String(statsOf(file).map((stats) => [stats?.ino, stats?.size, stats?.mtimeNs]));
  const copied = lastWrites();
  const uri = `file:/${randomUUID()}?vfs=memdb`;
  const db = connect(uri);
  try {
    source.run("VACUUM store INTO ?", uri);
    ensureSchema(db, file);
  } catch (error) {
    db.close();
    throw error;
  }
  return { db, isCurrent: () => lastWrites() === copied };
}
