import { pathToFileURL } from "node:url";
import { StoreError } from "../errors.js";
import { type Connection, connect } from "./connection.js";
import { damagedFile, hasCode } from "./errors.js";
import { ensureSchema, hasSchema } from "./schema.js";
import { type WriteAheadLog, writeAheadLog } from "./write-ahead-log.js";

/** A database of up to 4 MB is checked whole when opened, in about 20 ms. In a larger one, damage shows when it is read. */
const CHECKED_PAGES = 1_000;

/** Opens a file that exists. Nothing is written to it until it is known to be empty, or ours and sound. */
export function openDatabase(file: string): { db: Connection; wal: WriteAheadLog } {
  const uri = pathToFileURL(file).href;
  checkHeader(uri, file);
  const db = connect(`${uri}?mode=rw`);
  try {
    db.exec("PRAGMA store.synchronous = FULL; PRAGMA store.secure_delete = ON");
    db.transaction("DEFERRED", () => hasSchema(db, file));
    const isSmall = Number(db.value("PRAGMA store.page_count")) <= CHECKED_PAGES;
    if (isSmall && db.value("SELECT quick_check = 'ok' FROM pragma_quick_check(1, 'store')") !== 1) {
      throw damagedFile(file);
    }
    ensureSchema(db, file);
    return { db, wal: writeAheadLog(db, file) };
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Looks at the main file alone. A write-ahead log left by a crash would hide that the file is no longer ours, and
 * then be copied over it. SQLite does the reading: closing a descriptor of our own would drop this process's locks.
 */
function checkHeader(uri: string, file: string): void {
  let db: Connection | undefined;
  try {
    db = connect(`${uri}?immutable=1`);
    hasSchema(db, file);
  } catch (error) {
    // Any other error may come of reading, with no lock, while another process writes.
    if (error instanceof StoreError || hasCode(error, /NOTADB/)) throw error;
  } finally {
    db?.close();
  }
}
