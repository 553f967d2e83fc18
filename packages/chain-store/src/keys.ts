import { createHash } from "node:crypto";
import type { NewRow } from "./backend.js";
import type { Terms } from "./store.js";

/** UTF-16 is hashed because UTF-8 would turn every lone surrogate into the same character. */
export const digest = (text: string): string => createHash("sha256").update(text, "utf16le").digest("hex");

/** Hashing was half of the cost of indexing, and most words recur. These bounds keep the cache near 2 MB. */
const RECENT = { keys: 10_000, length: 40 };
const recentKeys = new Map<string, string>();

/**
 * An index holds 64-bit digests in place of terms, so no term can be query syntax, be too long for a database or
 * be folded by its tokeniser. Stored indexes depend on this rule: it is part of format 1.
 */
function key(text: string): string {
  const known = recentKeys.get(text);
  if (known) return known;
  const made = digest(text).slice(0, 16);
  if (recentKeys.size >= RECENT.keys) recentKeys.clear();
  if (text.length <= RECENT.length) recentKeys.set(text, made);
  return made;
}

export const termKey = (term: string): string => key(`t${term}`);

/** Every entry is also indexed under its log, which makes a search in one log an intersection like any other. */
export const logKey = (logId: string): string => key(`l${logId}`);

/** Every entry of an index holds this key. SQLite does not store it, having its own way to list an index. */
export const EVERY_ENTRY_KEY = "0".repeat(16);

/** The keys under which an entry is found, for each index in which it has terms. */
export function entryKeys({ logId, terms }: NewRow): [index: string, keys: string[]][] {
  return Object.entries(JSON.parse(terms) as Terms)
    .filter(([, words]) => words.length > 0)
    .map(([index, words]) => [index, [logKey(logId), ...[...new Set(words)].map(termKey)]]);
}
