import { readFileSync } from "node:fs";

/** A dead end, with model-labelled thoughts that propose it again. */
export interface LabelledDeadEnd {
  /** The thought before it, where it does not say itself what was tried. */
  before?: string;
  deadEnd: string;
  retries?: string[];
}

/** Dead ends on one subject, and ordinary thoughts on the same: reports, looks at the code, and other fixes. */
export interface Project {
  /** What a person might ask for. */
  goal?: string;
  deadEnds: LabelledDeadEnd[];
  others: string[];
}

function readCorpus<Row>(name: string): Row[] {
  const text = readFileSync(new URL(`../../data/dead-ends-${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** The signs were designed on the first two. `unseen` is by the second writer too, and no rule may be changed to suit it. */
export const readProjects = (name: "projects" | "second-writer" | "unseen"): Project[] => readCorpus(name);

/** Short texts that differ in a word or two, each dead end alone in its project. */
export const readPairs = (): (Project & { language: string })[] =>
  readCorpus<{ language: string; deadEnd: string; repeats: string[]; others: string[] }>("pairs").map(
    ({ language, deadEnd, repeats, others }) => ({ language, deadEnds: [{ deadEnd, retries: repeats }], others }),
  );

/** Real runs, each with two invented dead ends about the code that it works on. It tried neither. */
export const withInventedDeadEnds = (runs: { id: string; steps: { thought: string }[] }[]): Project[] =>
  readCorpus<{ run: string; deadEnds: string[] }>("real-runs").map(({ run, deadEnds }) => ({
    deadEnds: deadEnds.map((deadEnd) => ({ deadEnd })),
    others: runs.find(({ id }) => id === run)?.steps.flatMap(({ thought }) => thought.trim() || []) ?? [],
  }));
