// Writes docs/reference.md from the servers' own schemas. A test fails while that file is out of date.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { program as booster } from "../apps/booster-server/src/program.js";
import { tools as boosterTools } from "../apps/booster-server/src/tools/index.js";
import { program as coconut } from "../apps/coconut-server/src/program.js";
import { tools as coconutTools } from "../apps/coconut-server/src/tools/index.js";
import {
  type Command,
  explain,
  flagOf,
  type JsonSchema,
  jsonSchemaOf,
  type Program,
  propertiesOf,
  type Tool,
  variableOf,
} from "../packages/server-kit/src/index.js";

export const REFERENCE_FILE = new URL("../docs/reference.md", import.meta.url);

const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function typeOf({ type, items, properties }: JsonSchema): string {
  if (items) return `list of ${typeOf(items)}`;
  return properties ? `{ ${Object.keys(properties).join(", ")} }` : (type ?? "");
}

function limitsOf({ minimum, maximum, maxLength, maxItems }: JsonSchema): string {
  if (maxLength) return `${maxLength.toLocaleString("en")} characters`;
  if (maxItems) return `${maxItems} items`;
  if (minimum === undefined) return "";
  return maximum === undefined || maximum === Number.MAX_SAFE_INTEGER ? `from ${minimum}` : `${minimum} to ${maximum}`;
}

function toolSection(tool: Tool<never>, all: readonly Tool<never>[]): string {
  const twin = all.find(({ input }) => input === tool.input);
  const rows = propertiesOf(tool.input).map(([name, field]) => [
    `\`${name}\`${jsonSchemaOf(tool.input).required?.includes(name) ? " (required)" : ""}`,
    name === "config" ? "the session settings below, in camelCase" : typeOf(field),
    limitsOf(field),
    explain(field),
  ]);
  const argumentTable = rows.length > 0 ? table(["Argument", "Type", "Limit", "Notes"], rows) : "No arguments.";
  return `### \`${tool.name}\`\n\n${tool.description}\n\n${twin === tool ? argumentTable : `Arguments as \`${twin?.name}\`.`}`;
}

function serverSection(
  { name, shortName, settings }: Pick<Program, "name" | "shortName" | "settings">,
  tools: readonly Tool<never>[],
  commands: readonly Command<never>[],
): string[] {
  const commandRows = commands.map(({ name, operand, description, options }) => [
    `\`${[name, operand].join(" ").trim()}\``,
    description,
    (options ? propertiesOf(options) : []).map(([option]) => `\`--${flagOf(option)}\``).join(", "),
  ]);
  const settingRows = propertiesOf(settings).map(([setting, field]) => [
    `\`--${flagOf(setting)}\``,
    `\`${variableOf(shortName, setting)}\``,
    limitsOf(field),
    explain(field),
  ]);
  return [
    `## ${name}`,
    ...tools.map((tool) => toolSection(tool, tools)),
    `### Commands\n\n${table(["Command", "What it does", "Options"], commandRows)}`,
    `### Settings\n\n${table(["Flag", "Variable", "Limit", "Meaning"], settingRows)}`,
  ];
}

export const reference = `${[
  "# Reference",
  "Generated from the schemas by `npm run docs`.",
  'Arguments are tidied before they are checked: `"3"`, `"false"` and JSON in a string become their values, a lone ' +
    'item becomes a list, snake_case names are accepted, and `null`, `""` or a reference of `0` means absent.',
  "A flag wins over its variable. Turn a boolean off with `--flag=false`. Both programs also take `--help`, " +
    "`--version` and `--print-config`, and exit with 0 when done, 1 when they failed or found nothing, and 2 on wrong usage.",
  ...serverSection(coconut, coconutTools, await coconut.commands()),
  ...serverSection(booster, boosterTools, await booster.commands()),
].join("\n\n")}\n`;

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) writeFileSync(REFERENCE_FILE, reference);
