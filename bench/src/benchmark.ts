import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface BenchOptions {
  /** The folder of public data sets. */
  dataDir: string | undefined;
  /** Replaces the suite's main size: rows, thoughts, kills or questions. */
  size: number | undefined;
}

/** Each file in `suites/` exports one of these as `run`. */
export type Benchmark = (options: BenchOptions) => Promise<void>;

export function readRows<Row>({ dataDir }: BenchOptions, name: string): Row[] {
  if (!dataDir) throw new Error(`This suite reads ${name}.jsonl. Name its folder with --data DIR.`);
  const path = join(dataDir, `${name}.jsonl`);
  return (existsSync(`${path}.gz`) ? gunzipSync(readFileSync(`${path}.gz`)) : readFileSync(path))
    .toString()
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** Prints a Markdown table whose columns are the first row's keys. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => row[column] ?? ""))];
  console.log(`\n${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

export function quantile(values: readonly number[], q: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(q * sorted.length))] ?? Number.NaN;
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await elapsedMs(() => work(run)));
  return quantile(times, 0.5);
}

export const ms = (value: number): string => `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ms`;

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

/** Repeatable numbers in [0, 1), from a 32-bit linear congruential generator. */
export function seededRandom(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
