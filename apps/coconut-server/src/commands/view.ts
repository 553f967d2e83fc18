import { basename } from "node:path";
import { defineCommand, print, resolvePath, stopRequested } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { environment } from "../hook-settings.js";
import { withProject } from "./shared.js";

export const view = defineCommand({
  name: "view",
  operand: "[project]",
  description: "Browse and correct the project's memory in a browser",
  options: z.object({ port: z.int().min(0).max(65_535).optional().describe("By default, a free one") }),
  run: (project, { port }, config: Config) =>
    withProject(project ? { ...config, projectPath: resolvePath(project) } : config, async ({ reasoner }, folder) => {
      const { serveLiveView } = await import("@x/coconut-viewer/live");
      const { latestWarnings, projectLessons, sessionBriefing } = await import("@x/coconut-hooks");
      const { records } = environment();
      const shared = Boolean(config.databaseUrl || config.projectName);
      const hooks = {
        briefing: () => sessionBriefing(environment(), folder, shared),
        warnings: () => latestWarnings(records, folder),
      };
      const stopping = stopRequested();
      const name = config.projectName ?? basename(folder);
      const live = await serveLiveView({
        reasoner,
        port,
        name,
        folder,
        hooks,
        lessons: projectLessons(records, folder),
      });
      print(live.url);
      process.stderr.write("Open that address, and keep it to yourself. Ctrl+C stops the view.\n");
      await stopping;
      await live.close();
      return 0;
    }),
});
