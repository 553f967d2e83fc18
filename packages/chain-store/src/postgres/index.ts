import { LRUCache } from "lru-cache";
import {
  type Backend,
  checkFormat,
  END,
  type EntryRow,
  FORMAT_VERSION,
  type LogRow,
  type NewRow,
  type StalePage,
} from "../backend.js";
import { createStore } from "../create-store.js";
import { digest, EVERY_ENTRY_KEY, entryKeys } from "../keys.js";
import { batched, DATABASE_NAME, openPool, type Query } from "./pool.js";
import { READ_FORMAT } from "./schema.js";
import { APPEND, ENTRIES, LOGS, NEWEST_BY_KEY, postingsSql, READ, REPLACE, REWRITE, STALE } from "./statements.js";

const HIT_CHARACTERS = 8_000_000;

/**
 * One pool of connections, made on first use. A malformed URL throws at once.
 * `timeoutMs` is how long to wait for a connection, and then for an answer.
 */
export function openPostgres(url: string, { timeoutMs = 10_000 } = {}) {
  const { query, queryFor, close } = openPool(url, timeoutMs);
  // An entry never changes, and no index leads to a deleted one, so what a search found need not be fetched again.
  const hits = new LRUCache<string, EntryRow>({
    maxSize: HIT_CHARACTERS,
    sizeCalculation: ({ data }) => data.length + 200,
  });
  return {
    /** A store that sees no other space's logs. It holds nothing of its own, so closing it does nothing. */
    space: (name: string) => createStore(spaceBackend(queryFor(name), name, hits)),
    /** Rejects with a `StoreError` unless the database can be used now. */
    ping: async () => void (await query(READ_FORMAT)),
    close,
  };
}

export type Postgres = ReturnType<typeof openPostgres>;

/** An array for each of these fields, as `unnest` takes them. */
const columns = <Row>(rows: Row[], ...names: (keyof Row)[]) => names.map((name) => rows.map((row) => row[name]));

/** Logs and postings are keyed by digests that include the space's name, so no key leads into another space. */
function spaceBackend(query: Query, name: string, hits: LRUCache<string, EntryRow>): Backend {
  const space = digest(name).slice(0, 32);
  const keyOf = (id: string) => digest(space + id).slice(0, 32);

  function postingKeys(index: string, keys: readonly string[]): bigint[] {
    const mask = BigInt(`0x${digest(space + index).slice(0, 16)}`);
    return keys.map((key) => BigInt.asIntN(64, BigInt(`0x${key}`) ^ mask));
  }

  const keyArray = (entry: NewRow) =>
    `{${entryKeys(entry).flatMap(([index, keys]) => postingKeys(index, [EVERY_ENTRY_KEY, ...keys]))}}`;

  const readRange = batched(async (ranges: { key: string; after: number; upTo: number }[]) => {
    type Row = (EntryRow | { version: null }) & { position: number; logVersion: number };
    const rows = await query<Row>(READ, columns(ranges, "key", "after", "upTo"));
    return ranges.map((_, i) => rows.filter(({ position }) => position === i + 1));
  });

  const newestByKey = batched(async (questions: { key: bigint; limit: number; before: number }[][]) => {
    const [row] = await query<{ lists: number[][] }>(
      NEWEST_BY_KEY,
      columns(questions.flat(), "key", "limit", "before"),
    );
    return questions.map((keys) => row?.lists.splice(0, keys.length) ?? []);
  });

  return {
    name: DATABASE_NAME,

    async append({ id, version, kind, status, summary, createdAt, updatedAt }, after, entries, rules) {
      const log = [keyOf(id), space, id, version, kind, status, summary, createdAt, updatedAt, after];
      const values = [...log, ...columns(entries, "version", "at", "data", "terms"), entries.map(keyArray), rules];
      const statement = { name: "chain_store_append", text: APPEND };
      const [result] = await query<{ appended: boolean; format: number }>(statement, values);
      if (result) checkFormat(result.format, DATABASE_NAME);
      return result?.appended === true;
    },

    async read(id, after, upTo) {
      const rows = await readRange({ key: keyOf(id), after, upTo });
      return rows[0] && { version: rows[0].logVersion, entries: rows.filter((row) => row.version !== null) };
    },

    info: async (id) => (await query<LogRow>(`${LOGS} WHERE key = $1`, [keyOf(id)]))[0],

    list: ({ kind, status, before, limit }) =>
      query(
        `${LOGS} WHERE space = $1 AND ($2::text IS NULL OR kind = $2) AND ($3::text IS NULL OR status = $3)
         AND (updated_at, seq) < ($4, $5) ORDER BY updated_at DESC, seq DESC LIMIT $6`,
        [space, kind, status, ...before, limit],
      ),

    async postings({ index, keys, within = [], before = END, limit }) {
      const wanted = postingKeys(index, keys);
      const [first, ...others] = within.map((group) => postingKeys(index, group));
      if (!first) return newestByKey(wanted.map((key) => ({ key, limit, before })));
      const values = [wanted, limit, first, ...others];
      return (await query<{ seqs: number[] }>(postingsSql(keys.length, first, others), values)).map((row) => row.seqs);
    },

    async entries(seqs) {
      const known = seqs.flatMap((seq) => hits.get(space + seq) ?? []);
      if (known.length === seqs.length) return known;
      const rows = await query<EntryRow>(ENTRIES, [seqs, space]);
      for (const row of rows) hits.set(space + row.seq, { ...row, terms: "{}" });
      return rows;
    },

    stale: async (kind, rules, before) =>
      (await query<StalePage>(STALE, [space, kind, rules, ...before]))[0] ?? { logs: [] },

    async rewrite(rules, rewrites) {
      for (const { logId, after, entries } of rewrites) {
        await query(REWRITE, [keyOf(logId), rules, after, ...columns(entries, "seq", "terms"), entries.map(keyArray)]);
      }
    },

    older: {
      logs: (kind, limit) =>
        query(`${LOGS} WHERE space = $1 AND kind = $2 AND format < ${FORMAT_VERSION} LIMIT $3`, [space, kind, limit]),
      async replace(replacements) {
        hits.clear();
        for (const { log, entries } of replacements) {
          const changes = [...columns(entries, "seq", "data", "terms"), entries.map(keyArray)];
          await query(REPLACE, [keyOf(log.id), log.version, log.status, log.summary, ...changes]);
        }
      },
    },

    delete: async (id) =>
      (await query("DELETE FROM chain_store_logs WHERE key = $1 RETURNING key", [keyOf(id)])).length > 0,
  };
}
