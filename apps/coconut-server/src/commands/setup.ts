import { hostNames } from "@x/coconut-hooks";
import { defineCommand, mcpConfig, pathSetting, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import { type Config, configSchema } from "../config.js";
import { environment } from "../hook-settings.js";
import { boosterAt, hostOperand, spareBooster } from "./setup-operands.js";

export const setup = defineCommand({
  name: "setup",
  operand: "<host>",
  description: `Add this server, with the settings given, and its hooks to a host: ${hostNames}`,
  options: z.object({
    booster: pathSetting("Also add the booster, from its dist/main.js"),
    project: z.boolean().optional().describe("Change this project's config, not the user's"),
    dryRun: z.boolean().optional().describe("Only print what would change"),
    remove: z.boolean().optional().describe("Take out what setup added"),
  }),
  async run(name, options, config: Config) {
    const host = hostOperand(name);
    const booster = options.booster && boosterAt(options.booster);
    if (options.booster && !booster) {
      throw new UsageError(
        `--booster: ${options.booster} is not the booster's dist/main.js, or its folder. Is it built?`,
      );
    }
    const { setUp } = await import("@x/coconut-hooks/setup");
    const server = Object.values(mcpConfig("coconut", configSchema, config).mcpServers).flatMap(({ command, args }) => [
      command,
      ...args,
    ]);
    const variables = config.databaseUrl ? ["COCONUT_DATABASE_URL"] : [];
    const { projectPath } = config;
    const report = await setUp(
      host,
      { ...options, server, booster, spareBooster: spareBooster(), variables, projectPath },
      environment(),
    );
    if (config.databaseUrl && !options.remove)
      report.push("The database URL is not written: set COCONUT_DATABASE_URL where the host starts.");
    return print(report.join("\n"));
  },
});
