import { LRUCache } from "lru-cache";
import { END, type EntryRow, type LogRow } from "./backend.js";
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

/** `rules` made the terms of the entries up to version `indexed`. */
type Log = LogRow & { entries: EntryRow[]; bytes: number; rules: number; indexed: number };

const indexedBy = (rules: number, log: Log) => (log.rules === rules ? log.indexed : 0);

/** Records that `rules` made the terms from `after` up to `upTo`, if that is news and leaves no gap. */
function advance(log: Log, rules: number, after: number, upTo: number): boolean {
  const isNext = log.rules <= rules && after <= indexedBy(rules, log) && indexedBy(rules, log) < upTo;
  if (isNext) Object.assign(log, { rules, indexed: upTo });
  return isNext;
}

const postingNames = (entry: EntryRow): string[] =>
  entryKeys(entry).flatMap(([index, keys]) => [EVERY_ENTRY_KEY, ...keys].map((key) => key + index));

export function createMemoryStore({ maxLogs, maxBytes = END }: MemoryLimits = {}): ChainStore {
  let lastSeq = 0;
  const bySeq = new Map<number, EntryRow>();
  const postings = new Map<string, Set<number>>();
  const logs = new LRUCache<string, Log>({
    max: maxLogs,
    maxSize: maxBytes,
    sizeCalculation: (log) => log.bytes,
    noDisposeOnSet: true,
    dispose: (log) => log.entries.forEach(removeFromIndex),
  });

  const latestLogs = (isWanted: (log: Log) => boolean) =>
    [...logs.values()].filter(isWanted).sort((a, b) => b.updatedAt - a.updatedAt || b.seq - a.seq);

  /** Puts the entry in its place in the log, and in the index. */
  function put(log: Log, entry: EntryRow): void {
    log.entries[entry.version - 1] = entry;
    bySeq.set(entry.seq, entry);
    for (const name of postingNames(entry)) postings.set(name, (postings.get(name) ?? new Set()).add(entry.seq));
  }

  function removeFromIndex(entry: EntryRow): void {
    bySeq.delete(entry.seq);
    for (const name of postingNames(entry)) {
      postings.get(name)?.delete(entry.seq);
      if (postings.get(name)?.size === 0) postings.delete(name);
    }
  }

  return createStore({
    name: "The memory store",

    append(update, after, rows, rules) {
      const old = logs.get(update.id) ?? { ...update, entries: [], bytes: 0, rules: 0, indexed: 0 };
      if (old.entries.length !== after) return false;
      const bytes = rows.reduce((sum, row) => sum + Buffer.byteLength(row.data + row.terms), old.bytes);
      if (bytes > maxBytes) {
        throw new StoreError(`Log "${update.id}" would outgrow the memory store's ${maxBytes} bytes. Start a new one.`);
      }
      const log = { ...old, ...update, createdAt: old.createdAt, seq: lastSeq + rows.length, bytes };
      for (const row of rows) put(log, { ...row, seq: ++lastSeq });
      if (rules !== undefined) advance(log, rules, after, log.version);
      logs.set(log.id, log);
      return true;
    },

    read(id, after, upTo) {
      const log = logs.get(id);
      return log && { version: log.version, entries: log.entries.slice(after, upTo) };
    },

    info: (id) => logs.peek(id),

    list: ({ kind, status, before: [updatedAt, seq], limit }) =>
      latestLogs((log) => log.kind === (kind ?? log.kind) && log.status === (status ?? log.status))
        .filter((log) => (log.updatedAt - updatedAt || log.seq - seq) < 0)
        .slice(0, limit),

    postings({ index, keys, within = [], before = END, limit }) {
      const holders = (key: string) => postings.get(key + index) ?? new Set<number>();
      const groups = within.map((group) => group.map(holders));
      return keys.map((key) => {
        const found: number[] = [];
        // A rewrite adds entries out of order. The sort takes one pass over a set that is in order.
        for (const seq of [...holders(key)].sort((a, b) => b - a)) {
          if (seq < before && groups.every((group) => group.some((seqs) => seqs.has(seq)))) found.push(seq);
          if (found.length === limit) break;
        }
        return found;
      });
    },

    entries: (seqs) => seqs.flatMap((seq) => bySeq.get(seq) ?? []),

    stale(kind, rules) {
      const stale = latestLogs((log) => log.kind === kind && log.rules <= rules && indexedBy(rules, log) < log.version);
      return { logs: stale.map((log) => ({ ...log, indexed: indexedBy(rules, log) })) };
    },

    rewrite(rules, rewrites) {
      for (const { logId, after, entries } of rewrites) {
        const log = logs.peek(logId);
        const areStored = entries.every(({ seq }) => bySeq.has(seq));
        if (!log || !areStored || !advance(log, rules, after, after + entries.length)) continue;
        for (const entry of entries) {
          const old = bySeq.get(entry.seq);
          if (!old || old.terms === entry.terms) continue;
          removeFromIndex(old);
          put(log, entry);
        }
      }
    },

    delete: (id) => logs.delete(id),
  });
}
