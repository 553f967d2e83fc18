import { defineTool, jsonResult } from "@x/server-kit";
import * as z from "zod";
import { type Dependencies, readOnly } from "./shared.js";

const MAX_SOURCE = 32_000;
const MAX_SOLUTIONS = 1_000;

const source = z.string().max(MAX_SOURCE, "the limit is 32,000 characters").optional();

const input = z.object({
  program: source.describe(
    "JavaScript or TypeScript, no imports. The last expression is the result. BigInt past 2^53; dates in UTC",
  ),
  model: source.describe(
    "MiniZinc, globals included, no output item. Give every var a range. E.g. " +
      "array[1..3] of var 1..9: x; constraint all_different(x); constraint x[1]+2<=x[2] \\/ x[3]=1; " +
      "solve minimize sum(x); (or solve satisfy;)",
  ),
  maxSolutions: z.int().min(1).max(MAX_SOLUTIONS, "the limit is 1,000 solutions").optional(),
});

export const computeTool = defineTool({
  name: "compute",
  description:
    "Exact answers, no model needed; 10 s limit. Send program for counting, probability, big numbers or dates. " +
    "Send model for logic puzzles, schedules or packing: gives solutions, their count (1 proves uniqueness), a " +
    "proved optimum, or the constraints that conflict. To check a plan, add it as constraints.",
  input,
  references: ["maxSolutions"],
  ...readOnly,
  async run({ program, model, maxSolutions }, { solver }: Dependencies, { signal }) {
    if (program && !model) return jsonResult(await (await solver()).runProgram(program, { signal }));
    if (model && !program) return jsonResult(await (await solver()).solveModel(model, { maxSolutions, signal }));
    throw new Error("Send either program (JavaScript) or model (MiniZinc).");
  },
});
