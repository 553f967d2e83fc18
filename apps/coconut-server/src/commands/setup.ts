import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { hostNames } from "@x/coconut-hooks";
import type { Launch } from "@x/coconut-hooks/setup";
import { defineCommand, mcpConfig, pathSetting, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import { type Config, configSchema } from "../config.js";
import { environment } from "../hook-settings.js";
import { hostOperand } from "./host-operand.js";

/** Its script, or the folder of its package. */
function boosterAt(path: string): Launch {
  const script = [path, join(path, "dist", "main.js"), join(path, "main.js")].find(
    (file) => existsSync(file) && statSync(file).isFile(),
  );
  if (!script)
    throw new UsageError(`--booster: ${path} is not the booster's dist/main.js, or its folder. Is it built?`);
  return { command: process.execPath, args: [realpathSync(script)] };
}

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
  async run(name, { booster, project, dryRun, remove }, config: Config) {
    const host = hostOperand(name);
    const { configFiles, planRemoval, planSetup, discard, save } = await import("@x/coconut-hooks/setup");
    const files = configFiles(host, project ? "project" : "user", environment(), config.projectPath);
    const own = mcpConfig("coconut", configSchema, config).mcpServers.coconut as Launch;
    const plan = remove
      ? planRemoval(host, files)
      : planSetup(host, files, own, booster ? boosterAt(booster) : undefined);
    const edits = plan.filter(({ changes }) => changes.length > 0);
    if (edits.length === 0) {
      return print(
        `Nothing to change: CoConuT is ${remove ? "not" : "already"} set up in ${plan.map(({ file }) => file.path).join(" and ")}.`,
      );
    }
    for (const { file, text, changes, empty } of edits) {
      if (!dryRun) (empty ? discard : save)(file, text);
      print([file.path, ...changes].join("\n  "));
    }
    if (dryRun) return print("This was a dry run: nothing was written.");
    if (remove) return print("Removed. The projects' coconut-data/ folders are kept.");
    if (project) print("These entries hold this machine's paths, so think twice before you commit them.");
    if (config.databaseUrl) print("The database URL is not written: set COCONUT_DATABASE_URL where the host starts.");
    return print(host.config.nextStep);
  },
});
