import { localDate } from "@x/coconut-core";
import { isLessonId, projectLessons } from "@x/coconut-hooks";
import { countOf, oneLine, terminalText } from "@x/renderers";
import { defineCommand, jsonOption, print, printJson } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { environment } from "../hook-settings.js";
import { defaultProject } from "../locate.js";
import { inChain, printPage, withCaveats, withProject } from "./shared.js";

const listOptions = z.object({
  json: jsonOption,
  retracted: z.boolean().optional().describe("List the retracted ones instead"),
});

async function lessonsOf({ projectPath }: Config) {
  const { folder } = await defaultProject(projectPath, () => {});
  return { folder, ...projectLessons(environment().records, folder) };
}

export const lessons = defineCommand({
  name: "lessons",
  description: "List what this project's tool calls have taught, most useful first",
  options: listOptions,
  async run(_, { json, retracted = false }, config: Config) {
    const { folder, list } = await lessonsOf(config);
    const lessons = list().filter((lesson) => lesson.retracted === retracted);
    if (json) return printJson({ lessons });
    const rows = lessons.map(({ id, lastSeen, times, text }) => [
      id,
      localDate(lastSeen),
      countOf(times, "session"),
      text,
    ]);
    return printPage(rows, undefined, `No ${retracted ? "retracted " : ""}lessons in ${folder}.`);
  },
});

export const deadEnds = defineCommand({
  name: "dead-ends",
  description: "List the project's standing dead ends, newest first",
  options: listOptions,
  run: (_, { json, retracted }, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const page = await reasoner.deadEnds({ retracted, limit: Number.POSITIVE_INFINITY });
      if (json) return printJson(page);
      const rows = page.deadEnds.map(({ id, at, thought, reason, thoughtId, goal }) => [
        id,
        localDate(at),
        oneLine(reason ? `${thought} → ${reason}` : thought) + inChain(thoughtId, goal),
      ]);
      return printPage(rows, undefined, `No ${retracted ? "retracted " : ""}dead ends in ${folder}.`);
    }),
});

export const decisions = defineCommand({
  name: "decisions",
  description: "List what the project's chains concluded, newest first",
  options: listOptions,
  run: (_, { json, retracted }, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const page = await reasoner.decisions({ retracted, limit: Number.POSITIVE_INFINITY });
      if (json) return printJson(page);
      const rows = page.decisions.map(({ id, at, conclusion, caveats, thoughtId, goal }) => [
        id,
        localDate(at),
        withCaveats(oneLine(conclusion) + inChain(thoughtId, goal), caveats),
      ]);
      return printPage(rows, undefined, `No ${retracted ? "retracted " : ""}decisions in ${folder}.`);
    }),
});

const change = (name: "retract" | "restore", done: string, description: string) =>
  defineCommand({
    name,
    operand: "<id>",
    description,
    async run(id, _, config: Config) {
      const lessonId = id.trim().toLowerCase();
      if (isLessonId(lessonId)) {
        const known = await lessonsOf(config);
        const lesson = known[name](lessonId);
        if (!lesson) throw new Error(`No ${lessonId} in ${known.folder}. The lessons command shows the ids.`);
        return print(terminalText(`${done} ${lesson.id}: ${lesson.text}`));
      }
      const standing = await withProject(config, ({ reasoner }) => reasoner[name](id));
      const copies = standing.copies ? ` and ${countOf(standing.copies, "copy", "copies")}` : "";
      return print(terminalText(`${done} ${standing.id}${copies}: ${oneLine(standing.thought)}`));
    },
  });

export const retract = change("retract", "Retracted", "Stop telling agents a dead end, a decision or a lesson");
export const restore = change("restore", "Restored", "Undo a retraction");
