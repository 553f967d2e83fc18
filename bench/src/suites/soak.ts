import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ThoughtReply } from "@x/coconut-core";
import { connectStdio } from "@x/server-kit/client";
import Database from "libsql";
import { type Benchmark, printTable, seededRandom } from "../benchmark.js";
import { type Agent, audit, createAgent } from "../durability/agent.js";
import { COCONUT } from "../servers.js";

const SERVERS = 4;
/** Most kills come a moment after a random number of replies, so that a slow machine writes as much as a fast one. */
const LATE = { maxReplies: 40, maxDelayMs: 10 };
/** The rest are aimed at the first call, which opens the database and recovers from the last kill. */
const EARLY = { share: 0.25, maxDelayMs: 200 };

/** Servers on one project, each killed again and again in the middle of a stream of thoughts. */
export const run: Benchmark = async ({ size = 200 }) => {
  const project = mkdtempSync(join(tmpdir(), "soak-"));
  const start = () => connectStdio({ script: COCONUT, args: ["--project-path", project] });
  const random = seededRandom(1);
  const agents = Array.from({ length: SERVERS }, (_, i) => createAgent(i + 1));

  async function thinkUntilKilled(agent: Agent): Promise<void> {
    const server = await start();
    let isKilled = false;
    const scheduleKill = (maxDelayMs: number) =>
      setTimeout(() => {
        isKilled = process.kill(server.pid, "SIGKILL");
      }, random() * maxDelayMs);
    let timer = random() < EARLY.share ? scheduleKill(EARLY.maxDelayMs) : undefined;
    const lastCalmReply = agent.count() + random() * LATE.maxReplies;
    const call = () =>
      server.call("CoConuT", agent.call()).catch((error) => {
        if (!isKilled) throw error;
      });
    try {
      for (let result = await call(); result; result = await call()) {
        if (result.isError) throw new Error(result.text);
        agent.acknowledge(JSON.parse(result.text));
        if (agent.count() > lastCalmReply) timer ??= scheduleKill(LATE.maxDelayMs);
      }
    } finally {
      clearTimeout(timer);
      await server.close();
    }
  }

  try {
    let kills = 0;
    await Promise.all(
      agents.map(async (agent) => {
        while (kills < size) {
          kills++;
          await thinkUntilKilled(agent);
        }
      }),
    );

    const server = await start();
    for (const agent of agents) agent.acknowledge(await server.json<ThoughtReply>("CoConuT", agent.call()));
    const faults = await audit(agents, server).finally(server.close);
    const db = new Database(join(project, "coconut-data", "chains.db"));
    const [integrity] = db.prepare("PRAGMA integrity_check").raw().get() as [string];
    db.close();
    if (integrity !== "ok") process.exitCode = 1;

    const acknowledged = agents.reduce((sum, agent) => sum + agent.count(), 0).toLocaleString("en");
    printTable(`Soak: ${SERVERS} servers on one project`, [
      { SIGKILLs: kills, "Thoughts acknowledged": acknowledged, ...faults, "Integrity check": integrity },
    ]);
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
};
