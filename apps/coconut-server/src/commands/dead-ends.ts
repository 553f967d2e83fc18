import { oneLine, terminalText } from "@x/renderers";
import { defineCommand, jsonOption, print, printJson } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { printPage } from "./rows.js";
import { withProject } from "./with-project.js";

export const deadEnds = defineCommand({
  name: "dead-ends",
  description: "List the project's standing dead ends, newest first",
  options: z.object({
    json: jsonOption,
    retracted: z.boolean().optional().describe("List the retracted ones instead"),
  }),
  run: (_, { json, retracted }, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const page = await reasoner.deadEnds({ retracted, limit: Number.POSITIVE_INFINITY });
      if (json) return printJson(page);
      const rows = page.deadEnds.map(({ id, at, thought, reason }) => [
        id,
        at.slice(0, 10),
        oneLine(reason ? `${thought} → ${reason}` : thought),
      ]);
      return printPage(rows, undefined, `No ${retracted ? "retracted " : ""}dead ends in ${folder}.`);
    }),
});

const change = (name: "retract" | "restore", done: string, description: string) =>
  defineCommand({
    name,
    operand: "<id>",
    description,
    run: (id, _, config: Config) =>
      withProject(config, async ({ reasoner }) => {
        const standing = await reasoner[name](id);
        return print(terminalText(`${done} ${standing.id}: ${oneLine(standing.thought)}`));
      }),
  });

export const retract = change("retract", "Retracted", "Stop reminding agents of a dead end");
export const restore = change("restore", "Restored", "Undo a retraction");
