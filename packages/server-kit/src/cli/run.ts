import * as z from "zod";
import { messageOf, UsageError } from "../errors.js";
import { parseFlags, readOptions } from "./flags.js";
import { helpText } from "./help.js";
import { mcpConfig } from "./mcp-entry.js";
import { print, printJson } from "./output.js";
import type { Program } from "./program.js";

const generalOptions = z.object({
  help: z.boolean().describe("Show this help"),
  version: z.boolean().describe("Show the version"),
  printConfig: z.boolean().describe("Print an mcp.json entry for this machine, with the settings given"),
});

async function dispatch<Schema extends z.ZodObject>(program: Program<Schema>, args: string[]) {
  const schemas = [generalOptions, program.settings];
  // A first, lenient pass finds the command, whose own options the second one needs.
  const peek = parseFlags(args, schemas, false);
  if (peek.flags.version) return print(program.version);
  if (peek.flags.help || peek.positionals[0] === "help") {
    return print(helpText(program, await program.commands(), generalOptions));
  }

  const commands = peek.positionals.length > 0 ? await program.commands() : [];
  const command = commands.find(({ name }) => name === peek.positionals[0]?.toLowerCase());
  const { flags, positionals } = parseFlags(args, command?.options ? [...schemas, command.options] : schemas, true);
  const settings = readOptions(program.settings, flags, program.shortName);
  if (flags["print-config"]) {
    return printJson(mcpConfig(program.shortName, program.settings, settings));
  }
  if (positionals.length === 0) return program.serve(settings);
  if (!command) throw new UsageError(`No such command. Use one of: ${commands.map(({ name }) => name).join(", ")}.`);

  // Words typed without quotes are one operand.
  const operand = positionals.slice(1).join(" ");
  if (operand ? !command.operand : command.operand?.startsWith("<")) {
    throw new UsageError(`Usage: ${program.name} ${command.name} ${command.operand ?? ""}`);
  }
  return command.run(operand, command.options ? readOptions(command.options, flags) : {}, settings);
}

/** Runs the program that the command line asks for, and exits with its code. */
export async function runProgram<Schema extends z.ZodObject>(program: Program<Schema>): Promise<void> {
  // A reader that left early, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  let code: number;
  try {
    code = (await dispatch(program, process.argv.slice(2))) ?? 0;
  } catch (error) {
    process.stderr.write(`${program.name}: ${messageOf(error).replace(/[^\P{Cc}\n]/gu, " ")}\n`);
    code = error instanceof UsageError ? 2 : 1;
  }
  process.stdout.write("", () => process.exit(code));
}
