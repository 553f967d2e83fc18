import { startInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { sampling } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";
import { withBriefConfig } from "./solve.js";

export const startTool = withBriefConfig(
  defineTool({
    name: "start",
    description:
      "Open a session to drive with step. Give hypotheses (suspects) to find the culprit in the fewest checks, or bisect a flaky failure; needs no model.",
    input: startInput,
    references: ["count", "failureRate"],
    annotations: { ...sampling, openWorldHint: false },
    run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).start(input, call)),
  }),
);
