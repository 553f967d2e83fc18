import type * as z from "zod";

export interface Command<Settings> {
  name: string;
  /** Its operand as help shows it: `<required>` or `[optional]`. */
  operand?: string;
  description: string;
  options?: z.ZodObject;
  /** What follows `--` is a command line: `run` gets its words as typed, and they are no part of the operand. */
  takesWords?: boolean;
  /** Resolves to the exit code, or to nothing for 0. */
  run(
    operand: string,
    options: Record<string, unknown>,
    settings: Settings,
    words: string[],
  ): Promise<number | undefined>;
}

/** Ties the type of `run`'s options to their schema. */
export function defineCommand<Settings, Options extends z.ZodObject>(
  command: Omit<Command<Settings>, "options" | "run"> & {
    options?: Options;
    run(operand: string, options: z.output<Options>, settings: Settings, words: string[]): Promise<number | undefined>;
  },
): Command<Settings> {
  return command;
}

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

export const flagOf = (setting: string): string => setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const variableOf = (shortName: string, setting: string): string =>
  `${shortName}_${flagOf(setting).replaceAll("-", "_")}`.toUpperCase();
