import { multiStepInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { type Dependencies, sampling } from "./shared.js";

export const multiStepTool = defineTool({
  name: "multi-step",
  description: "Take several steps in a session.",
  input: multiStepInput,
  ...sampling,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).multiStep(input, call)),
});
