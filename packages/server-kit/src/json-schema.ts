import * as z from "zod";

/** The part of JSON Schema that arguments and settings use. */
export interface JsonSchema {
  type?: string;
  description?: string;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  /** Set with `.meta()` on settings. A `shell` line is taken as typed, with its quotes and variables. */
  format?: "path" | "secret" | "shell";
}

const converted = new WeakMap<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json = converted.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as JsonSchema);
  converted.set(schema, json);
  return json;
}

export const propertiesOf = (schema: z.ZodType): [string, JsonSchema][] =>
  Object.entries(jsonSchemaOf(schema).properties ?? {});
