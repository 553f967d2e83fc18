import type * as z from "zod";
import { UsageError } from "./errors.js";
import { type JsonSchema, jsonSchemaOf } from "./json-schema.js";
import { matchName, tidy } from "./tidy.js";

const MAX_ISSUES_SHOWN = 5;

interface Options {
  references?: readonly string[];
  /** How the caller spells a field, when not as the schema does. */
  label?: (field: string) => string;
}

/** An unknown field is ignored, as some clients add their own. One that belongs a level down, such as a budget, must not be. */
function refuseMisplaced(fields: Record<string, unknown>, { properties = {} }: JsonSchema): void {
  for (const given of Object.keys(fields).filter((name) => !Object.hasOwn(properties, name))) {
    for (const [parent, { properties: nested = {} }] of Object.entries(properties)) {
      const name = matchName(Object.keys(nested), given);
      if (name) throw new UsageError(`${name}: send it inside ${parent}`);
    }
  }
}

/** Tidies, then validates. The error names each field at fault and what it takes. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  fields: Record<string, unknown>,
  { references, label = (field) => field }: Options = {},
): z.output<Schema> {
  const tidied = tidy(fields, jsonSchemaOf(schema), references);
  refuseMisplaced(tidied, jsonSchemaOf(schema));
  const result = schema.safeParse(tidied, { error: ({ input }) => (input === undefined ? "is required" : undefined) });
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, MAX_ISSUES_SHOWN).map(({ path: [field, ...rest], message }) => {
    if (field === undefined) return message;
    return `${[label(String(field)), ...rest.map(String)].join(".")}: ${message}`;
  });
  throw new UsageError(lines.join("\n"));
}
