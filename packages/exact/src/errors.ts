export type ErrorKind = "input" | "syntax" | "runtime" | "time" | "memory" | "crash";

/** A program or model gave no result. The message says why. */
export class ExactError extends Error {
  override readonly name = "ExactError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}

const QUOTED_CHARACTERS = 120;

/** Names and quotes a line, since a model cannot count the lines that it wrote. */
export function atLine(source: string, line: number): string {
  const text = source.split("\n")[line - 1]?.trim();
  return text ? ` (line ${line}: ${text.slice(0, QUOTED_CHARACTERS)})` : ` (line ${line})`;
}
