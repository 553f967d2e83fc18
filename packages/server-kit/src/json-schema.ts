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
  /** Set with `.meta()` on settings. */
  /** A `shell` line is taken as typed, with its quotes and variables. */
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

/**
 * What a model is shown. It costs tokens in every request, so only the outer `describedLevels` levels of properties
 * keep their description and maximum. A call past any other bound gets an error that names it.
 */
export function advertised(schema: JsonSchema, describedLevels: number, described = false): JsonSchema {
  const { type, description, maximum, enum: values, items, properties, required } = schema;
  return {
    type,
    enum: values,
    description: described ? description : undefined,
    maximum: described && maximum !== Number.MAX_SAFE_INTEGER ? maximum : undefined,
    items: items && advertised(items, describedLevels),
    properties:
      properties &&
      Object.fromEntries(
        Object.entries(properties).map(([name, property]) => [
          name,
          advertised(property, describedLevels - 1, describedLevels > 0),
        ]),
      ),
    required,
  };
}
