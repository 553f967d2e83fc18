import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createLoopDetector } from "@x/coconut-core/loops";
import { connectStdio } from "@x/server-kit/client";
import { type Algorithm, createIndex } from "@x/similarity";
import { distance } from "fastest-levenshtein";
import { type BenchOptions, elapsedMs, ms, printTable, quantile } from "../benchmark.js";
import { COCONUT } from "../servers.js";
import { type Workload, workloads } from "./workloads.js";

export async function measureSpeed(options: BenchOptions): Promise<void> {
  const rows = [];
  for (const workload of workloads(options)) {
    const bare = await bareScan(workload);
    const beside = (time: number) => `${ms(time)} (${Math.round(bare / time)}×)`;
    rows.push({
      History: workload.name,
      "Bare scan": ms(bare),
      "Levenshtein index": beside(await indexQuery(workload, "levenshtein")),
      "Jaccard index": ms(await indexQuery(workload, "jaccard")),
      "Cosine index": ms(await indexQuery(workload, "cosine")),
      Detector: beside(await detectorCall(workload)),
      "Whole CoConuT call": beside(await serverCall(workload)),
    });
  }
  printTable("Median time for one more thought (times faster than the bare scan)", rows);
}

const plainSimilarity = (a: string, b: string): number => 1 - distance(a, b) / Math.max(a.length, b.length, 1);

/** A model takes its time between two calls, and a process that has slept is slower than one in a tight loop. */
const PAUSE_MS = 10;

async function medianOver(queries: string[], work: (query: string) => unknown): Promise<number> {
  const times: number[] = [];
  for (const query of queries) {
    await setTimeout(PAUSE_MS);
    times.push(await elapsedMs(() => work(query)));
  }
  return quantile(times, 0.5);
}

function bareScan({ stored, queries, bareQueries }: Workload): Promise<number> {
  return medianOver(queries.slice(0, bareQueries), (query) =>
    stored.filter((text) => plainSimilarity(query, text) >= 0.8),
  );
}

function indexQuery({ stored, queries }: Workload, algorithm: Algorithm): Promise<number> {
  const index = createIndex({ algorithm });
  for (const text of stored) index.add(text);
  return medianOver(queries, (query) => index.query(query));
}

function detectorCall({ stored, queries }: Workload): Promise<number> {
  const detector = createLoopDetector({ maxHistorySize: stored.length });
  for (const text of stored) detector.add(text);
  return medianOver(queries, (query) => detector.observe(query));
}

/** From the client's request to its parsed reply, over stdio, with the thought committed to SQLite. */
async function serverCall({ stored, queries }: Workload): Promise<number> {
  const project = mkdtempSync(join(tmpdir(), "loops-"));
  const args = ["--project-path", project, "--max-history-size", String(stored.length)];
  const server = await connectStdio({ script: COCONUT, args });
  const think = (thought: string) => server.json("CoConuT", { thought });
  try {
    for (const text of stored) await think(text);
    return await medianOver(queries, think);
  } finally {
    await server.close();
    rmSync(project, { recursive: true });
  }
}
