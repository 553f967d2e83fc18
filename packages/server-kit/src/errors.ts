/** The caller asked for something wrong. The message says what to send instead. */
export class UsageError extends Error {
  override name = "UsageError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
