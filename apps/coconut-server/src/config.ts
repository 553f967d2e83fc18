import { reasonerSettings } from "@x/coconut-core/schema";
import { pathSetting, serverSettings } from "@x/server-kit";
import * as z from "zod";
import { tools } from "./tools/index.js";

export const configSchema = z.object({
  ...reasonerSettings.shape,
  tools: z
    .array(z.enum(tools.map(({ name }) => name)))
    .min(1)
    .optional()
    .describe("List only these tools"),
  // Many clients give up on a call at 60 s, and the question must be back with the model by then.
  elicitationTimeoutMs: z.int().min(1).max(86_400_000).default(50_000).describe("How long to wait for the person"),
  projectPath: pathSetting("The project of calls that name none; over HTTP, the folder that holds coconut-data"),
  projectName: z.string().optional().describe("The project's name in a shared store, instead of its repository's"),
  ...serverSettings.shape,
});

export type Config = z.output<typeof configSchema>;
