import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectStdio } from "@x/server-kit/client";
import { type Benchmark, elapsedMs, ms, printTable, quantile } from "../benchmark.js";
import { COCONUT, residentMb } from "../servers.js";

/** No model answers faster, and the server has warmed up by then. */
const MODEL_PAUSE_MS = 1_500;

async function session(projectPath: string, pause: number) {
  const server = await connectStdio({ script: COCONUT, args: ["--project-path", projectPath] });
  const think = (thought: string) => elapsedMs(() => server.json("CoConuT", { thought }));
  try {
    await server.client.listTools();
    if (pause) await sleep(pause);
    const first = await think(
      "Checkout is slow under load. Let's look at the connection pool and the cart queries first.",
    );
    const second = await think("The profile shows that the ORM issues one query for each item, so try batching them.");
    return { first, second, memory: residentMb(server.pid) };
  } finally {
    await server.close();
  }
}

/** A new process's first two thoughts, sent straight after the listing and after a pause, by turns. */
export const run: Benchmark = async ({ size = 9 }) => {
  const project = mkdtempSync(join(tmpdir(), "first-thought-"));
  const sides = [0, MODEL_PAUSE_MS].map((pause) => ({ pause, runs: [] as Awaited<ReturnType<typeof session>>[] }));
  try {
    for (let run = 0; run < size; run++) {
      for (const { pause, runs } of sides) runs.push(await session(project, pause));
    }
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
  const rows = sides.map(({ pause, runs }) => {
    const median = (key: keyof (typeof runs)[number]) =>
      quantile(
        runs.map((run) => run[key]),
        0.5,
      );
    return {
      Sent: pause ? `${pause / 1000} s after the listing` : "At once",
      "First thought": ms(median("first")),
      Second: ms(median("second")),
      "Resident memory afterwards": `${Math.round(median("memory"))} MB`,
    };
  });
  printTable(`A process's first thought: medians of ${size} starts`, rows);
};
