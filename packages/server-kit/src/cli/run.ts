import type * as z from "zod";
import { messageOf, UsageError } from "../errors.js";
import { propertiesOf } from "../json-schema.js";
import { validate } from "../validate.js";
import { flagOf, parseFlags, readFields } from "./flags.js";
import { generalOptions, helpText } from "./help.js";
import { print, printJson, watchOutput } from "./output.js";
import { mcpConfig, type Program } from "./program.js";

const fieldsOf = (...schemas: (z.ZodObject | undefined)[]) =>
  Object.fromEntries(schemas.flatMap((schema) => (schema ? propertiesOf(schema) : [])));

function complain({ name }: Program, message: string): void {
  process.stderr.write(`${name}: ${message.replace(/[^\P{Cc}\n]/gu, " ")}\n`);
}

async function dispatch(program: Program, args: string[]) {
  // A first, lenient pass finds the command, whose own options the second one needs.
  const peek = parseFlags(args, fieldsOf(generalOptions, program.settings), false);
  if (peek.flags.version) return print(program.version);
  if (peek.flags.help || peek.positionals[0] === "help") return print(await helpText(program));

  const commands = peek.positionals.length > 0 ? await program.commands() : [];
  const command = commands.find(({ name }) => name === peek.positionals[0]?.toLowerCase());
  const { flags, positionals } = parseFlags(args, fieldsOf(generalOptions, program.settings, command?.options), true);
  function read(schema: z.ZodObject, shortName?: string) {
    const { values, sources, passedOver } = readFields(fieldsOf(schema), flags, shortName);
    for (const source of passedOver)
      complain(program, `${source} is passed over: it holds a variable that was not expanded.`);
    return validate(schema, values, { label: (name) => sources.get(name) ?? `--${flagOf(name)}` });
  }
  const settings = read(program.settings, program.shortName);
  if (flags["print-config"]) return printJson(mcpConfig(program.shortName, program.settings, settings));
  if (positionals.length === 0) return program.serve(settings);
  if (!command) throw new UsageError(`No such command. Use one of: ${commands.map(({ name }) => name).join(", ")}.`);

  // Words typed without quotes are one operand.
  const words = command.takesWords && args.includes("--") ? args.slice(args.indexOf("--") + 1) : [];
  const operand = positionals.slice(1, positionals.length - words.length).join(" ");
  if (operand ? !command.operand : command.operand?.startsWith("<")) {
    throw new UsageError(`Usage: ${program.name} ${command.name} ${command.operand ?? ""}`);
  }
  return command.run(operand, command.options ? read(command.options) : {}, settings, words);
}

/** Runs the program that the command line asks for, and exits with its code. */
export async function runProgram(program: Program): Promise<void> {
  const printed = watchOutput();
  const code = await dispatch(program, process.argv.slice(2)).catch((error) => {
    complain(program, messageOf(error));
    return error instanceof UsageError ? 2 : 1;
  });
  const failure = await printed();
  if (failure) complain(program, `The output could not be written (${failure.message}).`);
  process.exit(failure ? 1 : (code ?? 0));
}
