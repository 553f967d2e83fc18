import { fileURLToPath } from "node:url";
import { maskCommand, maskEdit, maskSecrets, maskThoughts } from "@x/chain-store/secrets";
import { type Benchmark, percent, printTable, readRows } from "../benchmark.js";

interface Run {
  steps: { thought: string; input: unknown; output: string }[];
}

interface Form {
  kind: "command" | "edit" | "thought";
  file?: string;
  text: string;
  secret: string;
}

const OWN_DATA = { dataDir: fileURLToPath(new URL("../../data", import.meta.url)), size: undefined };

async function maskForm({ kind, file, text }: Form): Promise<string> {
  if (kind === "thought") return maskThoughts(text);
  return kind === "edit" ? maskEdit(text, { file }) : maskCommand(text);
}

/** Made-up secrets in ordinary places, and commands that hold none. A model wrote both without seeing the rules. */
async function measureForms(): Promise<void> {
  const forms = readRows<Form>(OWN_DATA, "secrets-forms");
  let through = 0;
  for (const form of forms) {
    const { text, secret } = form;
    const masked = await maskForm(form);
    // A secret such as "export" may also be a harmless word of the same line.
    if (masked.split(secret).length === text.split(secret).length) through++;
  }
  const commands = readRows<{ text: string }>(OWN_DATA, "secrets-harmless-commands");
  const whole = commands.filter(({ text }) => maskCommand(text) === text).length;
  printTable("Commands, edits and thoughts", [
    { Measure: "Secrets that get through whole", Count: `${through} of ${forms.length}` },
    { Measure: "Harmless commands that stay whole", Count: `${whole} of ${commands.length}` },
  ]);
}

/** How often masking changes the texts of real runs. The changed lines are printed, to be judged by reading them. */
export const run: Benchmark = async (options) => {
  await measureForms();
  const steps = readRows<Run>(options, "agent-actions")
    .slice(0, options.size)
    .flatMap((row) => row.steps);
  const changedLines = new Set<string>();
  const rows = [];
  for (const field of ["thought", "input", "output"] as const) {
    const values = steps.map((step) => step[field]).filter(Boolean);
    const masked = [];
    const start = process.cpuUsage();
    for (const value of values) masked.push(await (field === "thought" ? maskThoughts : maskSecrets)(value));
    const microseconds = process.cpuUsage(start).user / values.length;
    const linesOf = (value: unknown) => JSON.stringify(value).split("\\n");
    const changes = masked.map((value, i) => {
      const original = new Set(linesOf(values[i]));
      return linesOf(value).filter((line) => !original.has(line));
    });
    for (const line of changes.flat()) changedLines.add(line.trim());
    const changed = changes.filter((lines) => lines.length > 0).length;
    rows.push({
      Field: field,
      Texts: values.length,
      Changed: `${changed} (${percent(changed, values.length)})`,
      "CPU for each": `${microseconds.toFixed(0)} µs`,
    });
  }
  console.log(`\n${[...changedLines].join("\n")}`);
  printTable("Masking in agent-actions", rows);
};
