import { readFileSync } from "node:fs";
import { createBooster, scriptedSampler } from "@x/booster-core";
import { falseClaims, repair } from "@x/claims";
import { type Benchmark, medianMs, ms, percent, printTable, readRows } from "../benchmark.js";

interface RightSolution {
  /** The rules were written with only the development part in view. */
  part: "development" | "sealed";
  task: string;
  text: string;
}

/** Model-written solutions that are right, though their arithmetic looks wrong: moduli, bases, dates and so on. */
async function reportUnusual(): Promise<void> {
  const lines = readFileSync(new URL("../../data/right-solutions.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const all = lines.map((line): RightSolution => JSON.parse(line));
  const rows = [];
  for (const part of ["development", "sealed"]) {
    const solutions = all.filter((solution) => solution.part === part);
    const changedIn = async (maxSamples: number) => {
      const votes = solutions.map(({ task, text }) =>
        createBooster({ sampler: scriptedSampler([text]) }).vote({ task, maxSamples }),
      );
      return (await Promise.all(votes)).filter(({ tally }) => tally[0]?.repaired).length;
    };
    rows.push({
      Part: part,
      Solutions: solutions.length,
      "Changed, as a lone sample": await changedIn(1),
      "Changed, where samples agree": await changedIn(5),
      "With a claim called false": solutions.filter(({ task, text }) => falseClaims(text, { task }).length > 0).length,
    });
  }
  printTable("Right solutions with unusual arithmetic, in `vote` with a scripted model", rows);
}

/** Solutions that are right, and so must be left alone; and the time that a repair takes. */
export const run: Benchmark = async (options) => {
  await reportUnusual();
  const maths = readRows<{ question: string; steps: string[]; firstError: number | null }>(options, "processbench");
  const worked = readRows<{ question: string; solution: string }>(options, "gsm8k");
  const sets = {
    "Error-free ProcessBench solutions": maths
      .filter(({ firstError }) => firstError === null)
      .map(({ question, steps }) => ({ task: question, text: steps.join("\n\n") })),
    "GSM8K reference solutions": worked.map(({ question, solution }) => ({
      task: question,
      text: solution.replace(/<<.*?>>/g, ""),
    })),
  };
  const rows = [];
  for (const [name, solutions] of Object.entries(sets)) {
    const changed = () => solutions.filter(({ task, text }) => repair(text, { task })).length;
    rows.push({
      Set: name,
      Solutions: solutions.length,
      Changed: percent(changed(), solutions.length),
      "Time for one": ms((await medianMs(5, changed)) / solutions.length),
    });
  }
  printTable("Right solutions", rows);

  const derivation = (lines: number) =>
    `${Array.from({ length: lines }, (_, i) => `${1234567 + 110 * i} + 10 = ${1234677 + 110 * i}`).join("\n")}`;
  const times = [];
  for (const lines of [10, 100, 1000]) {
    const text = derivation(lines);
    times.push({ Lines: lines, Time: ms(await medianMs(9, () => repair(text))) });
  }
  printTable("A slip in every line", times);
};
