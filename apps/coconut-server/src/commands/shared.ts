import { terminalText } from "@x/renderers";
import { print } from "@x/server-kit";
import type { Config } from "../config.js";
import { compose, LOG, STORAGE, STORES } from "../container.js";
import { defaultProject } from "../locate.js";
import type { Project } from "../storage.js";

/** Opens the project that the command means, and closes it afterwards. */
export async function withProject<Result>(config: Config, use: (project: Project, folder: string) => Promise<Result>) {
  const app = compose(config);
  try {
    const location = await defaultProject(config.projectPath, (notice) => app.resolve(LOG)("warn", notice));
    const storage = await app.resolve(STORAGE)();
    return await use(await storage.at(location, { asOwner: true }), location.folder);
  } finally {
    await app.resolve(STORES).close();
  }
}

/** The same project's `coconut-data/`, whatever shared store is set. */
export const localOnly = (config: Config): Config => ({ ...config, databaseUrl: undefined, projectName: undefined });

/** A first thought is its chain's goal, and is not said twice. */
export const inChain = (thought: number, goal?: string): string => (goal && thought > 1 ? `  (in “${goal}”)` : "");

export const withCaveats = (line: string, caveats: string[] = []): string => [line, ...caveats].join("\n  Caveat: ");

export function printPage(rows: string[][], cursor: string | undefined, whenEmpty: string): undefined {
  if (rows.length > 0) print(rows.map((cells) => terminalText(cells.join("  "))).join("\n"));
  else process.stderr.write(`${terminalText(whenEmpty)}\n`);
  if (cursor) process.stderr.write(`For more, add --cursor ${cursor}\n`);
}
