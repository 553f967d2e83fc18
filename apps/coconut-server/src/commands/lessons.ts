import { localDate } from "@x/coconut-core";
import { projectLessons } from "@x/coconut-hooks";
import { defineCommand, jsonOption, printJson } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { environment } from "../hook-settings.js";
import { defaultProject } from "../locate.js";
import { printPage } from "./rows.js";

export const lessons = defineCommand({
  name: "lessons",
  description: "List what this project's tool calls have taught, most useful first",
  options: z.object({
    json: jsonOption,
    retracted: z.boolean().optional().describe("List the retracted ones instead"),
  }),
  async run(_, { json, retracted = false }, config: Config) {
    const { folder } = await defaultProject(config.projectPath, () => {});
    const all = projectLessons(environment().records, folder).list();
    const lessons = all.filter((lesson) => lesson.retracted === retracted);
    if (json) return printJson({ lessons });
    const rows = lessons.map(({ id, lastSeen, times, text }) => [
      id,
      localDate(lastSeen),
      times === 1 ? "1 session" : `${times} sessions`,
      text,
    ]);
    return printPage(rows, undefined, `No ${retracted ? "retracted " : ""}lessons in ${folder}.`);
  },
});
