import { reasonerSettings } from "@x/coconut-core/schema";
import { serverSettings } from "@x/server-kit";
import * as z from "zod";
import { projectSettings } from "./projects/settings.js";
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
  ...projectSettings.shape,
  ...serverSettings.shape,
});

export type Config = z.output<typeof configSchema>;
