import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type * as z from "zod";
import { messageOf, UsageError } from "../errors.js";
import { type JsonSchema, propertiesOf } from "../json-schema.js";
import { validate } from "../validate.js";
import { flagOf, variableOf } from "./program.js";

type Flags = Record<string, string | boolean | undefined>;

export function parseFlags(args: string[], schemas: z.ZodObject[], strict: boolean) {
  // A boolean flag stands alone, or is turned off with `--flag=false`.
  const standsAlone = (name: string) => !args.some((arg) => arg.startsWith(`--${flagOf(name)}=`));
  const options = Object.fromEntries(
    schemas
      .flatMap(propertiesOf)
      .map(([name, { type }]) => [
        flagOf(name),
        { type: type === "boolean" && standsAlone(name) ? "boolean" : "string" } as const,
      ]),
  );
  try {
    const { values, positionals } = parseArgs({
      args,
      options: { ...options, help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
      allowPositionals: true,
      strict,
    });
    return { flags: values as Flags, positionals };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** No shell stands between `mcp.json` and the server to expand `~`. */
export const resolvePath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, homedir()));

/** cmd keeps the quotes of `set NAME="value"`. */
export const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, "$2");

function fromText(text: string, { type, format }: JsonSchema): unknown {
  const value = unquoted(text);
  if (!value) return undefined;
  if (format === "path") return resolvePath(value);
  if (type === "array" && !value.startsWith("[")) return value.split(/[\s,]+/).filter(Boolean);
  return value;
}

/** Reads a schema's fields from flags and, when `shortName` gives their prefix, from variables. Flags win. */
export function readOptions<Schema extends z.ZodObject>(schema: Schema, flags: Flags, shortName?: string) {
  const fields: Record<string, unknown> = {};
  const sources = new Map<string, string>();
  for (const [name, property] of propertiesOf(schema)) {
    const flag = flags[flagOf(name)];
    const variable = flag === undefined && shortName ? variableOf(shortName, name) : undefined;
    const value = variable ? process.env[variable] : flag;
    fields[name] = typeof value === "string" ? fromText(value, property) : value;
    sources.set(name, variable ?? `--${flagOf(name)}`);
  }
  return validate(schema, fields, { label: (name) => sources.get(name) ?? name });
}
