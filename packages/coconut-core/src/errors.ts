import type * as z from "zod";

/** The caller's mistake. Nothing was stored, and the message says what to send instead. */
export class ReasonerError extends Error {
  override name = "ReasonerError";
}

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
  throw new ReasonerError(faults.join("; "));
}
