import type { StartResult, StepResult, VoteResult } from "@x/booster-core";
import { connectStdio, type McpClient } from "@x/server-kit/client";
import { builtServer, say, section } from "./servers.js";

const QUESTION = "Ann fills 549047 boxes with 24 pens each, and loses 42. How many are left?";

/** A sound plan with a wrong product, which is how small models often fail. */
const sampleWith = (product: number) =>
  `549047 * 24 = ${product}\n${product} - 42 = ${product - 42}\nFinal answer: ${product - 42}`;
const SAMPLES = [13_208_968, 13_177_228, 13_167_128].map(sampleWith);

async function showRepair(server: McpClient): Promise<void> {
  section("A repaired answer from `vote`. The three samples are SCRIPTED, and the repair is real");
  say(QUESTION);
  for (const sample of SAMPLES) say(`Sample: ${sample.replaceAll("\n", "; ")}`);
  const { answer, message } = await server.json<VoteResult>("vote", { task: QUESTION });
  say(`   <- ${answer}. ${message}`);
}

const PROBLEMS = [
  { program: "let n = 1n; for (let k = 2n; k <= 25n; k++) n *= k; n" },
  { model: "var 9..17: build; var 9..17: demo;\nconstraint build + 3 <= demo /\\ build >= 12 /\\ demo <= 14;" },
];

async function showCompute(server: McpClient): Promise<void> {
  section("`compute`, with no model: 25! in JavaScript, and why a schedule cannot work in MiniZinc");
  for (const problem of PROBLEMS) {
    say(Object.values(problem).join());
    say(`   <- ${JSON.stringify(await server.json("compute", problem))}`);
  }
}

/** The made-up history of the bisection: from commit 41 on, the test fails at every fourth run. */
const HISTORY = { commits: 64, culprit: 41, failsEvery: 4 };

async function showBisection(server: McpClient): Promise<void> {
  const { commits, culprit, failsEvery } = HISTORY;
  section(
    `A flaky bisection, with no model. Simulated: from commit ${culprit} of ${commits}, 1 run in ${failsEvery} fails`,
  );
  const opening = { task: "Which commit made the test flaky?", count: commits, ordered: true, flaky: true };
  const { sessionId } = await server.json<StartResult>("start", opening);
  let badRuns = 0;
  let reply = await server.json<StepResult>("step", { sessionId });
  while (reply.probe) {
    const { test, runs: limit } = reply.probe;
    let [runs, failures] = [0, 0];
    for (; runs < limit && failures === 0; runs++) failures = Number(+test >= culprit && ++badRuns % failsEvery === 0);
    say(`Commit ${test}, up to ${limit} runs: failed ${failures} of ${runs}`);
    reply = await server.json<StepResult>("step", { sessionId, observation: { runs, failures } });
  }
  say(`   <- ${reply.chosen?.proposal.text}`);
}

/** What needs no key. `--provider mcp` keeps a configured one from being spent. */
export async function showBooster(): Promise<void> {
  let drawn = 0;
  const server = await connectStdio({
    script: builtServer("booster-server"),
    args: ["--provider", "mcp"],
    sample: async () => ({ model: "scripted", text: SAMPLES[drawn++] ?? "" }),
  });
  try {
    await showRepair(server);
    await showCompute(server);
    await showBisection(server);
  } finally {
    await server.close();
  }
}
