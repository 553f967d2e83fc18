import { writeFile } from "node:fs/promises";
import { defineCommand, pathSetting, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { composeBoosters } from "../container.js";

export const exportSession = defineCommand({
  name: "export",
  operand: "<sessionId>",
  description: "Draw a stored session as an HTML page",
  options: z.object({ output: pathSetting("The file to write; by default, stdout") }),
  async run(sessionId, { output }, config: Config) {
    if (!config.dataDir && !config.databaseUrl) {
      throw new UsageError(
        "Give the --data-dir or the database that the server has. Without one, it stores no session.",
      );
    }
    const boosters = await composeBoosters(config);
    try {
      const { renderSessionPage } = await import("../views/page.js");
      const page = renderSessionPage(await boosters.boosterFor({}).getState({ sessionId }, { whole: true }));
      if (output) await writeFile(output, page);
      return print(output ?? page);
    } finally {
      await boosters.close();
    }
  },
});
