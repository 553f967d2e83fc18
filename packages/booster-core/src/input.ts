import type * as z from "zod";
import { BoosterError } from "./errors.js";

/** Validates what a caller sent, and names each field that is wrong. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  // Through JSON, so that a key set to undefined is absent and cannot override a default.
  if (result.success) return JSON.parse(JSON.stringify(result.data));
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
  throw new BoosterError(problems.slice(0, 5).join("; "));
}
