import { join } from "node:path";
import type { ChainStore } from "@x/chain-store";
import { lazy } from "@x/server-kit";
import type { Spaces } from "@x/server-kit/spaces";
import type { Config } from "./config.js";

/** Where chains are kept. */
export interface Stores {
  /** A folder's own store, and its file if it has one. Nothing is made until something is written, or `create` is set. */
  inFolder(folder: string, create: boolean): Promise<{ store: ChainStore; storePath?: string }>;
  /** The stores that go by name: PostgreSQL, or a SQLite file each. */
  shared(): Promise<Spaces>;
  close(): Promise<void>;
}

export function createStores({ databaseUrl, projectPath }: Config): Stores {
  const engine = () => import("@x/coconut-core/project");
  const opened: ChainStore[] = [];
  const shared = lazy(async () => {
    const { postgresSpaces, sqliteSpaces } = await import("@x/server-kit/spaces");
    if (databaseUrl) return postgresSpaces(databaseUrl);
    const root = projectPath ?? (await import("./locate.js")).ensureUserDataFolder();
    const { openProject } = await engine();
    return sqliteSpaces(join(root, "coconut-data"), () => openProject(root));
  });

  return {
    async inFolder(folder, create) {
      const { store, files } = (await engine()).openProject(folder, { create });
      opened.push(store);
      return { store, storePath: files.storePath };
    },
    shared,
    async close() {
      for (const store of opened) await store.close();
      await (await shared.ifStarted())?.close();
    },
  };
}
