import { join } from "node:path";
import type { ChainStore, Migration } from "@x/chain-store";
import { MASK } from "@x/chain-store/secrets";
import { openSqliteStore } from "@x/chain-store/sqlite";
import type { ChainFiles } from "../api.js";
import { migrated } from "../memory/migration.js";
import { filesIn, maskFiles } from "./files.js";
import { dataFolder, prepareFolder } from "./folder.js";

const DATABASE = "chains.db";

/** A secret that a migration takes out of a chain is also in that chain's decision record and exports. */
const withFiles = (migration: Migration, folder: string): Migration => ({
  ...migration,
  async upgrade(log, entries) {
    const upgraded = await migration.upgrade(log, entries);
    if (JSON.stringify(upgraded.entries).includes(MASK)) await maskFiles(folder, log.id);
    return upgraded;
  },
});

/** A project's `coconut-data/`. With `create: false`, nothing is made until something is written. */
export function openProject(projectPath: string, { create = true } = {}): { store: ChainStore; files: ChainFiles } {
  const folder = dataFolder(projectPath);
  if (create) prepareFolder(folder);
  const storePath = join(folder, DATABASE);
  const store = openSqliteStore(storePath, { onCreate: () => prepareFolder(folder) });
  const migrate = (migration: Migration) => store.migrate(withFiles(migration, folder));
  return {
    store: migrated({ ...store, migrate }),
    files: { ...filesIn(folder), storePath },
  };
}

/** The files alone, for a project whose chains are stored elsewhere. */
export const projectFiles = (projectPath: string): ChainFiles => filesIn(dataFolder(projectPath));
