import { terminalText } from "@x/renderers";
import { print } from "@x/server-kit";

export function printPage(rows: string[][], cursor: string | undefined, whenEmpty: string): undefined {
  if (rows.length > 0) print(rows.map((cells) => terminalText(cells.join("  "))).join("\n"));
  else process.stderr.write(`${terminalText(whenEmpty)}\n`);
  if (cursor) process.stderr.write(`For more, add --cursor ${cursor}\n`);
}
