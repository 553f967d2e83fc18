import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createReasoner } from "@x/coconut-core";
import { expect, it } from "vitest";
import { recordWriter } from "../src/index.js";
import { tempFolder } from "./support.js";

async function decide(goal: string) {
  const reasoner = createReasoner();
  await reasoner.think({ thought: goal });
  await reasoner.think({ thought: "Use Kafka.", nextThoughtNeeded: false });
  return reasoner.get();
}

const write = async (folder: string, chain) => (await recordWriter(folder)).write(chain);

it.each([
  ["Why didn't the Café's API scale?", "why-didnt-the-cafes-api-scale.md"],
  ["../../etc/passwd: <a|b>", "etc-passwd-a-b.md"],
  ["Какой кэш выбрать?", "какой-кэш-выбрать.md"],
  ["缓存".repeat(100), `${"缓存".repeat(30)}.md`],
  ["database ".repeat(12), `${"database-".repeat(5)}database.md`],
  ["CON", "con-decision.md"],
  ["🚀?", "decision.md"],
])("names the file after the title: %#", async (goal, name) => {
  const folder = tempFolder();
  await write(folder, await decide(goal));
  expect(readdirSync(folder)).toEqual([name]);
});

it("replaces neither a person's file, a link, nor another chain's record", async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, "Which-Queue.md"), "Mine");
  symlinkSync(join(folder, "elsewhere"), join(folder, "which-queue-2.md"));
  await write(folder, await decide("Which queue?"));
  await write(folder, await decide("Which queue?"));
  expect(readdirSync(folder).sort()).toEqual(["Which-Queue.md", ...[2, 3, 4].map((n) => `which-queue-${n}.md`)]);
  expect(readFileSync(join(folder, "Which-Queue.md"), "utf8")).toBe("Mine");
});

it("updates its own record, renamed or saved on Windows, until someone edits it", async () => {
  const folder = tempFolder();
  const chain = await decide("Which queue?");
  const path = join(folder, "0007-queue.md");
  renameSync((await write(folder, chain)).path, path);
  writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replaceAll("\n", "\r\n")}`);
  const revised = { ...chain, conclusion: { ...chain.conclusion, text: "Use Redis." } };
  expect(await write(folder, revised)).toEqual({ path, edited: false });
  expect(readFileSync(path, "utf8")).toContain("> Use Redis.");

  const edited = `${readFileSync(path, "utf8")}Agreed at the review.\n`;
  writeFileSync(path, edited);
  expect(await write(folder, chain)).toEqual({ path, edited: true });
  expect([readFileSync(path, "utf8"), readdirSync(folder).length]).toEqual([edited, 1]);
});
