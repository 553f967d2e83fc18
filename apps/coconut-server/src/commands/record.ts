import { join, relative, sep } from "node:path";
import { findProject } from "@x/coconut-core/project";
import { terminalText } from "@x/renderers";
import { defineCommand, pathSetting, print, UsageError } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { withProject } from "./shared.js";

/** A linked worktree shares the main checkout's memory, but commits its own files. */
function inOwnCheckout(project: string, standingIn: string): string {
  const checkout = findProject(standingIn)?.checkout;
  const isWithin = checkout && (project + sep).startsWith(checkout.main + sep);
  return isWithin ? join(checkout.top, relative(checkout.main, project)) : project;
}

export const record = defineCommand({
  name: "record",
  operand: "[chainId]",
  description: "Write a decision record to commit, by default the latest",
  options: z.object({
    folder: pathSetting("Where to write it; by default the project's docs/decisions"),
    all: z.boolean().optional().describe("Every concluded chain"),
  }),
  run: (chainId, { folder, all }, config: Config) =>
    withProject(config, async ({ reasoner, mixed }, project) => {
      if (chainId && all) throw new UsageError("Give a chainId or --all, not both.");
      const { decisions } = chainId
        ? { decisions: [await reasoner.get(chainId)] }
        : await reasoner.decisions({ limit: all ? Infinity : 1 });
      const withdrawn = chainId ? [] : (await reasoner.decisions({ retracted: true, limit: Infinity })).decisions;
      if (decisions.length + withdrawn.length === 0) {
        throw new UsageError(`No chain in ${project} has concluded. To write an open one, give its chainId.`);
      }
      const root = mixed ? process.cwd() : inOwnCheckout(project, config.projectPath ?? process.cwd());
      const { recordWriter } = await import("@x/coconut-viewer");
      const records = await recordWriter(folder ?? join(root, "docs", "decisions"));
      let exitCode = 0;
      const wanted = new Set(decisions.toReversed().map((decision) => decision.chainId));
      for (const id of new Set([...wanted, ...withdrawn.map((decision) => decision.chainId)])) {
        // A retracted decision gets no new record, but one that was written before must say so.
        if (!wanted.has(id) && !records.has(id)) continue;
        const { path, edited } = await records.write(await reasoner.get(id));
        if (!edited) print(terminalText(path));
        else {
          process.stderr.write(
            `${terminalText(path)} has been edited, and was left alone. To write it anew, delete it.\n`,
          );
          exitCode = 1;
        }
      }
      return exitCode;
    }),
});
