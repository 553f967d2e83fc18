// SQLite before 3.51.3 can lose a commit that resets the write-ahead log while another connection is starting a
// checkpoint (https://sqlite.org/wal.html#walresetbug). A commit needs the write lock, so here a checkpoint runs only
// while that lock is held by a connection that writes nothing. There are no others: automatic checkpoints are off, and
// the one at closing runs only when no other connection is open.
// The FULL, RESTART and TRUNCATE modes would not do. They ask for the lock, but go ahead without it when it is taken.

import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Connection, connect } from "./connection.js";
import { busy } from "./errors.js";
import { formatOf } from "./schema.js";

/** Three quarters of the 1,000 pages at which another program, such as `sqlite3`, would checkpoint unguarded. */
const MAX_BYTES = 3 * 2 ** 20;
/** The log's header and a frame's. */
const HEADER_BYTES = 32 + 24;

/** Puts the database in WAL mode, and takes charge of its checkpoints. `file` is its real path. */
export function writeAheadLog(db: Connection, file: string) {
  const path = `${file}-wal`;
  const bytes = () => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  // The file is cut back to this whenever the log starts over, so a larger file means a longer log.
  const limitTo = (size: number) => db.exec(`PRAGMA store.journal_size_limit = ${size}`);

  // Reading the version opens the side files.
  db.exec("PRAGMA store.journal_mode = WAL; PRAGMA store.user_version");
  limitTo(MAX_BYTES);
  // A connection cannot checkpoint inside its own transaction.
  const lock = connect(`${pathToFileURL(file)}?mode=rw`);
  const checkpoint = () => lock.transaction("IMMEDIATE", () => db.exec("PRAGMA store.wal_checkpoint(PASSIVE)"));

  return {
    /** Copies the log into the database, as far as readers allow. */
    checkpoint,

    keepShort() {
      try {
        if (bytes() > MAX_BYTES) checkpoint();
      } catch {
        // The write before this is safe in the log, and the next one tries again.
      }
    },

    /** Leaves nothing that was ever written in the log's file. */
    erase() {
      checkpoint();
      limitTo(0);
      try {
        // After a whole checkpoint, the next write starts the log over. This one changes nothing, in one page.
        db.transaction("IMMEDIATE", () => db.exec(`PRAGMA store.user_version = ${formatOf(db)}`));
      } finally {
        limitTo(MAX_BYTES);
      }
      const onePage = HEADER_BYTES + Number(db.value("PRAGMA store.page_size"));
      if (bytes() > onePage) throw busy("another process keeps using it");
    },

    close: lock.close,
  };
}
