import type { Backend, LogPosition } from "./backend.js";
import { decoderOf, END, escaped, toJson } from "./codec.js";
import { CursorError, StoreError, VersionConflictError } from "./errors.js";
import { logKey, termKey } from "./keys.js";
import { migrate } from "./migrate.js";
import { rank } from "./ranking.js";
import { createReindexer } from "./reindex.js";
import type { ChainStore, Hit } from "./store.js";

/** Everything that the stores have in common: checking arguments, encoding, paging, ranking and noticing damage. */
export function createStore(backend: Backend): ChainStore {
  const { toEntry, toName, toInfo, readRows } = decoderOf(backend);
  const reindexer = createReindexer(backend);

  async function hitsAt(seqs: number[]): Promise<Hit[]> {
    if (seqs.length === 0) return [];
    const rows = new Map((await backend.entries(seqs)).map((row) => [row.seq, row]));
    // A row is absent when its log was deleted since it was looked up.
    return seqs.flatMap((seq) => rows.get(seq) ?? []).map((row) => ({ logId: toName(row.logId), ...toEntry(row) }));
  }

  return {
    async append(id, { expectedVersion, entries, label, at = Date.now(), rulesVersion }) {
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
      if (!(await backend.append(log, rows, rulesVersion))) throw new VersionConflictError(id, expectedVersion);
      if (rulesVersion === undefined) reindexer.noteUnindexed(label.kind);
      return log.version;
    },

    async read(id, { after = 0, upTo = END, withTerms } = {}) {
      const entries = await readRows(id, whole("after", after), whole("upTo", upTo));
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
      return hitsAt(await rank(backend, { index, keys, required, limit }));
    },

    async indexed({ index, limit, cursor, logId }) {
      const [, before] = cursor ? parseCursor(cursor) : [END, END];
      const key = logId === undefined ? undefined : logKey(escaped(logId));
      const seqs = await backend.newest(index, before, whole("limit", limit) + 1, key);
      const hits = await hitsAt(seqs.slice(0, limit));
      return limit > 0 && seqs.length > limit ? { hits, cursor: `0_${seqs[limit - 1]}` } : { hits };
    },

    async frequencies({ index, terms, limit }) {
      if (whole("limit", limit) === 0 || terms.length === 0) return terms.map(() => 0);
      const lists = await backend.postings({
        index,
        keys: terms.map(termKey),
        within: [],
        limit: Math.min(limit, END),
      });
      return terms.map((_, i) => lists[i]?.length ?? 0);
    },

    reindex: reindexer.run,
    migrate: (migration) => migrate(backend, migration),

    // Goes through `this`, so that a caller's wrapper of the store stays in use.
    withRules(rules) {
      const caughtUp = reindexer.keeper(rules);
      return {
        ...this,
        append: (id, append) =>
          this.append(id, append.label.kind === rules.kind ? { rulesVersion: rules.version, ...append } : append),
        search: (query) => caughtUp().then(() => this.search(query)),
        indexed: (query) => caughtUp().then(() => this.indexed(query)),
        frequencies: (query) => caughtUp().then(() => this.frequencies(query)),
      };
    },

    delete: async (id) => backend.delete(escaped(id)),

    async close() {
      reindexer.stop();
      await backend.close();
    },
  };
}

function whole(name: string, value: number): number {
  if (value >= 0 && (Number.isInteger(value) || value === Number.POSITIVE_INFINITY)) return Math.min(value, END);
  throw new StoreError(`${name} must be a whole number from 0, not ${value}.`);
}

function parseCursor(cursor: string): LogPosition {
  const match = /^(\d{1,16})_(\d{1,16})$/.exec(cursor);
  if (!match) throw new CursorError();
  return [Number(match[1]), Number(match[2])];
}
