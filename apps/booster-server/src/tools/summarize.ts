import { sessionInput } from "@x/booster-core/schema";
import { defineTool, textResult } from "@x/server-kit";
import { type Dependencies, readOnly } from "./shared.js";

export const summarizeTool = defineTool({
  name: "summarize",
  description: "What a session knows, what it ruled out and what to do next.",
  input: sessionInput,
  ...readOnly,
  async run(input, { booster }: Dependencies) {
    const result = await (await booster()).summarize(input);
    return textResult(JSON.stringify(result), result.summary);
  },
});
