import { type BenchOptions, readRows, seededRandom } from "../benchmark.js";
import type { AgentRun, Solution } from "./data.js";

export interface Workload {
  name: string;
  stored: string[];
  queries: string[];
  /** The bare scan is slow, so it answers only this many of the queries. */
  bareQueries: number;
}

const QUERIES = 50;
const THOUGHT_LIMIT = 32_000;
const LONG_THOUGHTS = 10;

/** The first is the usual one: `size` real thoughts. */
export function workloads(options: BenchOptions): [Workload, ...Workload[]] {
  const size = options.size ?? 1000;
  const stepsOf = (name: string) => readRows<Solution>(options, name).flatMap(({ steps }) => steps);
  const prose = [
    ...readRows<AgentRun>(options, "agent-runs").flatMap(({ thoughts }) => thoughts),
    ...stepsOf("processbench"),
  ];
  const replies = readRows<{ texts: string[] }>(options, "date-samples").flatMap(({ texts }) => texts);
  const usual = ofUsualLength(prose);
  const many = ofUsualLength([
    ...prose,
    ...stepsOf("bigbench-mistake"),
    ...[prose.join("\n"), ...replies].flatMap(paragraphs),
  ]);
  const long = cut(prose.join("\n"), THOUGHT_LIMIT);
  const alike = Array.from({ length: size + QUERIES }, (_, n) => `Batch ${n}: ${usual[0]} Done with ${n * 37} rows.`);
  const random = seededRandom(1);
  const character = () => String.fromCharCode(0x4e00 + random() * 20_000);
  const han = Array.from({ length: LONG_THOUGHTS + 5 }, () =>
    Array.from({ length: THOUGHT_LIMIT }, character).join(""),
  );

  return [
    split("real thoughts", usual, size, QUERIES, 20),
    split("real thoughts", many, 10 * size, QUERIES, 5),
    split("near-identical thoughts", alike, size, QUERIES, 20),
    split("thoughts at the size limit", long, LONG_THOUGHTS, 5, 1),
    split("thoughts of varied Han characters", han, LONG_THOUGHTS, 5, 1),
  ];
}

function split(kind: string, texts: string[], size: number, queries: number, bareQueries: number): Workload {
  const stored = texts.slice(queries, queries + size);
  const mean = Math.round(stored.join("").length / stored.length);
  const name = `${stored.length.toLocaleString("en")} ${kind}, mean ${mean.toLocaleString("en")} characters`;
  return { name, stored, queries: texts.slice(0, queries), bareQueries };
}

/** Distinct and shuffled. The range is narrow so that length alone rules out little. */
function ofUsualLength(texts: string[]): string[] {
  const random = seededRandom(1);
  return [...new Set(texts)]
    .filter(({ length }) => length >= 240 && length <= 520)
    .map((text) => ({ text, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ text }) => text);
}

const paragraphs = (text: string): string[] => cut(text, 330);

function cut(text: string, length: number): string[] {
  return Array.from({ length: Math.floor(text.length / length) }, (_, n) => text.slice(n * length, (n + 1) * length));
}
