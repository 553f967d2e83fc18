import { writeFile } from "node:fs/promises";
import { localDate, type SearchResult } from "@x/coconut-core";
import { recallInput } from "@x/coconut-core/schema";
import { attentionWords } from "@x/coconut-viewer";
import { countOf, oneLine, terminalText } from "@x/renderers";
import { defineCommand, jsonOption, pathSetting, print, printJson } from "@x/server-kit";
import * as z from "zod";
import type { Config } from "../config.js";
import { renderAs } from "../formats.js";
import { inChain, printPage, withCaveats, withProject } from "./shared.js";

const paged = z.object({ json: jsonOption, cursor: z.string().optional().describe("The next page") });

export const list = defineCommand({
  name: "list",
  description: "List the project's chains, latest first",
  options: paged,
  run: (_, { json, cursor }, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const page = await reasoner.list({ cursor });
      if (json) return printJson(page);
      const rows = page.chains.map(({ chainId, updatedAt, status, thoughts, goal, attention }) => [
        chainId,
        localDate(updatedAt),
        status.padEnd("concluded".length),
        countOf(thoughts, "thought").padStart("100 thoughts".length),
        oneLine(goal) + (attention ? `\n  ${attentionWords(attention).join(" ")}` : ""),
      ]);
      return printPage(rows, page.cursor, `No chains in ${folder}.`);
    }),
});

function markOf({ id, retracted, superseded, decision }: SearchResult): string {
  const kind = retracted ? "retracted" : decision ? "decision" : "dead end";
  if (id) return `[${kind} ${id}] `;
  return superseded ? "[superseded] " : "";
}

export const search = defineCommand({
  name: "search",
  operand: "<words>",
  description: "Search the project's thoughts",
  options: paged,
  run: (query, { json, cursor }, config: Config) =>
    withProject(config, async ({ reasoner }, folder) => {
      const page = await reasoner.search({ query, cursor, detailed: !json });
      const rows = page.results.map((result) => [
        result.chainId,
        localDate(result.at ?? result.date),
        `#${result.thoughtNumber}`,
        withCaveats(markOf(result) + result.thought + inChain(result.thoughtNumber, result.goal), result.caveats),
      ]);
      if (json) printJson(page);
      else printPage(rows, page.cursor, `Nothing found in ${folder}.`);
      return rows.length > 0 ? 0 : 1;
    }),
});

export const show = defineCommand({
  name: "show",
  operand: "[chainId]",
  description: "Print a chain, by default the one to resume",
  options: z.object({ json: jsonOption }),
  run: (chainId, { json }, config: Config) =>
    withProject(config, async ({ reasoner }) => {
      const chain = await reasoner.get(chainId || undefined);
      return json ? printJson(chain) : print(terminalText(await renderAs(chain, "markdown")));
    }),
});

export const exportChain = defineCommand({
  name: "export",
  operand: "[chainId]",
  description: "Write a chain to stdout or a file",
  options: z.object({
    format: recallInput.shape.format.unwrap().default("markdown"),
    output: pathSetting("The file to write"),
  }),
  run: (chainId, { format, output }, config: Config) =>
    withProject(config, async ({ reasoner }) => {
      const text = await renderAs(await reasoner.get(chainId || undefined), format);
      if (!output) return print(process.stdout.isTTY ? terminalText(text) : text);
      await writeFile(output, text);
      return print(output);
    }),
});
