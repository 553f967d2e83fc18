import { stepInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { type Dependencies, sampling } from "./shared.js";

export const stepTool = defineTool({
  name: "step",
  description:
    "Get the best next step. Pass candidates to have them checked and ranked, and observation to report what the last check or probe showed.",
  input: stepInput,
  ...sampling,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).step(input, call)),
});
