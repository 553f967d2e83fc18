import type { Backend, EntryRow, LogFilter, LogRow } from "./backend.js";
import { StoreError, VersionConflictError } from "./errors.js";
import { logKey, termKey } from "./keys.js";
import { rank } from "./ranking.js";
import type { ChainStore, Entry, LogInfo } from "./store.js";

const END = Number.MAX_SAFE_INTEGER;

/** Everything that the stores have in common: checking arguments, encoding, paging, ranking and noticing damage. */
export function createStore(backend: Backend): ChainStore {
  const damaged = (id: string, part: string) =>
    new StoreError(`${backend.name} is damaged: ${part} of log "${id}" cannot be read. Restore it from a backup.`);

  function parse<Value>(json: string, id: string, part: string): Value {
    try {
      return JSON.parse(json);
    } catch {
      throw damaged(id, part);
    }
  }

  function toEntry({ logId, version, at, data, terms }: EntryRow, withTerms = false): Entry {
    const entry: Entry = { version, at, data: parse(data, logId, `entry ${version}`) };
    if (withTerms) entry.terms = parse(terms, logId, `entry ${version}`);
    return entry;
  }

  const toName = (name: string, id = name) => parse<string>(`"${name}"`, id, "the label");

  const toInfo = ({ id, version, kind, status, summary, createdAt, updatedAt }: LogRow): LogInfo => ({
    id: toName(id),
    version,
    kind: toName(kind, id),
    status: toName(status, id),
    summary: parse(summary, id, "the label"),
    createdAt,
    updatedAt,
  });

  return {
    async append(id, { expectedVersion, entries, label, at = Date.now() }) {
      whole("expectedVersion", expectedVersion);
      const logId = escaped(id);
      const rows = entries.map((entry, i) => ({
        logId,
        version: expectedVersion + i + 1,
        at: whole("at", Math.floor(entry.at ?? at)),
        data: toJson(entry.data),
        terms: toJson(entry.terms ?? {}),
      }));
      const [first, last] = [rows[0], rows.at(-1)];
      if (!first || !last) throw new StoreError("An append needs at least one entry.");
      const log = {
        id: logId,
        version: last.version,
        kind: escaped(label.kind),
        status: escaped(label.status),
        summary: toJson(label.summary),
        createdAt: first.at,
        updatedAt: last.at,
      };
      if (!(await backend.append(log, rows))) throw new VersionConflictError(id, expectedVersion);
      return log.version;
    },

    async read(id, { after = 0, upTo = END, withTerms } = {}) {
      const { version, entries } = await backend.read(escaped(id), whole("after", after), whole("upTo", upTo));
      for (let i = 0; i < Math.max(entries.length, Math.min(version, upTo) - after); i++) {
        if (entries[i]?.version !== after + i + 1) throw damaged(id, `entry ${after + i + 1}`);
      }
      return entries.map((row) => toEntry(row, withTerms));
    },

    async info(id) {
      const row = await backend.info(escaped(id));
      return row && toInfo(row);
    },

    async list({ kind, status, limit, cursor }) {
      const rows = await backend.list({
        kind: kind && escaped(kind),
        status: status && escaped(status),
        before: cursor ? parseCursor(cursor) : [END, END],
        limit: whole("limit", limit) + 1,
      });
      const logs = rows.slice(0, limit).map(toInfo);
      const last = rows[limit - 1];
      return last && rows.length > limit ? { logs, cursor: `${last.updatedAt}_${last.seq}` } : { logs };
    },

    async search({ index, terms, limit, logId }) {
      if (whole("limit", limit) === 0 || terms.length === 0) return [];
      const keys = [...new Set(terms)].map(termKey);
      const required = logId === undefined ? [] : [logKey(escaped(logId))];
      const seqs = await rank(backend, { index, keys, required, limit });
      if (seqs.length === 0) return [];
      const rows = new Map((await backend.entries(seqs)).map((row) => [row.seq, row]));
      // A row is absent when its log was deleted since the ranking.
      return seqs.flatMap((seq) => rows.get(seq) ?? []).map((row) => ({ logId: toName(row.logId), ...toEntry(row) }));
    },

    delete: async (id) => backend.delete(escaped(id)),
    close: async () => backend.close(),
  };
}

/** JSON's escapes keep NUL and lone surrogates, which databases refuse or replace, and leave plain names readable. */
const escaped = (name: string): string => JSON.stringify(name).slice(1, -1);

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (cause) {
    throw new StoreError(`Only JSON values can be stored (${cause}).`, { cause });
  }
}

function whole(name: string, value: number): number {
  if (value >= 0 && (Number.isInteger(value) || value === Number.POSITIVE_INFINITY)) return Math.min(value, END);
  throw new StoreError(`${name} must be a whole number from 0, not ${value}.`);
}

function parseCursor(cursor: string): LogFilter["before"] {
  const match = /^(\d{1,16})_(\d{1,16})$/.exec(cursor);
  if (!match) throw new StoreError("This cursor is not from a listing. Send the last page's cursor, or none.");
  return [Number(match[1]), Number(match[2])];
}
