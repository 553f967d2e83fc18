import { LRUCache } from "lru-cache";
import type { HitRow } from "../backend.js";
import { createStore } from "../create-store.js";
import type { ChainStore } from "../store.js";
import { openPool, type PostgresOptions } from "./pool.js";
import { READ_FORMAT } from "./schema.js";
import { spaceBackend } from "./space.js";

export type { PostgresOptions };

const HIT_CHARACTERS = 8_000_000;

export interface Postgres {
  /** A store that sees no other space's logs. It holds nothing of its own, so closing it does nothing. */
  space(name: string): ChainStore;
  /** Rejects with a `StoreError` unless the database can be used now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** One pool of connections, made on first use. A malformed URL throws at once. */
export function openPostgres(url: string, options: PostgresOptions = {}): Postgres {
  const { query, queryFor, close } = openPool(url, options);
  // An entry never changes, and no index leads to a deleted one, so what a search found need not be fetched again.
  const hits = new LRUCache<string, HitRow>({
    maxSize: HIT_CHARACTERS,
    sizeCalculation: ({ data }) => data.length + 200,
  });
  return {
    space: (name) => createStore(spaceBackend(queryFor(name), name, hits)),
    async ping() {
      await query(READ_FORMAT);
    },
    close,
  };
}
