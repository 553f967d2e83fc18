import type { Step } from "@x/booster-core";
import { solveInput } from "@x/booster-core/schema";
import { defineTool, jsonResult, messageOf, type Tool, type ToolResult, textResult } from "@x/server-kit";
import * as z from "zod";
import { type Dependencies, sampling } from "./shared.js";

const input = solveInput.extend({ outputPath: z.string().trim().min(1).max(4_096).optional() });

/** A file that cannot be written must not cost the caller the result. */
function saving(reply: ToolResult, { saveOutput }: Dependencies, outputPath: string | undefined, content: string) {
  try {
    if (outputPath) saveOutput(outputPath, `${content}\n`);
    return reply;
  } catch (error) {
    const problem = textResult(`outputPath was not written: ${messageOf(error)}.`);
    return { content: reply.content.toSpliced(1, 0, ...problem.content), isError: true };
  }
}

/** How a general method's wording scored tells the caller nothing about the task. `get-state` has the parts. */
const briefly = (step: Step) => (step.method ? { ...step, score: { totalScore: step.score.totalScore } } : step);

/** Only `solve` lists the keys of `config`, which cost 500 characters. Every tool accepts them all. */
export function withBriefConfig(tool: Tool<Dependencies>): Tool<Dependencies> {
  // Some providers refuse an object with no properties.
  const config = { type: "object", description: "Any key of solve's", properties: { maxSteps: { type: "integer" } } };
  return {
    ...tool,
    listing() {
      const { inputSchema, ...rest } = tool.listing();
      return { ...rest, inputSchema: { ...inputSchema, properties: { ...inputSchema.properties, config } } };
    },
  };
}

export const solveTool = defineTool({
  name: "solve",
  description:
    "Have a model work through a hard task in steps, with its arithmetic checked and repaired. " +
    "With no model, gives general heuristic steps. You write the final answer.",
  input: input.extend({ outputFormat: z.enum(["json", "text"]).optional() }),
  ...sampling,
  async run({ outputPath, outputFormat, ...request }, dependencies: Dependencies, call) {
    const solved = await (await dependencies.booster()).solve(request, call);
    const result = { ...solved, steps: solved.steps.map(briefly) };
    const content = outputFormat === "text" ? result.summary : JSON.stringify(result, null, 2);
    return saving(jsonResult(result), dependencies, outputPath, content);
  },
});

export const solveTextTool = withBriefConfig(
  defineTool({
    name: "solve-text",
    description: "solve, returning only the plain summary.",
    input,
    ...sampling,
    async run({ outputPath, ...request }, dependencies: Dependencies, call) {
      const { summary, sessionId } = await (await dependencies.booster()).solve(request, call);
      // The summary says to go on with step, which needs the id.
      return saving(textResult(summary, `sessionId: ${sessionId}`), dependencies, outputPath, summary);
    },
  }),
);
