import { homedir } from "node:os";
import { resolve } from "node:path";

/** The server's settings that bear on a hook. */
export interface HookSettings {
  projectPath?: string;
  loopWarnings: boolean;
  /** The chains are in a shared store, which a hook does not open. */
  shared: boolean;
}

/** Reads them by the server's names, without the schemas, which take longer to load than a hook may run. */
export function hookSettings(args: string[]): HookSettings {
  const setting = (flag: string) => {
    const index = args.findIndex((arg) => arg === `--${flag}` || arg.startsWith(`--${flag}=`));
    const variable = `COCONUT_${flag.replaceAll("-", "_").toUpperCase()}`;
    const value = index < 0 ? process.env[variable] : args[index]?.slice(flag.length + 3) || args[index + 1];
    return value?.trim().replace(/^(["'])(.*)\1$/, "$2") || undefined;
  };
  const path = setting("project-path");
  return {
    projectPath: path && !path.includes("${") ? resolve(path.replace(/^~(?=$|[\\/])/, homedir())) : undefined,
    loopWarnings: !/^(false|no|off|0)$/i.test(setting("loop-warnings") ?? ""),
    shared: Boolean(setting("database-url") ?? setting("project-name")),
  };
}
