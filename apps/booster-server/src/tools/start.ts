import { startInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { bisectAdvice } from "../guidance.js";
import { type Dependencies, sampling } from "./shared.js";
import { withBriefConfig } from "./solve.js";

export const startTool = withBriefConfig(
  defineTool({
    name: "start",
    description:
      "Open a session to drive with step. Give hypotheses (suspects) to find the culprit in the fewest checks; needs no model. For git commits, run `booster-server bisect GOOD..BAD -- TEST` in a shell instead (usage has its path).",
    input: startInput,
    references: ["count", "failureRate"],
    annotations: { ...sampling.annotations, openWorldHint: false },
    async run(input, { booster, isRemote }: Dependencies, call) {
      const result = await (await booster()).start(input, call);
      return jsonResult({ ...result, ...(input.ordered && { message: bisectAdvice(isRemote) }) });
    },
  }),
);
