import type * as z from "zod";
import { UsageError } from "./errors.js";
import { jsonSchemaOf } from "./json-schema.js";
import { tidy } from "./tidy.js";

const MAX_ISSUES_SHOWN = 5;

interface Options {
  references?: readonly string[];
  /** How the caller spells a field, when not as the schema does. */
  label?: (field: string) => string;
}

/** Tidies, then validates. The error names each field at fault and what it takes. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  fields: Record<string, unknown>,
  { references, label = (field) => field }: Options = {},
): z.output<Schema> {
  const result = schema.safeParse(tidy(fields, jsonSchemaOf(schema), references));
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, MAX_ISSUES_SHOWN).map(({ path: [field, ...rest], message }) => {
    if (field === undefined) return message;
    return `${[label(String(field)), ...rest.map(String)].join(".")}: ${message}`;
  });
  throw new UsageError(lines.join("\n"));
}
