import { LRUCache } from "lru-cache";
import type { HitRow, LogRow } from "./backend.js";
import { createStore } from "./create-store.js";
import { StoreError } from "./errors.js";
import { EVERY_ENTRY_KEY, entryKeys } from "./keys.js";
import type { ChainStore } from "./store.js";

/** Past either bound, the logs least recently read or written are dropped whole. There is no bound by default. */
export interface MemoryLimits {
  maxLogs?: number;
  /** Counts the entries and their terms, as JSON in UTF-8. */
  maxBytes?: number;
}

interface Log {
  row: LogRow;
  entries: HitRow[];
  bytes: number;
  /** The rules that made the terms of the entries up to `version`. */
  indexed?: { rules: number; version: number };
}

export function createMemoryStore({ maxLogs, maxBytes = Number.MAX_SAFE_INTEGER }: MemoryLimits = {}): ChainStore {
  let lastSeq = 0;
  const bySeq = new Map<number, HitRow>();
  const postings = new Map<string, Set<number>>();
  const logs = new LRUCache<string, Log>({
    max: maxLogs,
    maxSize: maxBytes,
    sizeCalculation: (log) => log.bytes,
    noDisposeOnSet: true,
    dispose: (log) => log.entries.forEach(removeFromIndex),
  });

  function addToIndex(entry: HitRow): void {
    bySeq.set(entry.seq, entry);
    for (const name of postingNames(entry))
      postings.set(name, (postings.get(name) ?? new Set<number>()).add(entry.seq));
  }

  function removeFromIndex(entry: HitRow): void {
    bySeq.delete(entry.seq);
    for (const name of postingNames(entry)) {
      postings.get(name)?.delete(entry.seq);
      if (postings.get(name)?.size === 0) postings.delete(name);
    }
  }

  return createStore({
    name: "The memory store",

    append(update, rows, rules) {
      const log = logs.get(update.id);
      const entries = log?.entries ?? [];
      if (entries.length + rows.length !== update.version) return false;
      const bytes = rows.reduce((sum, row) => sum + Buffer.byteLength(row.data + row.terms), log?.bytes ?? 0);
      if (bytes > maxBytes) {
        throw new StoreError(`Log "${update.id}" would outgrow the memory store's ${maxBytes} bytes. Start a new one.`);
      }
      for (const row of rows) {
        const entry = { ...row, seq: ++lastSeq };
        entries.push(entry);
        addToIndex(entry);
      }
      const createdAt = (log?.row ?? update).createdAt;
      const isInStep = rules !== undefined && indexedUpTo(log, rules) === update.version - rows.length;
      const indexed = isInStep ? { rules, version: update.version } : log?.indexed;
      logs.set(update.id, { row: { ...update, createdAt, seq: lastSeq }, entries, bytes, indexed });
      return true;
    },

    read(id, after, upTo) {
      const entries = logs.get(id)?.entries ?? [];
      return { version: entries.length, entries: entries.slice(after, upTo) };
    },

    info: (id) => logs.peek(id)?.row,

    list: ({ kind, status, before: [updatedAt, seq], limit }) =>
      Array.from(logs.values(), (log) => log.row)
        .filter((row) => row.kind === (kind ?? row.kind) && row.status === (status ?? row.status))
        .filter((row) => (row.updatedAt - updatedAt || row.seq - seq) < 0)
        .sort((a, b) => b.updatedAt - a.updatedAt || b.seq - a.seq)
        .slice(0, limit),

    postings({ index, keys, within, limit }) {
      const holders = (key: string) => postings.get(key + index) ?? new Set<number>();
      const groups = within.map((group) => group.map(holders));
      return keys.map((key) => {
        const found: number[] = [];
        for (const seq of newestFirst(holders(key))) {
          if (groups.every((group) => group.some((seqs) => seqs.has(seq)))) found.push(seq);
          if (found.length === limit) break;
        }
        return found;
      });
    },

    newest: (index, before, limit, key = EVERY_ENTRY_KEY) =>
      newestFirst(postings.get(key + index) ?? [])
        .filter((seq) => seq < before)
        .slice(0, limit),

    stale: ({ kind, rules }) => ({
      logs: [...logs.values()]
        .filter((log) => log.row.kind === kind && (log.indexed?.rules ?? 0) <= rules)
        .map((log) => ({ id: log.row.id, version: log.row.version, indexed: indexedUpTo(log, rules) }))
        .filter(({ version, indexed }) => indexed < version),
      next: null,
    }),

    rewrite(rules, rewrites) {
      for (const { logId, after, entries } of rewrites) {
        const log = logs.peek(logId);
        if (!log || (log.indexed?.rules ?? 0) > rules || indexedUpTo(log, rules) < after) continue;
        if (entries.some(({ seq }) => !bySeq.has(seq))) continue;
        for (const { seq, newTerms } of entries) {
          const entry = bySeq.get(seq);
          if (!entry || entry.terms === newTerms) continue;
          removeFromIndex(entry);
          entry.terms = newTerms;
          addToIndex(entry);
        }
        log.indexed = { rules, version: Math.max(indexedUpTo(log, rules), after + entries.length) };
      }
    },

    entries: (seqs) => seqs.flatMap((seq) => bySeq.get(seq) ?? []),
    delete: (id) => logs.delete(id),
    close() {},
  });
}

const indexedUpTo = (log: Log | undefined, rules: number) => (log?.indexed?.rules === rules ? log.indexed.version : 0);

/** A rewrite adds entries out of order. The sort takes one pass over a set that is in order. */
const newestFirst = (seqs: Iterable<number>): number[] => [...seqs].sort((a, b) => b - a);

const postingNames = (entry: HitRow): string[] =>
  entryKeys(entry).flatMap(([index, keys]) => [EVERY_ENTRY_KEY, ...keys].map((key) => key + index));
