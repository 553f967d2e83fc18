import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isUnexpanded, messageOf, UsageError, unquoted } from "@x/server-kit";
import { parse } from "dotenv";
import { type Config, userFolders } from "../config.js";

const FILE_NAMES = ["secrets.local.txt", "secrets.txt"];
const VARIABLES = ["OPENAI", "CEREBRAS"].flatMap((name) => [`${name}_API_KEY`, `${name}_MODEL`, `${name}_BASE_URL`]);

export interface Source {
  /** A file's path, or "the environment". */
  name: string;
  values: Record<string, string | undefined>;
}

/** Only folders that the user controls: the server's own, the root of its checkout, and their config folder. */
function trustedFolders(): string[] {
  const own = resolve(realpathSync(process.argv[1] ?? ""), "..", "..");
  const isInCheckout = basename(dirname(own)) === "apps";
  return [own, ...(isInCheckout ? [resolve(own, "..", "..")] : []), userFolders().config];
}

/** What is left of text in the wrong encoding: a NUL beside each letter, or pairs of letters fused into ideographs. */
const isMisread = (text: string): boolean => text.includes("\0") || /(?:OPENAI|CEREBRAS)_/i.test(fused(text));
const fused = (text: string): string => Buffer.from(text, "utf16le").toString("latin1");

export function readSource(path: string): Source {
  try {
    // Decodes by the byte-order mark: PowerShell 5 writes UTF-16.
    const text = legacyHookDecode(readFileSync(path), "utf-8");
    if (isMisread(text)) {
      throw new Error(
        "part of it is UTF-16 with no byte-order mark, or it mixes UTF-16 with UTF-8, as after >> in PowerShell 5. " +
          "Write it again in one encoding, such as UTF-8.",
      );
    }
    const entries = Object.entries(parse(text));
    return { name: path, values: Object.fromEntries(entries.map(([key, value]) => [key.toUpperCase(), value])) };
  } catch (error) {
    throw new UsageError(`Cannot read the secrets file ${path}: ${messageOf(error)}`);
  }
}

/** The provider's variables in each place, of which the first to hold one wins, and notes on what is not used. */
export function readSecrets({ provider, secrets: namedFile }: Config): { sources: Source[]; notes: string[] } {
  if (provider === "mcp") return { sources: [], notes: [] };
  const found = FILE_NAMES.flatMap((name) => trustedFolders().map((folder) => join(folder, name))).filter(existsSync);
  const paths = namedFile ? [namedFile, ...found] : found;
  const files = paths.map(readSource);
  const useless = files.filter(({ values }) => !Object.keys(values).some((key) => /^(OPENAI|CEREBRAS)_/.test(key)));
  const notes = useless.map(({ name }) => `${name} has no line such as OPENAI_API_KEY=value.`);
  for (const path of FILE_NAMES.map((name) => resolve(name))) {
    if (!existsSync(path) || paths.includes(path)) continue;
    notes.push(`${path} is in the working directory, so it is not read. If it is yours, name it with --secrets.`);
  }

  const sources = [...files, { name: "the environment", values: process.env }].map(({ name, values }) => {
    const usable: Source["values"] = {};
    for (const variable of VARIABLES) {
      const value = unquoted(values[variable] ?? "");
      // Never a base URL, which stays an error: without it the key would go to another host than was meant.
      const isPassedOver = !variable.endsWith("_BASE_URL") && isUnexpanded(value);
      if (isPassedOver) notes.push(`${variable} in ${name} is not used: it holds a \${…} that was never expanded.`);
      else usable[variable] = value || undefined;
    }
    return { name, values: usable };
  });
  return { sources, notes };
}
