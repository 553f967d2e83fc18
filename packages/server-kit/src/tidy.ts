import type { JsonSchema } from "./json-schema.js";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `next_thought_needed`, `next-thought-needed` and `NextThoughtNeeded` are one name. */
const looseName = (name: string): string => name.replace(/[_\-\s]/g, "").toLowerCase();

export const matchName = (names: readonly string[], given: string): string | undefined =>
  names.includes(given) ? given : names.find((name) => looseName(name) === looseName(given));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A value that cannot be made to fit is returned as it came, for validation to name. */
function tidyValue(value: unknown, schema: JsonSchema): unknown {
  switch (schema.type) {
    case "string": {
      if (typeof value === "number" || typeof value === "boolean") return String(value);
      if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === "number"))
        return JSON.stringify(value);
      return (typeof value === "string" && schema.enum && matchName(schema.enum, value)) || value;
    }
    case "number":
    case "integer":
      return typeof value === "string" && value.trim() && Number.isFinite(Number(value)) ? Number(value) : value;
    case "boolean":
      return typeof value === "string" && /^\s*(true|false)\s*$/i.test(value) ? /true/i.test(value) : value;
    case "array": {
      const parsed = typeof value === "string" ? parseJson(value) : value;
      return (Array.isArray(parsed) ? parsed : [value]).map((item) => tidyValue(item, schema.items ?? {}));
    }
    case "object": {
      const parsed = typeof value === "string" ? parseJson(value) : value;
      if (isFields(parsed)) return tidy(parsed, schema);
      // A bare text stands for the object whose one required field it is: "ORM" for { name: "ORM" }.
      const [field, ...others] = schema.required ?? [];
      return field && others.length === 0 && typeof value !== "object" ? tidy({ [field]: value }, schema) : value;
    }
    default:
      return value;
  }
}

function meansAbsent(value: unknown, schema: JsonSchema, isReference: boolean): boolean {
  if (value === null || value === undefined || value === "") return true;
  if (isReference && [value].flat().every((item) => item === 0 || item === "0")) return true;
  // In free text, such as a search query, "null" is a word.
  const isFreeText = schema.type === "string" && !schema.enum && !isReference;
  return value === "null" && !isFreeText;
}

/**
 * Turns arguments as models and people write them into what the schema asks for.
 * `references` names the optional fields that point at something, where 0 means "none".
 */
export function tidy(fields: Fields, schema: JsonSchema, references: readonly string[] = []): Fields {
  const properties = schema.properties ?? {};
  const names = Object.keys(properties);
  const tidied = new Map<string, unknown>();
  for (const [given, value] of Object.entries(fields)) {
    const name = matchName(names, given);
    const property = name && properties[name];
    if (!name || !property) tidied.set(given, value);
    else if (!schema.required?.includes(name) && meansAbsent(value, property, references.includes(name))) continue;
    else if (given === name || !tidied.has(name)) tidied.set(name, tidyValue(value, property));
  }
  return Object.fromEntries(tidied);
}
