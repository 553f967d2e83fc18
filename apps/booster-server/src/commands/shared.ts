import { accessSync, constants, existsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Booster, CallOptions, Diagnostics } from "@x/booster-core";
import { oneLine, terminalText } from "@x/renderers";
import { jsonOption, pathSetting, print, printJson, stopRequested } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { BOOSTERS, compose } from "../container.js";

function whyUnwritable(path: string): string | undefined {
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return `there is no folder ${folder}`;
  if (existsSync(path) && statSync(path).isDirectory()) return `${path} is a folder. Name a file`;
  try {
    accessSync(existsSync(path) ? path : folder, constants.W_OK);
    return undefined;
  } catch {
    return `you may not write ${path}`;
  }
}

/** A file that a command writes when its work is done. A bad path is refused with the flags, before any work. */
export const fileOption = (description: string) =>
  pathSetting(description).check(({ value, issues }) => {
    const message = value && whyUnwritable(value);
    if (message) issues.push({ code: "custom", message, input: value });
  });

export const outputOptions = z.object({ json: jsonOption, html: fileOption("Also draw the run in this file") });

export async function withBooster<Result>(config: Config, use: (booster: Booster) => Promise<Result>): Promise<Result> {
  const boosters = await compose(config).resolve(BOOSTERS)();
  return use(boosters.boosterFor({})).finally(boosters.close);
}

export async function pageOf(booster: Booster, sessionId: string): Promise<string> {
  const { renderSessionPage } = await import("../views/page.js");
  return renderSessionPage(await booster.getState({ sessionId }, { whole: true }));
}

const report = (line: string) => process.stderr.write(`${terminalText(oneLine(line))}\n`);

/** Runs one call with progress on stderr, and writes its result as the options ask. */
export function runTask<Result extends { sessionId: string; diagnostics: Diagnostics }>(
  config: Config,
  { json, html }: z.output<typeof outputOptions>,
  run: (booster: Booster, call: CallOptions) => Promise<Result>,
  describe: (result: Result) => string,
): Promise<Result> {
  const interrupt = new AbortController();
  stopRequested().then(() => interrupt.abort(new Error("Interrupted.")));
  return withBooster(config, async (booster) => {
    const result = await run(booster, {
      signal: interrupt.signal,
      onProgress: ({ progress, total, message }) => report(`[${progress}/${total}] ${message}`),
    });
    result.diagnostics.notes?.forEach(report);
    if (result.diagnostics.stoppedBecause === "deadline") report("To wait longer, raise --deadline-ms.");
    if (json) printJson(result);
    else print(terminalText(describe(result)));
    if (html) await writeFile(html, await pageOf(booster, result.sessionId));
    return result;
  });
}
