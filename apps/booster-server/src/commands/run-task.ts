import { writeFile } from "node:fs/promises";
import type { Booster, CallOptions, Diagnostics } from "@x/booster-core";
import { oneLine, terminalText } from "@x/renderers";
import { jsonOption, pathSetting, print, printJson, stopRequested } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { composeBoosters } from "../container.js";

export const outputOptions = z.object({ json: jsonOption, html: pathSetting("Also draw the run in this file") });

const report = (line: string) => process.stderr.write(`${terminalText(oneLine(line))}\n`);

/** Runs one call with progress on stderr, and writes its result as the options ask. */
export async function runTask<Result extends { sessionId: string; diagnostics: Diagnostics }>(
  config: Config,
  { json, html }: z.output<typeof outputOptions>,
  run: (booster: Booster, call: CallOptions) => Promise<Result>,
  describe: (result: Result) => string,
): Promise<Result> {
  const boosters = await composeBoosters(config);
  const interrupt = new AbortController();
  stopRequested().then(() => interrupt.abort(new Error("Interrupted.")));
  try {
    const booster = boosters.boosterFor({});
    const result = await run(booster, {
      signal: interrupt.signal,
      onProgress: ({ progress, total, message }) => report(`[${progress}/${total}] ${message}`),
    });
    result.diagnostics.notes?.forEach(report);
    if (result.diagnostics.stoppedBecause === "deadline") report("To wait longer, raise --deadline-ms.");
    if (json) printJson(result);
    else print(terminalText(describe(result)));
    if (html) {
      const { renderSessionPage } = await import("../views/page.js");
      await writeFile(
        html,
        renderSessionPage(await booster.getState({ sessionId: result.sessionId }, { whole: true })),
      );
    }
    return result;
  } finally {
    await boosters.close();
  }
}
