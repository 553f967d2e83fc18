import { solveInput } from "@x/booster-core/schema";
import { defineTool, jsonResult, messageOf, type ToolResult, textResult } from "@x/server-kit";
import * as z from "zod";
import type { SaveOutput } from "../output.js";
import { references, sampling } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

const input = solveInput.extend({ outputPath: z.string().trim().min(1).max(4_096).optional() });

/** A file that cannot be written must not cost the caller the result. */
function saving(reply: ToolResult, save: SaveOutput, outputPath: string | undefined, content: string): ToolResult {
  try {
    if (outputPath) save(outputPath, `${content}\n`);
    return reply;
  } catch (error) {
    const problem = textResult(`outputPath was not written: ${messageOf(error)}.`);
    return { content: reply.content.toSpliced(1, 0, ...problem.content), isError: true };
  }
}

export const solveTool = defineTool({
  name: "solve",
  description:
    "Get a plan of small, checkable steps for a hard task: candidates are sampled, their arithmetic is checked, " +
    "and the best are kept. With no model, steps are heuristic. You write the final answer.",
  input: input.extend({ outputFormat: z.enum(["json", "text"]).optional() }),
  references,
  annotations: sampling,
  async run({ outputPath, outputFormat, ...request }, { booster, saveOutput }: Dependencies, call) {
    const result = await (await booster()).solve(request, call);
    const content = outputFormat === "text" ? result.summary : JSON.stringify(result, null, 2);
    return saving(jsonResult(result), saveOutput, outputPath, content);
  },
});

export const solveTextTool = defineTool({
  name: "solve-text",
  description: "solve, returning only the plain summary.",
  input,
  references,
  annotations: sampling,
  async run({ outputPath, ...request }, { booster, saveOutput }: Dependencies, call) {
    const { summary, sessionId } = await (await booster()).solve(request, call);
    // The summary says to go on with step, which needs the id.
    return saving(textResult(summary, `sessionId: ${sessionId}`), saveOutput, outputPath, summary);
  },
});
