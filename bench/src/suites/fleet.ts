import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ThoughtReply } from "@x/coconut-core";
import { connectHttp, type McpClient, startHttp } from "@x/server-kit/client";
import { startPostgres } from "../../../packages/chain-store/test/postgres-server.js";
import { type Benchmark, ms, printTable, quantile } from "../benchmark.js";
import { type Agent, audit, createAgent } from "../durability/agent.js";
import { COCONUT } from "../servers.js";

const CLIENTS = 50;
const OUTAGE_MS = 2_000;
const RETRY = { pauseMs: 100, attempts: 300 };
/** Few calls are cut off just after they are stored, so this share of replies is thrown away as if they had been. */
const LOST_REPLY_EVERY = 37;

/** Two replicas and a real PostgreSQL on loopback. One replica is killed a third of the way in, the database at two thirds. */
export const run: Benchmark = async ({ size = 20_000 }) => {
  const postgres = await startPostgres({ fsync: true });
  // FLEET_SERVER names another build's dist/main.js, to compare releases under the same clients.
  const script = process.env.FLEET_SERVER ?? COCONUT;
  const token = randomUUID();
  const startReplica = (port = 0) =>
    startHttp({ script, port, args: ["--database-url", postgres.url], env: { COCONUT_AUTH_TOKEN: token } });
  const replicas = await Promise.all([startReplica(), startReplica()]);

  const agents = Array.from({ length: CLIENTS }, (_, i) => createAgent(i + 1));
  const progress = () => agents.reduce((sum, agent) => sum + agent.count(), 0) / size;
  const latencies: number[] = [];
  const failures = { Unreachable: 0, Outage: 0, Other: 0 };
  let resent = 0;
  let lastOutageError = 0;

  /** Each attempt goes to the other replica, as behind a round-robin balancer. */
  async function send(agent: Agent, clients: McpClient[]): Promise<ThoughtReply> {
    for (let attempt = 0; attempt < RETRY.attempts; attempt++) {
      const began = performance.now();
      const result = await clients
        .reverse()[0]
        ?.call("CoConuT", agent.call())
        .catch(() => undefined);
      if (result && !result.isError) {
        latencies.push(performance.now() - began);
        return JSON.parse(result.text);
      }
      if (!result) failures.Unreachable++;
      else if (result.text.includes("PostgreSQL is unavailable")) {
        failures.Outage++;
        lastOutageError = performance.now();
        await sleep(RETRY.pauseMs);
      } else {
        failures.Other++;
        console.error(result.text);
      }
    }
    throw new Error(`A thought was refused ${RETRY.attempts} times.`);
  }

  async function work(agent: Agent, clients: McpClient[]): Promise<void> {
    while (agent.count() < size / CLIENTS) {
      if (agent.hasChain() && agent.count() % LOST_REPLY_EVERY === 0) {
        await send(agent, clients);
        resent++;
      }
      agent.acknowledge(await send(agent, clients));
    }
  }

  /** Returns when PostgreSQL was ready again. */
  async function disrupt(): Promise<number> {
    const reach = async (share: number) => {
      while (progress() < share) await sleep(20, undefined, { ref: false });
    };
    await reach(1 / 3);
    replicas[0].process.kill("SIGKILL");
    await sleep(OUTAGE_MS);
    replicas[0] = await startReplica(Number(new URL(replicas[0].url).port));
    await reach(2 / 3);
    await postgres.halt("crash");
    await sleep(OUTAGE_MS);
    await postgres.restart();
    return performance.now();
  }

  try {
    const connect = () => Promise.all(replicas.map(({ url }) => connectHttp(url, token)));
    const team = await Promise.all(agents.map(async (agent) => ({ agent, clients: await connect() })));
    const began = performance.now();
    const [readyAt] = await Promise.all([disrupt(), ...team.map(({ agent, clients }) => work(agent, clients))]);
    const seconds = (performance.now() - began) / 1000;
    const faults = await audit(agents, await connectHttp(replicas[0].url, token));
    if (failures.Other > 0) process.exitCode = 1;

    const figures = {
      "Thoughts a second, outages included": Math.round((progress() * size) / seconds),
      "Latency of a successful call, p50": ms(quantile(latencies, 0.5)),
      "Latency of a successful call, p99": ms(quantile(latencies, 0.99)),
      "Calls that met the dead replica": failures.Unreachable,
      'Calls refused with "PostgreSQL is unavailable"': failures.Outage,
      "Calls refused with any other error": failures.Other,
      "Last refusal after PostgreSQL was back": ms(Math.max(0, lastOutageError - readyAt)),
      "Stored calls sent again on purpose": resent,
      ...faults,
    };
    printTable(
      `Fleet: 2 replicas, ${CLIENTS} clients, ${size.toLocaleString("en")} generated thoughts`,
      Object.entries(figures).map(([Measure, Result]) => ({ Measure, Result })),
    );
  } finally {
    await Promise.all(replicas.map(({ process }) => process.kill("SIGKILL") && once(process, "exit")));
    await postgres.stop();
  }
};
