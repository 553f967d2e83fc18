// A hook loads this on every tool call, so it may import no schema.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment, HookSettings } from "@x/coconut-hooks";
import { type Fields, parseFlags, readFields } from "@x/server-kit/flags";
import envPaths from "env-paths";

const FIELDS = {
  projectPath: { format: "path" },
  projectName: {},
  databaseUrl: {},
  loopWarnings: { type: "boolean" },
  hooks: { type: "boolean" },
} satisfies Fields;

/** The settings of a hook that is given these arguments, read as the server reads them. */
export function hookSettingsIn(args: string[]): HookSettings {
  // Most hooks have no flags, and Node loads its parser only when it is used.
  const flags = args.length > 0 ? parseFlags(args, FIELDS, false).flags : {};
  const { values } = readFields(FIELDS, flags, "coconut");
  return {
    projectPath: typeof values.projectPath === "string" ? values.projectPath : undefined,
    loopWarnings: values.loopWarnings !== false,
    shared: Boolean(values.databaseUrl || values.projectName),
    off: values.hooks === false,
  };
}

export const environment = (): Environment => ({
  variables: process.env,
  home: homedir(),
  cwd: process.cwd(),
  platform: process.platform,
  records: join(envPaths("coconut", { suffix: "" }).log, "sessions"),
});
