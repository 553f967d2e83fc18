import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Progress } from "@x/bisect/git";
import { terminalText } from "@x/renderers";
import { defineCommand, print, printJson, stopRequested, UsageError } from "@x/server-kit";
import * as z from "zod";
import { userFolders } from "../config.js";
import { describeBisect, progressLine, renderBisectPage } from "../views/bisect.js";
import { outputOptions } from "./shared.js";

const INTERRUPTED = 130;

/** One line that a terminal keeps up to date. Anything else gets no progress, which an agent would pay for. */
function withProgress<Result>(search: (onProgress: (progress: Progress) => void) => Promise<Result>) {
  const { stderr } = process;
  const began = Date.now();
  let latest: Progress | undefined;
  const draw = (line: string) => stderr.isTTY && stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
  const timer = setInterval(() => latest && draw(progressLine(latest, (Date.now() - began) / 1000)), 200);
  return search((progress) => {
    if (!latest && progress.runs > 0) stderr.write(`Carrying on after ${progress.runs} runs. --fresh starts again.\n`);
    latest = progress;
  }).finally(() => {
    clearInterval(timer);
    draw("");
  });
}

export const bisect = defineCommand({
  name: "bisect",
  operand: "<good>..<bad> -- <test…>",
  takesWords: true,
  description: "Find the commit that made a test fail, even a flaky one",
  options: outputOptions.extend({
    build: z.string().optional().meta({ format: "shell", description: "Run after each checkout. A failure is a skip" }),
    jobs: z.int().min(1).max(64).default(1).describe("Runs at a time, each in its own copy"),
    timeout: z.number().positive().max(1e6).optional().describe("Seconds after which a run is ended, and fails"),
    copy: z.array(z.string()).optional().describe("Untracked paths that the test needs, besides dependencies"),
    fresh: z.boolean().optional().describe("Forget the runs of an interrupted search"),
  }),
  async run(range, { json, html, timeout, ...options }, _, command) {
    if (command.length === 0) throw new UsageError("Put the test after --, as in: bisect v1.2..HEAD -- npm test");
    const git = await import("@x/bisect/git");
    const interrupt = new AbortController();
    const { signal } = interrupt;
    stopRequested().then(() => interrupt.abort());
    const place = { cwd: process.cwd(), env: process.env, stateFolder: join(userFolders().log, "bisect") };
    const search = { ...options, ...place, range, command, timeoutMs: timeout && 1000 * timeout, signal };
    const result = await withProgress((onProgress) => git.bisect({ ...search, onProgress })).catch((error) => {
      if (!signal.aborted) throw error instanceof git.BisectError ? new UsageError(error.message) : error;
      process.stderr.write("Interrupted. Run the same command to carry on.\n");
    });
    if (!result) return INTERRUPTED;
    if (json) printJson(result);
    else print(terminalText(describeBisect(result)));
    if (html) await writeFile(html, await renderBisectPage(`bisect ${range} -- ${command.join(" ")}`, result));
    return result.culprit ? 0 : 1;
  },
});
