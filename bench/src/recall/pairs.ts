import { readFileSync } from "node:fs";

/** A dead end, with model-labelled thoughts that propose it again and others that do not. */
interface Row {
  language: string;
  deadEnd: string;
  repeats: string[];
  others: string[];
}

export interface Pair {
  language: string;
  deadEnd: string;
  thought: string;
  isRepeat: boolean;
}

export function readPairs(part: "tuning" | "held-out"): Pair[] {
  const lines = readFileSync(new URL(`../../data/dead-ends-${part}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.flatMap((line) => {
    const { language, deadEnd, repeats, others }: Row = JSON.parse(line);
    return [...repeats, ...others].map((thought, at) => ({
      language,
      deadEnd,
      thought,
      isRepeat: at < repeats.length,
    }));
  });
}
