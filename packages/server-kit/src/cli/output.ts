import * as z from "zod";

export const jsonOption = z.boolean().optional().describe("Print JSON");

export function print(text: string): undefined {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** JSON leaves C1 controls as they are, and a terminal would obey them. */
export function printJson(value: unknown): undefined {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escaped));
}
