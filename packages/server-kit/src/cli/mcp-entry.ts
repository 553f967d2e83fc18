import { realpathSync } from "node:fs";
import type * as z from "zod";
import { propertiesOf } from "../json-schema.js";
import { flagOf } from "./program.js";

/** The command that starts this very program. Absolute, since clients pass on little of PATH. */
export function launchCommand(): { command: string; args: string[] } {
  return { command: process.execPath, args: [...process.execArgv, realpathSync(process.argv[1] ?? "")] };
}

/** An `mcp.json` that starts this program with these settings. Secrets are left out: that file is often committed. */
export function mcpConfig(shortName: string, schema: z.ZodObject, settings: Record<string, unknown>) {
  const { command, args } = launchCommand();
  // A default that was typed is meant to replace what an earlier entry says.
  const isTyped = (name: string) => process.argv.some((arg) => arg.split("=")[0] === `--${flagOf(name)}`);
  const flags = propertiesOf(schema)
    .filter(([name, { format }]) => format !== "secret" && name !== "http")
    .filter(([name, field]) => settings[name] !== undefined && (settings[name] !== field.default || isTyped(name)))
    .map(([name]) => `--${flagOf(name)}=${settings[name]}`);
  return { mcpServers: { [shortName]: { command, args: [...args, ...flags] } } };
}
