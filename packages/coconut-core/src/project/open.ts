import { join } from "node:path";
import type { ChainStore } from "@x/chain-store";
import { openSqliteStore } from "@x/chain-store/sqlite";
import type { ChainFiles } from "../api.js";
import { migrated } from "../memory/migration.js";
import { filesIn } from "./files.js";
import { dataFolder, prepareFolder } from "./folder.js";

const DATABASE = "chains.db";

/** A project's `coconut-data/`. With `create: false`, nothing is made until something is written. */
export function openProject(projectPath: string, { create = true } = {}): { store: ChainStore; files: ChainFiles } {
  const folder = dataFolder(projectPath);
  if (create) prepareFolder(folder);
  const storePath = join(folder, DATABASE);
  return {
    store: migrated(openSqliteStore(storePath, { onCreate: () => prepareFolder(folder) })),
    files: { ...filesIn(folder), storePath },
  };
}

/** The files alone, for a project whose chains are stored elsewhere. */
export const projectFiles = (projectPath: string): ChainFiles => filesIn(dataFolder(projectPath));
