import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { messageOf, UsageError } from "@x/server-kit";
import { parse } from "dotenv";
import envPaths from "env-paths";
import type { Config } from "../config.js";

const FILE_NAMES = ["secrets.local.txt", "secrets.txt"];

export interface Source {
  /** A file's path, or "the environment". */
  name: string;
  values: Record<string, string | undefined>;
}

export interface Secrets {
  /** The first to hold a variable wins. */
  sources: Source[];
  notes: string[];
}

export const userConfigFolder = (): string => envPaths("reasoning-booster", { suffix: "" }).config;

/** Only folders that the user controls: the server's own, the root of its checkout, and their config folder. */
function trustedFolders(): string[] {
  const own = resolve(realpathSync(process.argv[1] ?? ""), "..", "..");
  const isInCheckout = basename(dirname(own)) === "apps";
  return [own, ...(isInCheckout ? [resolve(own, "..", "..")] : []), userConfigFolder()];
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

export function readSecrets({ provider, secrets: namedFile }: Config): Secrets {
  if (provider === "mcp") return { sources: [], notes: [] };
  const folders = trustedFolders();
  const found = FILE_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).filter(existsSync);
  const files = namedFile ? [namedFile, ...found] : found;
  const sources = files.map(readSource);

  const useless = sources.filter(({ values }) => !Object.keys(values).some((key) => /^(OPENAI|CEREBRAS)_/.test(key)));
  const unread = FILE_NAMES.map((name) => resolve(name)).filter((path) => existsSync(path) && !files.includes(path));
  return {
    sources: [...sources, { name: "the environment", values: process.env }],
    notes: [
      ...useless.map(({ name }) => `${name} has no line such as OPENAI_API_KEY=value.`),
      ...unread.map(
        (path) => `${path} is in the working directory, so it is not read. If it is yours, name it with --secrets.`,
      ),
    ],
  };
}
