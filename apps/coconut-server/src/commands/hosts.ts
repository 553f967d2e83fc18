import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Host, hostNamed, hostNames, hosts } from "@x/coconut-hooks";
import { defineCommand, launchCommand, mcpConfig, pathSetting, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import { type Config, configSchema } from "../config.js";
import { runHook } from "../hook.js";
import { environment, hookSettingsIn } from "../hook-settings.js";

function hostOperand(typed: string): Host {
  const host = hostNamed(typed);
  if (!host) throw new UsageError(`No such host. Use one of: ${hostNames}.`);
  return host;
}

/** The booster's script, given that or the folder of its package. */
function boosterAt(path: string): string | undefined {
  const candidates = [path, join(path, "dist", "main.js"), join(path, "main.js")];
  const script = candidates.find((file) => existsSync(file) && statSync(file).isFile());
  return script && realpathSync(script);
}

/** The booster that was installed beside this server. */
const spareBooster = () => boosterAt(join(launchCommand().args.at(-1) ?? "", "../../../booster-server"));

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

export const doctor = defineCommand({
  name: "doctor",
  operand: "[host]",
  description: "Check the servers and hooks, and say what an agent would be told here",
  async run(name) {
    const { diagnose } = await import("@x/coconut-hooks/setup");
    const { command, args } = launchCommand();
    const settingsIn = (installed: string[]) => hookSettingsIn([...installed, ...process.argv.slice(2)]);
    const options = { server: [command, ...args], spareBooster: spareBooster(), settingsIn };
    const findings = await diagnose(name ? [hostOperand(name)] : hosts, options, environment());
    // Paths and errors are not ours, and a terminal obeys control characters.
    for (const { text, fault } of findings) print(`${fault ? "PROBLEM: " : ""}${text}`.replace(/[^\P{Cc}\n]/gu, " "));
    return findings.some(({ fault }) => fault) ? 1 : 0;
  },
});

/** For the help, and for a run from source. The built program starts a hook at hook-main.ts. */
export const hook = defineCommand({
  name: "hook",
  operand: "<host>",
  description: "Answer one hook event on stdin. The host runs this, and it always exits 0",
  run: (host) => runHook(host, process.argv.slice(2)).then(() => 0),
});
