import { fstatSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import * as z from "zod";

export const jsonOption = z.boolean().optional().describe("Print JSON");

export function print(text: string): undefined {
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  // The stream takes a write that a filling disk cut short for a whole one.
  // After a plain fstat of a pipe, Node 20 stops following links when it next resolves a module.
  if (fstatSync(process.stdout.fd, { bigint: true }).isFile()) writeFileSync(process.stdout.fd, lines);
  else process.stdout.write(lines);
}

/** Gives a function that waits until all output has been written, and resolves to the first error, if any. */
export function watchOutput(): () => Promise<Error | undefined> {
  let failure: NodeJS.ErrnoException | undefined;
  process.stdout.on("error", (error) => {
    failure ??= error;
  });
  return async () => {
    const isUnwritten = process.stdout.writableLength > 0;
    await new Promise((resolve) => (isUnwritten ? process.stdout.write("", resolve) : resolve(undefined)));
    await setImmediate(); // The stream reports an error after it has called back.
    // A reader that left early, such as `head`, is no failure.
    return failure?.code === "EPIPE" ? undefined : failure;
  };
}

/** JSON leaves C1 controls as they are, and a terminal would obey them. */
export function printJson(value: unknown): undefined {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escaped));
}
