import { realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Connection, connect } from "./connection.js";
import { busy } from "./errors.js";
import { hasSchema } from "./schema.js";

const stat = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/**
 * Reads a database and creates nothing. A write-ahead log is there while anyone has the database open, and SQLite's
 * locks then apply. With none, SQLite would want to make one. So the file, which then holds everything, is read with
 * no locks, and the result counts only if nothing changed meanwhile.
 */
export function readOnlyFile(file: string) {
  let held: { db: Connection; state: string } | undefined;

  function stateNow(): string | undefined {
    const main = stat(file);
    if (!main) return undefined;
    const wal = stat(`${realpathSync(file)}-wal`);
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
      held ??= { db: connect(`${pathToFileURL(file).href}?${access}`), state };
      const result = hasSchema(held.db, file) ? work(held.db) : undefined;
      if (stateNow() === state) return result;
    } catch (error) {
      if (stateNow() === state) throw error;
    }
    throw busy("it keeps changing");
  }

  return { ifExists, close };
}
