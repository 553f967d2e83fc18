import * as z from "zod";
import { type JsonSchema, propertiesOf } from "../json-schema.js";
import { flagOf, variableOf } from "./flags.js";
import type { Program } from "./program.js";

export const generalOptions = z.object({
  help: z.boolean().describe("Show this help"),
  version: z.boolean().describe("Show the version"),
  printConfig: z.boolean().describe("Print an mcp.json entry for this machine, with the settings given"),
});

/** A field's description with its choices and default. */
export function explain({ description, enum: values, items, default: fallback }: JsonSchema): string {
  const choices = (values ?? items?.enum)?.join(", ");
  const text = [description, choices].filter(Boolean).join(": ");
  return fallback === undefined ? text : `${text} (default ${fallback})`.trim();
}

/** By a field's format or type. */
const PLACEHOLDERS: Record<string, string> = { path: " PATH", string: " TEXT", array: " A,B", boolean: "" };

const optionRows = (schema: z.ZodObject, indent = "") =>
  propertiesOf(schema).map(([name, field]) => {
    const placeholder = PLACEHOLDERS[field.format ?? ""] ?? PLACEHOLDERS[field.type ?? ""] ?? " N";
    return { term: `${indent}--${flagOf(name)}${placeholder}`, meaning: explain(field) };
  });

export async function helpText(program: Program): Promise<string> {
  const commands = (await program.commands()).flatMap(({ name, operand = "", description, options }) => [
    { term: `${name} ${operand}`, meaning: description },
    ...(options ? optionRows(options, "    ") : []),
  ]);
  const options = optionRows(generalOptions);
  const settings = optionRows(program.settings);
  const width = Math.max(...[...commands, ...options, ...settings].map(({ term }) => term.length));
  const table = (rows: typeof options) =>
    rows.map(({ term, meaning }) => `\n  ${term.padEnd(width)}  ${meaning}`).join("");
  return [
    program.description,
    `Usage: ${program.name} [command] [options]`,
    `Commands (with none, it is the MCP server, on stdio):${table(commands)}`,
    `Options:${table(options)}`,
    `Settings (each is also a variable: --log-level is ${variableOf(program.shortName, "logLevel")}):${table(settings)}`,
    "Exit codes: 0 done, 1 failed or found nothing, 2 wrong usage.",
  ].join("\n\n");
}
