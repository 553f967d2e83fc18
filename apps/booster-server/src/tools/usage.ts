import { defineTool, jsonResult } from "@x/server-kit";
import * as z from "zod";
import { readOnly } from "./arguments.js";
import type { Dependencies } from "./dependencies.js";

export const usageTool = defineTool({
  name: "usage",
  description: "Set-up, config keys and examples.",
  input: z.object({}),
  annotations: readOnly,
  run: async (_, { isRemote }: Dependencies) => jsonResult((await import("../usage.js")).usage(isRemote)),
});
