import type * as z from "zod";
import { type JsonSchema, propertiesOf } from "../json-schema.js";
import { type Command, flagOf, type Program, variableOf } from "./program.js";

/** A field's description with its choices and default. */
export function explain({ description, enum: values, items, default: fallback }: JsonSchema): string {
  const choices = (values ?? items?.enum)?.join(", ");
  const text = [description, choices].filter(Boolean).join(": ");
  return fallback === undefined ? text : `${text} (default ${fallback})`.trim();
}

function placeholder({ type, format }: JsonSchema): string {
  if (type === "boolean") return "";
  if (type === "array") return " A,B";
  if (type === "string") return format === "path" ? " PATH" : " TEXT";
  return " N";
}

type Row = [term: string, meaning: string];

const optionRows = (schema: z.ZodObject, indent = ""): Row[] =>
  propertiesOf(schema).map(([name, field]) => [`${indent}--${flagOf(name)}${placeholder(field)}`, explain(field)]);

export function helpText(
  program: Pick<Program, "name" | "description" | "shortName" | "settings">,
  commands: readonly Omit<Command<never>, "run">[],
  generalOptions: z.ZodObject,
): string {
  const sections: [string, Row[]][] = [
    [
      "Commands (with none, it is the MCP server, on stdio)",
      commands.flatMap(({ name, operand = "", description, options }): Row[] => [
        [`${name} ${operand}`, description],
        ...(options ? optionRows(options, "    ") : []),
      ]),
    ],
    ["Options", optionRows(generalOptions)],
    [
      `Settings (each is also a variable: --log-level is ${variableOf(program.shortName, "logLevel")})`,
      optionRows(program.settings),
    ],
  ];
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(([term]) => term.length)));
  return [
    `${program.description}\n\nUsage: ${program.name} [command] [options]`,
    ...sections.map(([title, rows]) =>
      [`${title}:`, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`)].join("\n"),
    ),
    "Exit codes: 0 done, 1 failed or found nothing, 2 wrong usage.",
  ].join("\n\n");
}
