import type { reasonerSettings } from "@x/coconut-core/schema";
import { pathSetting, type serverSettings } from "@x/server-kit";
import * as z from "zod";

export const projectSettings = z.object({
  projectPath: pathSetting("The project of calls that name none; over HTTP, the folder that holds coconut-data"),
  projectName: z.string().optional().describe("The project's name in a shared store, instead of its repository's"),
});

export type Settings = z.output<typeof projectSettings> &
  z.output<typeof reasonerSettings> &
  z.output<typeof serverSettings>;
