import { sessionInput } from "@x/booster-core/schema";
import { defineTool, jsonResult } from "@x/server-kit";
import { readOnly } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

export const getStateTool = defineTool({
  name: "get-state",
  description: "A whole session, with its history and diagnostics.",
  input: sessionInput,
  annotations: readOnly,
  run: async (input, { booster }: Dependencies, call) => jsonResult(await (await booster()).getState(input, call)),
});
