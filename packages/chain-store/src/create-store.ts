import { type Backend, END, type LogPosition } from "./backend.js";
import { decoderOf, encodeLabel, escaped, toJson } from "./codec.js";
import { CursorError, StoreError, VersionConflictError } from "./errors.js";
import { EVERY_ENTRY_KEY, logKey, termKey } from "./keys.js";
import { createMigrator } from "./migrate.js";
import { rank } from "./ranking.js";
import { createReindexer } from "./reindex.js";
import type { ChainStore, Hit, Migration } from "./store.js";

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
      const after = whole("expectedVersion", expectedVersion);
      const rows = entries.map((entry, i) => ({
        logId: escaped(id),
        version: after + i + 1,
        at: whole("at", Math.floor(entry.at ?? at)),
        data: toJson(entry.data),
        terms: toJson(entry.terms ?? {}),
      }));
      const [first, last] = [rows[0], rows.at(-1)];
      if (!first || !last) throw new StoreError("An append needs at least one entry.");
      const times = { createdAt: first.at, updatedAt: last.at };
      const log = { id: last.logId, version: last.version, ...encodeLabel(label), ...times };
      if (!(await backend.append(log, after, rows, rulesVersion))) throw new VersionConflictError(id, expectedVersion);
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
      const label = { kind: kind && escaped(kind), status: status && escaped(status) };
      const rows = await backend.list({ ...label, before: parseCursor(cursor), limit: whole("limit", limit) + 1 });
      const logs = rows.slice(0, limit).map(toInfo);
      const last = rows[limit - 1];
      return last && rows.length > limit ? { logs, cursor: `${last.updatedAt}_${last.seq}` } : { logs };
    },

    async search({ index, terms, limit, logId }) {
      if (whole("limit", limit) === 0 || terms.length === 0) return [];
      const within = logId === undefined ? [] : [[logKey(escaped(logId))]];
      const keys = [...new Set(terms)].map(termKey);
      return hitsAt(await rank(backend, { index, keys, within, limit: Math.min(limit, END) }));
    },

    async indexed({ index, limit, cursor, logId }) {
      const [, before] = parseCursor(cursor);
      const keys = [logId === undefined ? EVERY_ENTRY_KEY : logKey(escaped(logId))];
      const [seqs = []] = await backend.postings({ index, keys, before, limit: whole("limit", limit) + 1 });
      const hits = await hitsAt(seqs.slice(0, limit));
      return limit > 0 && seqs.length > limit ? { hits, cursor: `0_${seqs[limit - 1]}` } : { hits };
    },

    async frequencies({ index, terms, limit }) {
      if (whole("limit", limit) === 0 || terms.length === 0) return terms.map(() => 0);
      const lists = await backend.postings({ index, keys: terms.map(termKey), limit: Math.min(limit, END) });
      return terms.map((_, i) => lists[i]?.length ?? 0);
    },

    reindex: reindexer.run,
    migrate: createMigrator(backend, reindexer.noteUnindexed),

    // Goes through `this`, so that a caller's wrapper of the store stays in use.
    withRules(rules) {
      return {
        ...waitingFor(reindexer.keeper(rules), this, ["search", "indexed", "frequencies"]),
        append: (id, append) =>
          this.append(id, append.label.kind === rules.kind ? { rulesVersion: rules.version, ...append } : append),
      };
    },

    delete: async (id) => backend.delete(escaped(id)),

    async close() {
      reindexer.stop();
      backend.close?.();
    },
  };
}

/** This store, with `migration` run before its first call. After a failure, the next call tries again. */
export function withMigration(store: ChainStore, migration: Migration): ChainStore {
  const calls = ["append", "read", "info", "list", "search", "indexed", "frequencies", "reindex", "delete"] as const;
  let migrated: Promise<void> | undefined;
  const watched: Migration = {
    kind: migration.kind,
    upgrade: (log, entries) => migration.upgrade(log, entries),
    onTemporary() {
      migrated = undefined;
      migration.onTemporary?.();
    },
  };

  async function ready(): Promise<void> {
    migrated ??= store.migrate(watched).catch((error) => {
      migrated = undefined;
      throw error;
    });
    return migrated;
  }

  return {
    ...waitingFor(ready, store, calls),
    // A rebuild must not start from entries that are not migrated yet. `this` may be a caller's wrapper.
    withRules(rules) {
      return withMigration(store.withRules.call(this, rules), migration);
    },
  };
}

/** The store, with each of these calls put off until `ready` resolves. */
function waitingFor(ready: () => Promise<unknown>, store: ChainStore, calls: readonly (keyof ChainStore)[]) {
  const putOff = calls.map((name) => [
    name,
    (...args: unknown[]) => ready().then(() => Reflect.apply(store[name], store, args)),
  ]);
  return { ...store, ...(Object.fromEntries(putOff) as Partial<ChainStore>) };
}

function whole(name: string, value: number): number {
  if (value >= 0 && (Number.isInteger(value) || value === Number.POSITIVE_INFINITY)) return Math.min(value, END);
  throw new StoreError(`${name} must be a whole number from 0, not ${value}.`);
}

function parseCursor(cursor?: string): LogPosition {
  if (!cursor) return [END, END];
  const match = /^(\d{1,16})_(\d{1,16})$/.exec(cursor);
  if (!match) throw new CursorError();
  return [Number(match[1]), Number(match[2])];
}
