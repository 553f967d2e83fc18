// Reads flags and variables. Hooks use this too, and cannot afford to load zod: validating is left to the caller.
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf, UsageError } from "../errors.js";
import type { JsonSchema } from "../json-schema.js";
import { flagOf, variableOf } from "./program.js";

export type Fields = Record<string, Pick<JsonSchema, "type" | "format">>;

export type Flags = Record<string, string | boolean | undefined>;

/** An argument that starts with a dash and cannot be a flag, such as "-5 + 3 is what?" or "- first item". */
const DASHED_TEXT = /^(?!--$|--[a-z][\w-]*(=|$)|-[a-z]+$)-/i;
/** Hides that dash from `parseArgs`. No real argument can hold it. */
const SHIELD = "\0";
const unshielded = <Value>(value: Value) => (typeof value === "string" ? value.replace(SHIELD, "") : value);

export function parseFlags(args: string[], fields: Fields, strict: boolean) {
  // A boolean flag stands alone, or is turned off with `--flag=false`.
  const standsAlone = (name: string) => !args.some((arg) => arg.startsWith(`--${flagOf(name)}=`));
  const options = Object.fromEntries(
    Object.entries(fields).map(([name, { type }]) => [
      flagOf(name),
      { type: type === "boolean" && standsAlone(name) ? "boolean" : "string" } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({
      args: args.map((arg) => (DASHED_TEXT.test(arg) ? SHIELD + arg : arg)),
      options: { ...options, help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
      allowPositionals: true,
      strict,
    });
    const flags = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, unshielded(value)]));
    return { flags: flags as Flags, positionals: positionals.map(unshielded) };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/** No shell stands between `mcp.json` and the server to expand `~`. */
export const resolvePath = (path: string): string => resolve(path.replace(/^~(?=$|[\\/])/, homedir()));

/** cmd keeps the quotes of `set NAME="value"`. */
export const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, "$2");

/** Whether a text holds a variable that the host or shell should have replaced, such as `${workspaceFolder}`. */
export const isUnexpanded = (text: string): boolean =>
  /\$\{[A-Za-z_][^{}]{0,200}\}|^["']?(\$[A-Z_]+|\$env:\w+|%[A-Za-z_]+%)([\\/]|["']?$)/.test(text);

const BOOLEANS = new Map([
  ...["true", "on", "yes", "1"].map((word) => [word, true] as const),
  ...["false", "off", "no", "0"].map((word) => [word, false] as const),
]);

function fromText(text: string, { type, format }: Fields[string]): unknown {
  const value = unquoted(text);
  if (!value) return undefined;
  if (format === "path") return resolvePath(value);
  if (type === "boolean") return BOOLEANS.get(value.toLowerCase()) ?? value;
  if (type === "array" && !value.startsWith("[")) return value.split(/[\s,]+/).filter(Boolean);
  return value;
}

/**
 * Reads fields from flags and, when `shortName` gives their prefix, from variables. Flags win.
 * `passedOver` names those that hold an unexpanded variable.
 */
export function readFields(fields: Fields, flags: Flags, shortName?: string) {
  const values: Record<string, unknown> = {};
  const sources = new Map<string, string>();
  const passedOver: string[] = [];
  for (const [name, property] of Object.entries(fields)) {
    const variables = shortName ? [variableOf(shortName, name)] : [];
    for (const [source, value] of [
      [`--${flagOf(name)}`, flags[flagOf(name)]] as const,
      ...variables.map((variable) => [variable, process.env[variable]] as const),
    ]) {
      if (value === undefined || sources.has(name)) continue;
      const isText = typeof value === "string" && property.format !== "shell";
      if (isText && isUnexpanded(value)) passedOver.push(source);
      else {
        values[name] = isText ? fromText(value, property) : value;
        sources.set(name, source);
      }
    }
  }
  return { values, sources, passedOver };
}
