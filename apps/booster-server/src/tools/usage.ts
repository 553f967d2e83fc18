import { join } from "node:path";
import { defineTool, explain, jsonResult, launchCommand, propertiesOf } from "@x/server-kit";
import * as z from "zod";
import { sessionSettings, userFolders } from "../config.js";
import { bisectAdvice, shellQuoted } from "../guidance.js";
import { type Dependencies, readOnly } from "./shared.js";

function setUp() {
  const launch = launchCommand();
  const doctor = (quote: (word: string) => string) => `${[launch.command, ...launch.args].map(quote).join(" ")} doctor`;
  const powershell = `$env:OPENAI_MODEL='MODEL_ID'; & ${doctor((word) => `'${word.replaceAll("'", "''")}'`)}`;
  return {
    mcpJson: { mcpServers: { booster: launch } },
    model:
      `Put OPENAI_API_KEY and OPENAI_MODEL (for a local server, OPENAI_BASE_URL and no key), or CEREBRAS_API_KEY and ` +
      `CEREBRAS_MODEL, as KEY=value lines in ${join(userFolders().config, "secrets.txt")}, then restart the server. ` +
      "Otherwise the client's sampling is used, or heuristics. These commands check the provider:",
    commands: {
      bash: `OPENAI_MODEL=MODEL_ID ${doctor(shellQuoted)}`,
      powershell5: powershell,
      powershell7: powershell,
      cmd: `set "OPENAI_MODEL=MODEL_ID" && ${doctor((word) => `"${word}"`)}`,
    },
  };
}

/** A remote caller is connected already, and has no business with this machine's paths. */
const usage = (isRemote: boolean) => ({
  ...(isRemote ? {} : setUp()),
  bisect: bisectAdvice(isRemote),
  config: Object.fromEntries(propertiesOf(sessionSettings).map(([key, field]) => [key, explain(field)])),
  forStrongModels: "numCandidates 7-9, samplingMaxTokens 2000-4000, beamWidth 2, llmMaxCalls 12-24, voiAlpha 0.5-0.8",
  examples: [
    { tool: "solve", arguments: { task: "Plan a move of 40 GB to a new database with no downtime", iterations: 4 } },
    { tool: "start", arguments: { task: "Why is checkout slow?", hypotheses: [{ name: "ORM" }, { name: "cache" }] } },
    { tool: "step", arguments: { sessionId: "FROM_START", observation: "ruled out: cache" } },
    { tool: "start", arguments: { task: "Which commit made the test flaky?", count: 64, ordered: true, flaky: true } },
    { tool: "step", arguments: { sessionId: "FROM_START", observation: "failed 1 of 4" } },
    { tool: "vote", arguments: { task: "How many days are there from 3 March to 17 October?" } },
  ],
});

export const usageTool = defineTool({
  name: "usage",
  description: "Set-up, config keys and examples.",
  input: z.object({}),
  ...readOnly,
  run: async (_, { isRemote }: Dependencies) => jsonResult(usage(isRemote)),
});
