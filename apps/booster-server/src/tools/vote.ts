import { voteInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { type Dependencies, sampling } from "./shared.js";

export const voteTool = defineTool({
  name: "vote",
  description:
    "For a question with one right answer: sample independent solutions, check their arithmetic and return the majority, with how far they agree. Needs a model.",
  input: voteInput,
  ...sampling,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).vote(input, call)),
});
