import { boosterConfig, DEFAULT_CONFIG, DEFAULT_DEADLINE_MS } from "@x/booster-core/schema";
import { pathSetting, serverSettings } from "@x/server-kit";
import envPaths from "env-paths";
import * as z from "zod";

export const userFolders = () => envPaths("reasoning-booster", { suffix: "" });

/** Each `config` key is a setting too. Its default is only shown here: the engine must see which keys were set. */
export const sessionSettings = z.object(
  Object.fromEntries(
    Object.entries(boosterConfig.shape).map(([key, field]) => [
      key,
      field.meta({ default: DEFAULT_CONFIG[key as keyof typeof DEFAULT_CONFIG] }),
    ]),
  ) as typeof boosterConfig.shape,
);

export const configSchema = z.object({
  provider: z.enum(["auto", "mcp"]).default("auto").describe("mcp ignores every key and base URL"),
  secrets: pathSetting("A file of KEY=value lines with the provider's variables"),
  deadlineMs: z.int().min(1).default(DEFAULT_DEADLINE_MS).describe("A call returns what it has after this long"),
  maxConcurrentCalls: z.int().min(1).default(16).describe("Model calls in flight at once, over all sessions"),
  dataDir: pathSetting("Keep sessions in this folder, so that they survive a restart"),
  outputDir: pathSetting("The folder that outputPath must stay in; by default the working directory"),
  ...sessionSettings.shape,
  ...serverSettings.shape,
});

export type Config = z.output<typeof configSchema>;
