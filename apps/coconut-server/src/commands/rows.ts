import { terminalText } from "@x/renderers";
import { print } from "@x/server-kit";

/** A first thought is its chain's goal, and is not said twice. */
export const inChain = (thought: number, goal?: string): string => (goal && thought > 1 ? `  (in “${goal}”)` : "");

export const withCaveats = (line: string, caveats: string[] = []): string => [line, ...caveats].join("\n  Caveat: ");

export function printPage(rows: string[][], cursor: string | undefined, whenEmpty: string): undefined {
  if (rows.length > 0) print(rows.map((cells) => terminalText(cells.join("  "))).join("\n"));
  else process.stderr.write(`${terminalText(whenEmpty)}\n`);
  if (cursor) process.stderr.write(`For more, add --cursor ${cursor}\n`);
}
