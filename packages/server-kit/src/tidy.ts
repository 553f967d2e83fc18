import { isDeepStrictEqual } from "node:util";
import type { JsonSchema } from "./json-schema.js";

type Fields = Record<string, unknown>;

/** A field that the JSON schema does not list. The same one in each item of a list is one stray. */
export interface Stray {
  /** To the object that it was first met in. */
  path: string[];
  given: string;
  /** What that object's schema lists. */
  properties: Record<string, JsonSchema>;
  /** It stays in these tidied objects, since zod may yet read or refuse it. */
  holders: [Fields, ...Fields[]];
}

/** `next_thought_needed`, `next-thought-needed` and `NextThoughtNeeded` are one name. */
export const looseName = (name: string): string => name.replace(/[_\-\s]/g, "").toLowerCase();

export const matchName = (names: readonly string[], given: string): string | undefined =>
  names.includes(given) ? given : names.find((name) => looseName(name) === looseName(given));

/** From each loose spelling of a field to its name. A boolean may have "is" in front, or lack it. */
function spellingsOf(properties: Record<string, JsonSchema>): Map<string, string> {
  const names = Object.keys(properties);
  const booleans = names.filter((name) => properties[name]?.type === "boolean");
  return new Map([
    ...booleans.map((name) => [looseName(/^is[A-Z]/.test(name) ? name.slice(2) : `is${name}`), name] as const),
    ...names.map((name) => [looseName(name), name] as const),
  ]);
}

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isBlank = (value: unknown) => value === undefined || value === null || value === "";

/** What clients send for a field that they have nothing to put in. */
const isFiller = (value: unknown) => isBlank(value) || (typeof value === "object" && Object.keys(value).length === 0);

function meansAbsent(value: unknown, schema: JsonSchema, isReference: boolean): boolean {
  if (isReference && [value].flat().every((item) => item === 0 || item === "0")) return true;
  // In free text, such as a search query, "null" is a word.
  const isFreeText = schema.type === "string" && !schema.enum && !isReference;
  return isBlank(value) || (value === "null" && !isFreeText);
}

function parsedIfJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function tidyScalar(value: unknown, { type, enum: choices = [] }: JsonSchema): unknown {
  if (typeof value === "string") {
    if (type === "boolean" && /^\s*(true|false)\s*$/i.test(value)) return /true/i.test(value);
    if ((type === "number" || type === "integer") && value.trim() && Number.isFinite(Number(value)))
      return Number(value);
    return matchName(choices, value) ?? value;
  }
  if (type !== "string") return value;
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const isNumbers = Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number");
  return isNumbers ? JSON.stringify(value) : value;
}

/**
 * Turns arguments as models and people write them into what the schema asks for. A value that cannot be made to fit
 * stays as it came, for validation to name. `references` are optional fields that point at something, where 0 is none.
 */
export function tidy(args: Fields, argsSchema: JsonSchema, references: readonly string[] = []) {
  const strays = new Map<string, Stray>();

  function tidyValue(value: unknown, schema: JsonSchema, path: string[]): unknown {
    if (schema.type !== "array" && schema.type !== "object") return tidyScalar(value, schema);
    const parsed = parsedIfJson(value);
    if (schema.type === "array") {
      // One item too many is enough to be refused, and spares checking the rest.
      const items = Array.isArray(parsed) ? parsed.slice(0, (schema.maxItems ?? parsed.length) + 1) : [value];
      return items.map((item, index) => tidyValue(item, schema.items ?? {}, [...path, String(index)]));
    }
    if (isFields(parsed)) return tidyFields(parsed, schema, path);
    // A bare text stands for the object whose one required field it is: "ORM" for { name: "ORM" }.
    const field = schema.required?.length === 1 && schema.required[0];
    return field && typeof value !== "object" ? tidyFields({ [field]: value }, schema, path) : value;
  }

  function tidyFields(fields: Fields, { properties, required }: JsonSchema, path: string[]): Fields {
    if (!properties) return fields;
    const isReference = (name: string) => path.length === 0 && references.includes(name);
    const tidied = new Map<string, unknown>();
    const unlisted: [string, unknown][] = [];
    // A field that is spelled as in the schema wins over another spelling of it.
    const exact = Object.keys(fields).filter((given) => Object.hasOwn(properties, given));
    const others = Object.keys(fields).filter((given) => !Object.hasOwn(properties, given));
    const spellings = others.length > 0 ? spellingsOf(properties) : undefined;
    for (const given of [...exact, ...others]) {
      const value = fields[given];
      const name = spellings ? spellings.get(looseName(given)) : given;
      const property = name && properties[name];
      if (!name || !property) {
        if (!isFiller(value)) unlisted.push([given, value]);
      } else if (required?.includes(name) || !meansAbsent(value, property, isReference(name))) {
        const tidiedValue = tidyValue(value, property, [...path, name]);
        if (!tidied.has(name)) tidied.set(name, tidiedValue);
        else if (!isDeepStrictEqual(tidiedValue, tidied.get(name))) unlisted.push([given, value]);
      }
    }
    const holder = Object.fromEntries([...tidied, ...unlisted]);
    for (const [given] of unlisted) {
      const key = JSON.stringify([...path.filter((part) => !/^\d+$/.test(part)), given]);
      if (strays.has(key)) strays.get(key)?.holders.push(holder);
      else strays.set(key, { path, given, properties, holders: [holder] });
    }
    return holder;
  }

  return { tidied: tidyFields(args, argsSchema, []), strays: [...strays.values()] };
}
