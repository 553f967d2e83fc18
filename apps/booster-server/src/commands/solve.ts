import type { SolveResult } from "@x/booster-core";
import { DEFAULT_ITERATIONS, solveInput } from "@x/booster-core/schema";
import { defineCommand, validate } from "@x/server-kit";
import type { Config } from "../config.js";
import { outputOptions, runTask } from "./shared.js";

const describe = ({ summary }: SolveResult) => summary;

export const solve = defineCommand({
  name: "solve",
  operand: "<task>",
  description: "Propose, check and summarise steps for a task",
  options: outputOptions.extend({ iterations: solveInput.shape.iterations.default(DEFAULT_ITERATIONS) }),
  async run(task, { iterations, ...output }, config: Config) {
    const input = validate(solveInput, { task, iterations });
    const { steps } = await runTask(config, output, (booster, call) => booster.solve(input, call), describe);
    return steps.length > 0 ? 0 : 1;
  },
});
