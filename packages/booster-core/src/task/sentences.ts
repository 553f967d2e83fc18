import { oneLine } from "../text.js";

const BOUNDARY = /(?<=[.!?])(?<!\b(?:vs|e\.g|i\.e|etc|mrs?|ms|dr|approx)\.)\s+|(?<=[。！？])/i;

/** A task's sentences and lines, without fenced code or list markers. */
export function sentences(task: string): string[] {
  return task
    .split("```")
    .filter((_, i) => i % 2 === 0)
    .flatMap((prose) => prose.split("\n"))
    .flatMap((line) =>
      oneLine(line)
        .replace(/^(?:[-*•#>]+|\d{1,3}[.)]) /, "")
        .split(BOUNDARY),
    )
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}
