import { repair } from "@x/claims";
import { type Benchmark, medianMs, ms, percent, printTable, readRows } from "../benchmark.js";

/** Solutions that are right, and so must be left alone; and the time that a repair takes. */
export const run: Benchmark = async (options) => {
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
