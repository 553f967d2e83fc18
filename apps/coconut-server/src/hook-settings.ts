// A hook loads this on every tool call, so it may import no schema.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment, HookSettings } from "@x/coconut-hooks";
import { type Fields, parseFlags, readFields } from "@x/server-kit/flags";
import envPaths from "env-paths";
import type { Config } from "./config.js";

const FIELDS = {
  projectPath: { format: "path" },
  projectName: {},
  databaseUrl: {},
  loopWarnings: { type: "boolean" },
} satisfies Fields;

export const hookSettingsOf = (config: Partial<Pick<Config, keyof typeof FIELDS>>): HookSettings => ({
  projectPath: config.projectPath,
  loopWarnings: config.loopWarnings !== false,
  shared: Boolean(config.databaseUrl || config.projectName),
});

/** The settings of a hook that is given these arguments, read as the server reads them. */
export const hookSettingsIn = (args: string[]): HookSettings =>
  hookSettingsOf(readFields(FIELDS, parseFlags(args, FIELDS, false).flags, "coconut").values);

export const environment = (): Environment => ({
  variables: process.env,
  home: homedir(),
  cwd: process.cwd(),
  platform: process.platform,
  records: join(envPaths("coconut", { suffix: "" }).log, "sessions"),
});
