import type { Config } from "../config.js";
import { composeStorage } from "../container.js";
import { projectAtHand } from "../projects/locate.js";
import type { Project } from "../projects/storage.js";

/** Opens the project that the command means, and closes it afterwards. */
export async function withProject<Result>(config: Config, use: (project: Project, folder: string) => Promise<Result>) {
  const storage = composeStorage(config);
  const folder = projectAtHand(config.projectPath);
  try {
    return await use(await storage.inspect(folder), folder);
  } finally {
    await storage.close();
  }
}
