import { LRUCache } from "lru-cache";
import type { HitRow, LogRow } from "./backend.js";
import { createStore } from "./create-store.js";
import { StoreError } from "./errors.js";
import { entryKeys } from "./keys.js";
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

    append(update, rows) {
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
      logs.set(update.id, { row: { ...update, createdAt, seq: lastSeq }, entries, bytes });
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
        for (const seq of [...holders(key)].reverse()) {
          if (groups.every((group) => group.some((seqs) => seqs.has(seq)))) found.push(seq);
          if (found.length === limit) break;
        }
        return found;
      });
    },

    entries: (seqs) => seqs.flatMap((seq) => bySeq.get(seq) ?? []),
    delete: (id) => logs.delete(id),
    close() {},
  });
}

const postingNames = (entry: HitRow): string[] =>
  entryKeys(entry).flatMap(([index, keys]) => keys.map((key) => key + index));
