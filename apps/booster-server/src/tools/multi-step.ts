import { multiStepInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { references, sampling } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

export const multiStepTool = defineTool({
  name: "multi-step",
  description: "Take several steps in a session.",
  input: multiStepInput,
  references,
  annotations: sampling,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).multiStep(input, call)),
});
