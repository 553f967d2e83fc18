import type { Config } from "../config.js";
import { compose, LOG, STORAGE, STORES } from "../container.js";
import { defaultProject } from "../locate.js";
import type { Project } from "../projects.js";

/** Opens the project that the command means, and closes it afterwards. */
export async function withProject<Result>(config: Config, use: (project: Project, folder: string) => Promise<Result>) {
  const app = compose(config);
  try {
    const location = await defaultProject(config.projectPath, (notice) => app.resolve(LOG)("warn", notice));
    const storage = await app.resolve(STORAGE)();
    return await use(await storage.inspect(location), location.folder);
  } finally {
    await app.resolve(STORES).close();
  }
}

/** The same project's `coconut-data/`, whatever shared store is set. */
export const localOnly = (config: Config): Config => ({ ...config, databaseUrl: undefined, projectName: undefined });
