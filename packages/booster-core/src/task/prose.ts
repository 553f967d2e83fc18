import { sentences } from "@x/similarity";
import { oneLine, withoutMarkup } from "../text.js";

/** A task's sentences and lines, without fenced code or markup. */
export function proseOf(task: string): string[] {
  const prose = task.split("```").filter((_, i) => i % 2 === 0);
  return sentences(prose.join("\n")).map(withoutMarkup).map(oneLine).filter(Boolean);
}
