import { join } from "node:path";
import type { ChainStore } from "@x/chain-store";
import { lazy } from "@x/server-kit";

export type Stores = ReturnType<typeof createStores>;

/** Where chains are kept. */
export function createStores({ databaseUrl, projectPath }: { databaseUrl?: string; projectPath?: string }) {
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
    /** A folder's own store. Nothing is made until something is written, or `create` is set. */
    async inFolder(folder: string, create: boolean) {
      const memory = (await engine()).openProject(folder, { create });
      opened.push(memory.store);
      return memory;
    },
    /** The stores that go by name: PostgreSQL, or a SQLite file each. */
    shared,
    async close() {
      for (const store of opened) await store.close();
      await (await shared.ifStarted())?.close();
    },
  };
}
