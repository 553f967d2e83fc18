import { isDeepStrictEqual } from "node:util";
import type { JsonSchema } from "./json-schema.js";
import { fieldNames, matchName } from "./names.js";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A field that the JSON schema does not list. It stays in its tidied `holder`, since zod may yet read or refuse it. */
export interface Stray {
  path: string[];
  given: string;
  schema: JsonSchema;
  holder: Fields;
}

/** Where a value is, and the strays met so far. */
interface Place {
  path: string[];
  strays: Stray[];
}

const inside = ({ path, strays }: Place, step: string): Place => ({ path: [...path, step], strays });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A value that cannot be made to fit is returned as it came, for validation to name. */
function tidyValue(value: unknown, schema: JsonSchema, place: Place): unknown {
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
      // One item too many is enough to be refused, and spares checking the rest.
      const items = Array.isArray(parsed) ? parsed.slice(0, (schema.maxItems ?? parsed.length) + 1) : [value];
      return items.map((item, i) => tidyValue(item, schema.items ?? {}, inside(place, String(i))));
    }
    case "object": {
      const parsed = typeof value === "string" ? parseJson(value) : value;
      if (isFields(parsed)) return tidyFields(parsed, schema, place);
      // A bare text stands for the object whose one required field it is: "ORM" for { name: "ORM" }.
      const [field, ...others] = schema.required ?? [];
      return field && others.length === 0 && typeof value !== "object"
        ? tidyFields({ [field]: value }, schema, place)
        : value;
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

/** What clients send for a field that they have nothing to put in. */
const isFiller = (value: unknown) =>
  value === undefined ||
  value === null ||
  value === "" ||
  (typeof value === "object" && Object.keys(value).length === 0);

function tidyFields(fields: Fields, schema: JsonSchema, place: Place, references: readonly string[] = []): Fields {
  const { properties, required } = schema;
  if (!properties) return fields;
  const nameOf = fieldNames(properties);
  const tidied = new Map<string, unknown>();
  const strays: string[] = [];
  function keepStray(given: string, value: unknown): void {
    tidied.set(given, value);
    strays.push(given);
  }
  // A field that is spelled as in the schema wins over another spelling of it.
  const isExact = (given: string) => Number(Object.hasOwn(properties, given));
  for (const [given, value] of Object.entries(fields).sort(([a], [b]) => isExact(b) - isExact(a))) {
    const name = nameOf(given);
    const property = name && properties[name];
    if (!name || !property) {
      if (!isFiller(value)) keepStray(given, value);
    } else if (required?.includes(name) || !meansAbsent(value, property, references.includes(name))) {
      const tidiedValue = tidyValue(value, property, inside(place, name));
      if (!tidied.has(name)) tidied.set(name, tidiedValue);
      else if (!isDeepStrictEqual(tidiedValue, tidied.get(name))) keepStray(given, value);
    }
  }
  const holder = Object.fromEntries(tidied);
  for (const given of strays) place.strays.push({ path: place.path, given, schema, holder });
  return holder;
}

/**
 * Turns arguments as models and people write them into what the schema asks for.
 * `references` names the optional fields that point at something, where 0 means "none".
 */
export function tidy(fields: Fields, schema: JsonSchema, references?: readonly string[]) {
  const strays: Stray[] = [];
  return { tidied: tidyFields(fields, schema, { path: [], strays }, references), strays };
}
