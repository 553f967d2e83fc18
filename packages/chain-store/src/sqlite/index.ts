import { resolve } from "node:path";
import { createStore } from "../create-store.js";
import { StoreError } from "../errors.js";
import type { ChainStore } from "../store.js";
import { type Connection, checkpoint } from "./connection.js";
import { databaseFile } from "./database-file.js";
import * as queries from "./queries.js";

export interface SqliteOptions {
  /** Runs before the file is created: at the first append, and again if it was deleted since. It may throw to refuse. */
  onCreate?: () => void;
}

/** A store in one file, which many processes may share. Only an append creates the file; until then the store is empty. */
export function openSqliteStore(path: string, { onCreate }: SqliteOptions = {}): ChainStore {
  const name = resolve(path);
  const file = databaseFile(name, onCreate);

  return createStore({
    name,
    append: (log, entries) => file.write((db) => queries.append(db, log, entries)),
    read: (id, after, upTo) => file.ifExists((db) => queries.read(db, id, after, upTo)) ?? { version: 0, entries: [] },
    info: (id) => file.ifExists((db) => queries.info(db, id)),
    list: (filter) => file.ifExists((db) => queries.list(db, filter)) ?? [],
    postings: (query) => file.ifExists((db) => queries.postings(db, query)) ?? [],
    entries: (seqs) => file.ifExists((db) => queries.entries(db, seqs)) ?? [],
    delete(id) {
      if (!file.ifExists((db) => queries.info(db, id))) return false;
      const existed = file.write((db) => queries.remove(db, id));
      file.ifExists((db) => eraseDeletedText(db, name));
      return existed;
    },
    close: file.close,
  });
}

/** `secure_delete` misses the copies that rebalancing leaves in pages: 6 of 150 deleted logs could still be read. */
function eraseDeletedText(db: Connection, file: string): void {
  try {
    db.exec("VACUUM store");
    checkpoint(db);
  } catch (cause) {
    const message = `The log is deleted, but traces of its text may stay in ${file} until the next deletion (${cause}).`;
    throw new StoreError(message, { cause });
  }
}
