import { maskLine } from "@x/chain-store/secrets";
import { withoutMarkup } from "../briefing/markup.js";

/** Errors sit at the two ends of an output, so only this much of each end is read. */
const END_LENGTH = 8_000;
const MAX_DEPTH = 10;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** A 53-bit hash. `node:crypto` takes longer to load than a hook may run. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

/**
 * A hash of a text that may hold a password. It takes all of `shown`, the masked text, and one byte for the words that
 * are hidden: enough to tell most texts apart, while one guess in 256 fits. A password gives the same byte in any command.
 */
export function digest(text: string, shown: string): string {
  const wordsIn = (words: string) => words.match(/[^\s"'=]+/g) ?? [];
  const open = new Set(wordsIn(shown));
  const hidden = fingerprint(
    wordsIn(text)
      .filter((word) => !open.has(word))
      .join(" "),
  );
  return `${fingerprint(shown)}-${(Math.floor(Number.parseInt(hidden, 36) / 2 ** 32) % 256).toString(36)}`;
}

export const ends = (text: string): string =>
  text.length > 2 * END_LENGTH ? `${text.slice(0, END_LENGTH)}\n${text.slice(-END_LENGTH)}` : text;

/**
 * The text in any value, with keys sorted. A number or a flag keeps its key, as in `exitCode: 1`. With `keyed`, so does
 * a string, which may be all that shows a masker that it is a password.
 */
export function textOf(value: unknown, keyed = false, key = "", depth = 0): string {
  if (value === undefined || value === null || value === false || depth > MAX_DEPTH) return "";
  if (value instanceof Error) return String(value);
  if (!isRecord(value)) return key && (keyed || typeof value !== "string") ? `${key}: ${String(value)}` : String(value);
  const isList = Array.isArray(value);
  return (isList ? Object.keys(value) : Object.keys(value).sort())
    .map((name) => textOf(value[name], keyed, isList ? key : name, depth + 1))
    .filter(Boolean)
    .join("\n");
}

/** The object that a text spells in JSON, or else the value as it is. */
export function decoded(value: unknown): unknown {
  try {
    return typeof value === "string" && value[0] === "{" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** `readFile`, `read_file` and `mcp__fs__read-file` all give `read` and `file`. */
export const wordsOf = (name: string): string[] =>
  (name.split("__").at(-1) ?? "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z]+/);

/**
 * A text as it may be stored: masked, on one line, and cut between words. Hosts wrap context in tags, so no tag is kept
 * as one.
 */
export function quote(text: string, length: number): string {
  const start = maskLine(text.slice(0, END_LENGTH)).replaceAll("\n", " ");
  // Compiling Unicode's classes is a good part of a hook's time, and plain text with no `<` needs none.
  const line = (/[^ -;=-~]/.test(start) ? withoutMarkup(start) : start)
    .replace(/[^!-~\xa1-\u200a\u2010-\u2027\u2030-\u205e\u2070-\uffff]+/g, " ")
    .trim();
  if (line.length <= length) return line;
  let end = length - 1;
  while (end > 0 && /[!-~\ud800-\udfff]/.test(line.charAt(end))) end--;
  return `${line.slice(0, end)}…`;
}
