import * as z from "zod";
import { defineCommand, pathSetting, printJson, runProgram } from "../src/index.js";

// A program whose one command prints what it was given.
const echo = defineCommand({
  name: "echo",
  operand: "[text]",
  description: "",
  options: z.object({ offset: z.number().optional() }),
  run: async (text, options, settings: object) => printJson({ text, ...options, ...settings }),
});

await runProgram({
  name: "demo",
  version: "1",
  description: "",
  shortName: "demo",
  settings: z.object({ folder: pathSetting(""), scope: z.string().optional() }),
  commands: async () => [echo],
  serve: async () => 0,
});
