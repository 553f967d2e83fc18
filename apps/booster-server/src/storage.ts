import { mkdirSync } from "node:fs";
import { postgresSpaces, type Spaces, sqliteSpaces } from "@x/server-kit/spaces";
import type { Config } from "./config.js";

/** Where sessions are stored. With none, each booster keeps its own in memory. */
export async function openSpaces({ databaseUrl, dataDir }: Config): Promise<Spaces | undefined> {
  if (databaseUrl) return postgresSpaces(databaseUrl);
  if (dataDir) return sqliteSpaces(dataDir, () => mkdirSync(dataDir, { recursive: true, mode: 0o700 }));
  return undefined;
}
