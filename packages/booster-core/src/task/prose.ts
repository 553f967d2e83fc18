import { sentences } from "@x/similarity";
import { oneLine } from "../text.js";

/** A task's sentences and lines, without fenced code or list markers. */
export function proseOf(task: string): string[] {
  const prose = task.split("```").filter((_, i) => i % 2 === 0);
  return sentences(prose.join("\n").replace(/^[ \t]*(?:[-*•#>]+|\d{1,3}[.)]) /gm, "")).map(oneLine);
}
