import { mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ThoughtReply } from "@x/coconut-core";
import { promptBriefing, startBriefing } from "@x/coconut-core/briefing";
import { openProject } from "@x/coconut-core/project";
import { connectStdio } from "@x/server-kit/client";
import { INDEX_RULES } from "../../../packages/coconut-core/src/memory/indexes.js";
import { type Benchmark, elapsedMs, ms, percent, printTable, quantile } from "../benchmark.js";
import { CHAIN_LENGTH, fill } from "../memory/fill.js";
import { thoughtWriter, word } from "../memory/thoughts.js";
import { COCONUT, residentMb } from "../servers.js";

const THOUGHTS = 600;
const LOOKUPS = 50;
const STARTS = 9;

const start = (projectPath: string) => connectStdio({ script: COCONUT, args: ["--project-path", projectPath] });
type Server = Awaited<ReturnType<typeof start>>;

/** The built server over stdio, in a full project and in one that starts empty. They take turns, so noise falls on both. */
export const run: Benchmark = async ({ size = 100_000 }) => {
  const folder = mkdtempSync(join(tmpdir(), "memory-"));
  const projects = [join(folder, "empty"), join(folder, "full")] as const;
  const servers: Server[] = [];
  const rows: Record<string, string>[] = [];

  async function measure<Side>(
    name: string,
    sides: readonly Side[],
    runs: number,
    work: (side: Side, run: number) => unknown,
  ) {
    const times = sides.map((): number[] => []);
    for (let run = 0; run < runs; run++) {
      for (const [index, side] of sides.entries()) times[index]?.push(await elapsedMs(() => work(side, run)));
    }
    const [empty = [], full = []] = times;
    const median = quantile(full, 0.5);
    const ratio = `${(median / quantile(empty, 0.5)).toFixed(1)}×`;
    rows.push({
      Call: name,
      Empty: ms(quantile(empty, 0.5)),
      Full: ms(median),
      Ratio: ratio,
      "Full, p95": ms(quantile(full, 0.95)),
    });
  }

  try {
    for (const project of projects) mkdirSync(project);
    const chains = await fill(projects[1], Math.ceil(size / CHAIN_LENGTH));
    const databaseMb = Math.round(statSync(join(projects[1], "coconut-data", "chains.db")).size / 1e6);
    const spread = (run: number, runs: number) => chains[Math.floor((run * chains.length) / runs)];

    await measure("Start to `tools/list`", projects, STARTS, async (project) => {
      const server = await start(project);
      servers.push(server);
      await server.client.listTools();
    });
    await measure("The first thought", [0, 1], STARTS, (side, run) =>
      servers[2 * run + side]?.json("CoConuT", { thought: "Checkout is slow", nextThoughtNeeded: false }),
    );
    await Promise.all(servers.splice(2).map((server) => server.close()));

    const ownChains: string[] = [];
    let reminders = 0;
    const think = (texts: string[]) => async (server: Server, run: number) => {
      const thoughtNumber = (run % CHAIN_LENGTH) + 1;
      const call = { thought: texts[run], thoughtNumber, nextThoughtNeeded: thoughtNumber < CHAIN_LENGTH };
      const { chainId, recalled } = await server.json<ThoughtReply>("CoConuT", call);
      if (server === servers[0]) ownChains.push(chainId);
      else if (recalled) reminders++;
    };
    const write = thoughtWriter(2);
    const texts = (text: (run: number) => string) => Array.from({ length: THOUGHTS }, (_, run) => text(run));
    await measure("A thought that only observes", servers, THOUGHTS, think(texts(write.observation)));
    await measure("A thought that proposes a step", servers, THOUGHTS, think(texts(() => write.attempt().proposal)));
    reminders = 0;
    const repeats = texts((run) => spread(run, THOUGHTS)?.proposal ?? "");
    await measure("A thought that repeats a dead end", servers, THOUGHTS, think(repeats));

    const lookUp = (name: string, args: (server: Server, run: number) => object) =>
      measure(name, servers, LOOKUPS, (server, run) => server.json("CoConuT-Recall", args(server, run)));
    await lookUp("`search`, a rare word", (_, run) => ({ action: "search", query: word(5000 + run) }));
    await lookUp("`search`, five common words", () => ({
      action: "search",
      query: [1, 2, 3, 4, 5].map(word).join(" "),
    }));
    await lookUp("`resume`", () => ({ action: "resume" }));
    await lookUp("`resume`, by id", (server, run) => ({
      action: "resume",
      chainId: server === servers[0] ? ownChains[run * CHAIN_LENGTH] : spread(run, LOOKUPS)?.chainId,
    }));
    await lookUp("`list`", () => ({ action: "list" }));
    await lookUp("`dead-ends`", () => ({ action: "dead-ends" }));

    const stores = projects.map((project) => openProject(project).store);
    await measure("The briefing at the start, in process", stores, LOOKUPS, (store) => startBriefing(store));
    await measure("The briefing on a prompt, in process", stores, LOOKUPS, (store, run) =>
      promptBriefing(store, spread(run, LOOKUPS)?.proposal ?? ""),
    );
    const newRules = { ...INDEX_RULES, version: INDEX_RULES.version + 1 };
    await measure("Rebuilding the indexes, once", stores, 1, (store) => store.reindex(newRules));
    await Promise.all(stores.map((store) => store.close()));

    const [empty, full] = servers.map((server) => `${Math.round(residentMb(server.pid))} MB`);
    rows.push({ Call: "Resident memory afterwards", Empty: empty ?? "", Full: full ?? "" });
    const held = `${size.toLocaleString("en")} generated thoughts in ${chains.length.toLocaleString("en")} chains`;
    printTable(
      `Memory: ${held}, ${databaseMb} MB; ${percent(reminders, THOUGHTS)} of the repeats got a reminder`,
      rows,
    );
  } finally {
    await Promise.all(servers.map((server) => server.close()));
    rmSync(folder, { recursive: true, force: true });
  }
};
