import { maskSecrets } from "@x/chain-store/secrets";
import { type Benchmark, percent, printTable, readRows } from "../benchmark.js";

interface Run {
  steps: { thought: string; input: unknown; output: string }[];
}

/** How often masking changes the texts of real runs. The changed lines are printed, to be judged by reading them. */
export const run: Benchmark = async (options) => {
  const steps = readRows<Run>(options, "agent-actions")
    .slice(0, options.size)
    .flatMap((row) => row.steps);
  const changedLines = new Set<string>();
  const rows = [];
  for (const field of ["thought", "input", "output"] as const) {
    const values = steps.map((step) => step[field]).filter(Boolean);
    const masked = [];
    const start = process.cpuUsage();
    for (const value of values) masked.push(await maskSecrets(value));
    const microseconds = process.cpuUsage(start).user / values.length;
    const linesOf = (value: unknown) => JSON.stringify(value).split("\\n");
    const changes = masked.map((value, i) => {
      const original = new Set(linesOf(values[i]));
      return linesOf(value).filter((line) => !original.has(line));
    });
    for (const line of changes.flat()) changedLines.add(line.trim());
    const changed = changes.filter((lines) => lines.length > 0).length;
    rows.push({
      Field: field,
      Texts: values.length,
      Changed: `${changed} (${percent(changed, values.length)})`,
      "CPU for each": `${microseconds.toFixed(0)} µs`,
    });
  }
  console.log(`\n${[...changedLines].join("\n")}`);
  printTable("Masking in agent-actions", rows);
};
