import { createHash } from "node:crypto";
import { join } from "node:path";
import type { ChainStore } from "@x/chain-store";
import { LRUCache } from "lru-cache";

/** Each open database holds three file descriptors. One that was closed reopens when it is next used. */
const MAX_OPEN_FILES = 64;

/** Stores that cannot see each other, by name. */
export interface Spaces {
  space(name: string): ChainStore;
  /** Rejects while they cannot be reached. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export async function postgresSpaces(url: string): Promise<Spaces> {
  const { openPostgres } = await import("@x/chain-store/postgres");
  return openPostgres(url);
}

/** A SQLite file a space, named by a hash so that no caller chooses a path. `prepare` makes the folder. */
export async function sqliteSpaces(folder: string, prepare: () => void): Promise<Spaces> {
  const { openSqliteStore } = await import("@x/chain-store/sqlite");
  const open = new LRUCache<string, ChainStore>({
    max: MAX_OPEN_FILES,
    dispose: (store) => store.close(),
    memoMethod(name) {
      const hash = createHash("sha256").update(name).digest("hex").slice(0, 32);
      return openSqliteStore(join(folder, `space-${hash}.db`), { onCreate: prepare });
    },
  });
  return { space: (name) => open.memo(name), ping: async () => prepare(), close: async () => open.clear() };
}
