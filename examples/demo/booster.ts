import type { SolveResult, StartResult, StepResult } from "@x/booster-core";
import { type ClientFeatures, connectStdio } from "@x/server-kit/client";
import { builtServer } from "./servers.js";

const ITERATIONS = 4;

/** Fixed replies that ignore the task. The first holds false arithmetic, to show it being refused. */
const MOCK_STEPS = [
  ["[mock] The total is (6 + 3) * 4 / 2 = 24", "[mock] List the quantities that the task gives"],
  ["[mock] Measure the cheapest candidate first, with all else unchanged"],
  ["[mock] Compare the result against a known good case"],
  ["[mock] Write down what the last check ruled out"],
];

function mockModel(): ClientFeatures["sample"] {
  let calls = 0;
  return async () => ({ model: "mock", text: JSON.stringify(MOCK_STEPS[calls++]?.map((text) => ({ text })) ?? []) });
}

/** The made-up history of the bisection: from commit 41 on, the test fails at every fourth run. */
const HISTORY = { commits: 64, culprit: 41, failsEvery: 4 };

async function showBisection(server: Awaited<ReturnType<typeof connectStdio>>): Promise<void> {
  const { commits, culprit, failsEvery } = HISTORY;
  console.log(
    `\nA flaky bisection, with no model. Simulated: from commit ${culprit} of ${commits}, 1 run in ${failsEvery} fails\n`,
  );
  const opening = { task: "Which commit made the test flaky?", count: commits, ordered: true, flaky: true };
  const { sessionId } = await server.json<StartResult>("start", opening);
  let badRuns = 0;
  let reply = await server.json<StepResult>("step", { sessionId });
  while (reply.probe) {
    const { test, runs: limit } = reply.probe;
    let [runs, failures] = [0, 0];
    for (; runs < limit && failures === 0; runs++) failures = Number(+test >= culprit && ++badRuns % failsEvery === 0);
    console.log(`  Commit ${test}, up to ${limit} runs: failed ${failures} of ${runs}`);
    reply = await server.json<StepResult>("step", { sessionId, observation: { runs, failures } });
  }
  console.log(`  ${reply.chosen?.proposal.text}`);
}

export async function showBooster(task: string, mock: boolean): Promise<void> {
  const env = Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      value && /^(OPENAI_|CEREBRAS_|BOOSTER_SECRETS$|XDG_CONFIG_HOME$)/.test(name) ? [[name, value]] : [],
    ),
  );
  const server = await connectStdio({
    script: builtServer("booster-server"),
    ...(mock ? { args: ["--provider", "mcp"], sample: mockModel() } : { env }),
  });
  try {
    console.log(`\nReasoning Booster${mock ? ": MOCK sampling, fixed replies from no model" : ""}\n`);
    const { summary, diagnostics } = await server.json<SolveResult>("solve", { task, iterations: ITERATIONS });
    const source = mock ? "the mock, through MCP sampling" : diagnostics.provider;
    const lines = [summary, `Provider: ${source}; ${diagnostics.totalCalls} calls.`, ...(diagnostics.notes ?? [])];
    console.log(lines.join("\n").replace(/^/gm, "  "));
    await showBisection(server);
    if (diagnostics.provider === "heuristic") {
      console.log("\nNo model is configured. See docs/providers.md, or try: npm run demo -- --sampling=mock");
    }
  } finally {
    await server.close();
  }
}
