import { writeFile } from "node:fs/promises";
import { defineCommand, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { fileOption, pageOf, withBooster } from "./shared.js";

const NO_STORE = "Give the --data-dir or the database that the server has. Without one, it stores no session.";

export const exportSession = defineCommand({
  name: "export",
  operand: "<sessionId>",
  description: "Draw a stored session as an HTML page",
  options: z.object({ output: fileOption("The file to write; by default, stdout") }),
  async run(sessionId, { output }, config: Config) {
    if (!config.dataDir && !config.databaseUrl) throw new UsageError(NO_STORE);
    const page = await withBooster(config, (booster) => pageOf(booster, sessionId));
    if (output) await writeFile(output, page);
    return print(output ?? page);
  },
});
