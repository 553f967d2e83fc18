import type { SolveResult } from "@x/booster-core";
import { type ClientFeatures, connectStdio } from "@x/server-kit/client";
import { builtServer, say, section } from "./servers.js";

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

/** Works through a task with the configured model, or with the mock. */
export async function showSolve(task: string, mock: boolean): Promise<void> {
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
    section(`\`solve\`${mock ? ": MOCK sampling, fixed replies from no model" : ""}`);
    const { summary, diagnostics } = await server.json<SolveResult>("solve", { task, iterations: ITERATIONS });
    const source = mock ? "the mock, through MCP sampling" : diagnostics.provider;
    const lines = [summary, `Provider: ${source}; ${diagnostics.totalCalls} calls.`, ...(diagnostics.notes ?? [])];
    say(lines.join("\n"));
    if (diagnostics.provider === "heuristic") {
      console.log("\nNo model is configured. See docs/solve.md, or try: npm run demo -- --sampling=mock");
    }
  } finally {
    await server.close();
  }
}
