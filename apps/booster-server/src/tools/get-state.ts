import { sessionInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { type Dependencies, readOnly } from "./shared.js";

export const getStateTool = defineTool({
  name: "get-state",
  description: "A whole session, with its history and diagnostics.",
  input: sessionInput,
  ...readOnly,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).getState(input, call)),
});
