import { realpathSync } from "node:fs";
import type * as z from "zod";
import { propertiesOf } from "../json-schema.js";
import { flagOf } from "./flags.js";

export interface Command<Settings, Options extends z.ZodObject = z.ZodObject> {
  name: string;
  /** Its operand as help shows it: `<required>` or `[optional]`. */
  operand?: string;
  description: string;
  options?: Options;
  /** What follows `--` is a command line: `run` gets its words as typed, and they are no part of the operand. */
  takesWords?: boolean;
  /** Resolves to the exit code, or to nothing for 0. */
  run(operand: string, options: z.output<Options>, settings: Settings, words: string[]): Promise<number | undefined>;
}

/** Ties the type of `run`'s options to their schema. */
export const defineCommand = <Settings, Options extends z.ZodObject>(
  command: Command<Settings, Options>,
): Command<Settings> => command;

export interface Program<Schema extends z.ZodObject = z.ZodObject> {
  name: string;
  version: string;
  description: string;
  /** Its key in `mcp.json`, and in upper case the prefix of its variables. */
  shortName: string;
  settings: Schema;
  /** Loaded only when one is asked for, so that they cost the server's start nothing. */
  commands(): Promise<readonly Command<z.output<Schema>>[]>;
  /** What runs when no command is named. */
  serve(settings: z.output<Schema>): Promise<number>;
}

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
