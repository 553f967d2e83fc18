// Reads flags and variables. Hooks use this too, and cannot afford to load zod: validating is left to the caller.
import { homedir } from "node:os";
import { resolve } from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { messageOf, UsageError } from "../errors.js";
import type { JsonSchema } from "../json-schema.js";

export type Fields = Record<string, Pick<JsonSchema, "type" | "format">>;

export const flagOf = (setting: string): string => setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const variableOf = (shortName: string, setting: string): string =>
  `${shortName}_${flagOf(setting).replaceAll("-", "_")}`.toUpperCase();

/** An argument that starts with a dash and cannot be a flag, such as "-5 + 3 is what?" or "- first item". */
const DASHED_TEXT = /^(?!--$|--[a-z][\w-]*(=|$)|-[a-z]+$)-/i;
/** Hides that dash from `parseArgs`. No real argument can hold it. */
const SHIELD = "\0";

export function parseFlags(args: string[], fields: Fields, strict: boolean) {
  const options: ParseArgsConfig["options"] = {};
  for (const [name, { type }] of Object.entries(fields)) {
    // A boolean flag stands alone, or is turned off with `--flag=false`.
    const standsAlone = type === "boolean" && !args.some((arg) => arg.startsWith(`--${flagOf(name)}=`));
    options[flagOf(name)] = { type: standsAlone ? "boolean" : "string" };
  }
  options.help = { type: "boolean", short: "h" };
  options.version = { type: "boolean", short: "v" };
  try {
    const shielded = args.map((arg) => (DASHED_TEXT.test(arg) ? SHIELD + arg : arg));
    const { values: flags, positionals } = parseArgs({ args: shielded, options, allowPositionals: true, strict });
    for (const [name, value] of Object.entries(flags)) {
      if (typeof value === "string") flags[name] = value.replace(SHIELD, "");
    }
    return { flags, positionals: positionals.map((word) => word.replace(SHIELD, "")) };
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

function fromText(text: string, { type, format }: Fields[string]): unknown {
  const value = unquoted(text);
  if (!value) return undefined;
  if (format === "path") return resolvePath(value);
  if (type === "boolean" && /^(true|on|yes|1)$/i.test(value)) return true;
  if (type === "boolean" && /^(false|off|no|0)$/i.test(value)) return false;
  if (type === "array" && !value.startsWith("[")) return value.split(/[\s,]+/).filter(Boolean);
  return value;
}

/**
 * Reads fields from flags and, when `shortName` gives their prefix, from variables. Flags win.
 * `passedOver` names those that hold an unexpanded variable.
 */
export function readFields(fields: Fields, flags: Record<string, unknown>, shortName?: string) {
  const values: Record<string, unknown> = {};
  const sources = new Map<string, string>();
  const passedOver: string[] = [];
  for (const [name, field] of Object.entries(fields)) {
    const offers = new Map([[`--${flagOf(name)}`, flags[flagOf(name)]]]);
    if (shortName) offers.set(variableOf(shortName, name), process.env[variableOf(shortName, name)]);
    for (const [source, value] of offers) {
      if (value === undefined || sources.has(name)) continue;
      const isText = typeof value === "string" && field.format !== "shell";
      if (isText && isUnexpanded(value)) passedOver.push(source);
      else {
        values[name] = isText ? fromText(value, field) : value;
        sources.set(name, source);
      }
    }
  }
  return { values, sources, passedOver };
}
