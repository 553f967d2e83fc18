import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Benchmark, ms, printTable, quantile } from "../benchmark.js";
import { startAndList } from "../lean/probe.js";
import { BOOSTER, COCONUT, residentMb } from "../servers.js";

const OFFICIAL = createRequire(import.meta.url).resolve(
  "@modelcontextprotocol/server-sequential-thinking/dist/index.js",
);
const IDLE_MS = 1_000;
const THOUGHTS = ["Checkout got slow after the deploy.", "The profile shows most time in the cart query."];

/** What a server costs before it has done anything, beside the official sequential-thinking server. */
export const run: Benchmark = async ({ size: rounds = 31 }) => {
  const project = mkdtempSync(join(tmpdir(), "lean-"));
  const coconut = [COCONUT, "--project-path", project];
  const servers = [
    { name: "Official server", args: [OFFICIAL], thinks: true },
    { name: "CoConuT", args: coconut, thinks: true },
    { name: "CoConuT, `--tools CoConuT`", args: [...coconut, "--tools", "CoConuT"], thinks: true },
    { name: "Booster", args: [BOOSTER], thinks: false },
  ].map((server) => ({ ...server, starts: [] as number[] }));

  // In turns, so that a busy moment falls on all of them alike.
  for (let round = 0; round < rounds; round++) {
    for (const { args, starts } of servers) {
      const server = await startAndList(args);
      starts.push(server.startMs);
      await server.stop();
    }
  }

  const officialMs = quantile(servers[0]?.starts ?? [], 0.5);
  const rows = [];
  for (const { name, args, thinks, starts } of servers) {
    const server = await startAndList(args);
    await sleep(IDLE_MS);
    const idleMb = residentMb(server.pid);
    let reply = "";
    for (const [index, thought] of thinks ? THOUGHTS.entries() : []) {
      const input = { thought, thoughtNumber: index + 1, totalThoughts: 5, nextThoughtNeeded: true };
      reply = await server.call(server.tools[0]?.name ?? "", input);
    }
    rows.push({
      Server: name,
      "Start to `tools/list`": `${ms(quantile(starts, 0.5))} (${(quantile(starts, 0.5) / officialMs).toFixed(2)}×)`,
      Tools: server.tools.length,
      "Listing, characters": JSON.stringify({ tools: server.tools }).length,
      "Quiet reply, characters": reply.length || "",
      "Idle memory": `${idleMb.toFixed(0)} MB`,
      "After two thoughts": thinks ? `${residentMb(server.pid).toFixed(0)} MB` : "",
    });
    await server.stop();
  }
  printTable(`Start-up (median of ${rounds}), listing and memory`, rows);
  rmSync(project, { recursive: true });
};
