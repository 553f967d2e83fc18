import type { LRUCache } from "lru-cache";
import type { Backend, EntryRow, HitRow, LogRow, StalePage } from "../backend.js";
import { checkFormat, FORMAT_VERSION } from "../format.js";
import { digest, EVERY_ENTRY_KEY, entryKeys } from "../keys.js";
import { batched } from "./batch.js";
import { DATABASE_NAME, type Query } from "./pool.js";
import { NEWEST_BY_KEY, postingsSql } from "./postings.js";
import { READ_FORMAT } from "./schema.js";

const LOG = `id, version, kind, status, summary, created_at AS "createdAt", updated_at AS "updatedAt", seq`;
const ENTRY = `l.id AS "logId", e.seq, e.version, e.at, e.data, e.terms`;

/** Whichever of `created` and `grown` applies takes the log's row lock, so of two racing appends one finds no row. */
const APPEND = `
  WITH numbered AS (
    SELECT nextval('chain_store_seq') AS seq, *
    FROM unnest($11::bigint[], $12::bigint[], $13::text[], $14::text[], $15::text[]) AS e (version, at, data, terms, keys)
  ), last AS (
    SELECT max(seq) AS seq FROM numbered HAVING (${READ_FORMAT}) = ${FORMAT_VERSION}
  ), created AS (
    INSERT INTO chain_store_logs SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, seq, ${FORMAT_VERSION}
    FROM last WHERE $10::bigint = 0 ON CONFLICT DO NOTHING RETURNING key
  ), grown AS (
    UPDATE chain_store_logs SET version = $4, kind = $5, status = $6, summary = $7, updated_at = $9, seq = last.seq
    FROM last WHERE key = $1 AND version = $10 RETURNING key
  ), added AS (
    INSERT INTO chain_store_entries SELECT seq, key, version, at, data, terms, keys::bigint[]
    FROM numbered, (TABLE created UNION ALL TABLE grown) AS log RETURNING seq
  ), started AS (
    INSERT INTO chain_store_indexed SELECT key, $16, $4 FROM created WHERE $16::bigint IS NOT NULL
  ), kept_up AS (
    UPDATE chain_store_indexed SET version = $4 WHERE log = (TABLE grown) AND rules = $16 AND version = $10
  )
  SELECT EXISTS (TABLE added) AS appended, (${READ_FORMAT}) AS format`;

/**
 * A row for each range's entry, or one with none. `OFFSET 0` keeps the planner to one index look-up a range, and the
 * subqueries hide how many ranges there are, which would have it plan anew each time.
 */
const READ = {
  name: "chain_store_read",
  text: `
    SELECT position, found.*
    FROM unnest((SELECT $1::uuid[]), (SELECT $2::bigint[]), (SELECT $3::bigint[]))
      WITH ORDINALITY AS wanted (key, after, up_to, position),
    LATERAL (
      SELECT l.version AS "logVersion", ${ENTRY} FROM chain_store_logs l
      LEFT JOIN chain_store_entries e ON e.log = wanted.key AND e.version > after AND e.version <= up_to
      WHERE l.key = wanted.key OFFSET 0
    ) AS found ORDER BY position, version`,
};

type ReadRow = (HitRow | { version: null }) & { position: number; logVersion: number };

const STALE = `
  WITH page AS MATERIALIZED (
    SELECT key, id, version, updated_at, seq FROM chain_store_logs
    WHERE space = $1 AND kind = $2 AND (updated_at, seq) < ($4, $5) AND (${READ_FORMAT}) = ${FORMAT_VERSION}
    ORDER BY updated_at DESC, seq DESC LIMIT $6
  ), progress AS (
    SELECT *, coalesce((
      SELECT CASE WHEN rules > $3 THEN page.version WHEN rules = $3 THEN i.version END
      FROM chain_store_indexed i WHERE log = page.key), 0) AS indexed
    FROM page
  )
  SELECT
    to_json(ARRAY(SELECT json_build_object('id', id, 'version', version, 'indexed', indexed)
      FROM progress WHERE indexed < version ORDER BY updated_at DESC, seq DESC)) AS logs,
    (SELECT json_build_array(updated_at, seq) FROM page ORDER BY updated_at DESC, seq DESC OFFSET $6 - 1) AS next`;

/** The lock on the log keeps a deletion out, and the one on its progress makes two rebuilds take turns. */
const REWRITE = `
  WITH log AS (
    SELECT key FROM chain_store_logs
    WHERE key = $1 AND (${READ_FORMAT}) = ${FORMAT_VERSION}
      AND EXISTS (SELECT FROM chain_store_entries WHERE seq = ($4::bigint[])[1])
      AND $3 <= coalesce((SELECT version FROM chain_store_indexed WHERE log = $1 AND rules = $2), 0)
    FOR KEY SHARE
  ), claimed AS (
    INSERT INTO chain_store_indexed AS i SELECT key, $2, $3 + cardinality($4) FROM log
    ON CONFLICT (log) DO UPDATE SET rules = $2, version = excluded.version
    WHERE (i.rules, i.version) < ($2, excluded.version) RETURNING log
  )
  UPDATE chain_store_entries e SET terms = new.terms, keys = new.keys::bigint[]
  FROM unnest($4, $5::text[], $6::text[]) AS new (seq, terms, keys)
  WHERE e.seq = ANY ($4) AND e.seq = new.seq AND EXISTS (TABLE claimed)
    AND (e.terms, e.keys) <> (new.terms, new.keys::bigint[])`;

const REPLACE = `
  WITH claimed AS (
    UPDATE chain_store_logs SET format = ${FORMAT_VERSION}, status = $3, summary = $4
    WHERE key = $1 AND version = $2 AND format < ${FORMAT_VERSION} RETURNING key
  )
  UPDATE chain_store_entries e SET data = new.data, terms = new.terms, keys = new.keys::bigint[]
  FROM unnest($5::bigint[], $6::text[], $7::text[], $8::text[]) AS new (seq, data, terms, keys)
  WHERE e.seq = new.seq AND e.log = (TABLE claimed)`;

/** Logs and postings are keyed by digests that include the space's name, so no key leads into another space. */
export function spaceBackend(query: Query, name: string, hits: LRUCache<string, HitRow>): Backend {
  const space = digest(name).slice(0, 32);
  const keyOf = (id: string) => digest(space + id).slice(0, 32);

  const masks = new Map<string, bigint>();

  function postingKeys(index: string, keys: readonly string[]): bigint[] {
    const mask = masks.get(index) ?? BigInt(`0x${digest(space + index).slice(0, 16)}`);
    masks.set(index, mask);
    return keys.map((key) => BigInt.asIntN(64, BigInt(`0x${key}`) ^ mask));
  }

  const keyArray = ({ logId, terms }: Pick<EntryRow, "logId" | "terms">) =>
    `{${entryKeys({ logId, terms }).flatMap(([index, keys]) => postingKeys(index, [EVERY_ENTRY_KEY, ...keys]))}}`;

  const readRange = batched(async (ranges: { key: string; after: number; upTo: number }[]) => {
    const columns = (["key", "after", "upTo"] as const).map((column) => ranges.map((range) => range[column]));
    const rows = await query<ReadRow>(READ, columns);
    return ranges.map((_, i) => rows.filter(({ position }) => position === i + 1));
  });

  const newestByKey = batched(async (questions: { keys: bigint[]; limit: number }[]) => {
    const [row] = await query<{ lists: number[][] | null }>(NEWEST_BY_KEY, [
      questions.flatMap(({ keys }) => keys),
      questions.flatMap(({ keys, limit }) => keys.map(() => limit)),
    ]);
    return questions.map(({ keys }) => row?.lists?.splice(0, keys.length) ?? []);
  });

  return {
    name: DATABASE_NAME,

    older: {
      logs: (kind, limit) =>
        query(
          `SELECT ${LOG} FROM chain_store_logs WHERE space = $1 AND kind = $2 AND format < ${FORMAT_VERSION} LIMIT $3`,
          [space, kind, limit],
        ),
      async replace(replacements) {
        hits.clear();
        for (const { log, entries } of replacements) {
          await query(REPLACE, [
            ...[keyOf(log.id), log.version, log.status, log.summary],
            ...(["seq", "data", "terms"] as const).map((column) => entries.map((entry) => entry[column])),
            entries.map(keyArray),
          ]);
        }
      },
    },

    async append({ id, version, kind, status, summary, createdAt, updatedAt }, entries, rules) {
      const [result] = await query<{ appended: boolean; format: number }>(
        { name: "chain_store_append", text: APPEND },
        [
          ...[keyOf(id), space, id, version, kind, status, summary, createdAt, updatedAt, version - entries.length],
          ...(["version", "at", "data", "terms"] as const).map((column) => entries.map((entry) => entry[column])),
          entries.map(keyArray),
          rules,
        ],
      );
      if (result) checkFormat(result.format, DATABASE_NAME);
      return result?.appended === true;
    },

    async read(id, after, upTo) {
      const rows = await readRange({ key: keyOf(id), after, upTo });
      return { version: rows[0]?.logVersion ?? 0, entries: rows.filter((row) => row.version !== null) };
    },

    info: async (id) => (await query<LogRow>(`SELECT ${LOG} FROM chain_store_logs WHERE key = $1`, [keyOf(id)]))[0],

    list: ({ kind, status, before, limit }) =>
      query(
        `SELECT ${LOG} FROM chain_store_logs
         WHERE space = $1 AND ($2::text IS NULL OR kind = $2) AND ($3::text IS NULL OR status = $3)
           AND (updated_at, seq) < ($4, $5)
         ORDER BY updated_at DESC, seq DESC LIMIT $6`,
        [space, kind, status, ...before, limit],
      ),

    async postings({ index, keys, within, limit }) {
      const [first, ...others] = within.map((group) => postingKeys(index, group));
      if (!first) return newestByKey({ keys: postingKeys(index, keys), limit });
      const rows = await query<{ seqs: number[] }>(postingsSql(keys.length, first, others), [
        postingKeys(index, keys),
        limit,
        first,
        ...others,
      ]);
      return rows.map((row) => row.seqs);
    },

    async newest(index, before, limit, key = EVERY_ENTRY_KEY) {
      const rows = await query<{ seq: number }>(
        "SELECT seq FROM chain_store_postings WHERE key = $1 AND seq < $2 ORDER BY seq DESC LIMIT (SELECT $3::bigint)",
        [...postingKeys(index, [key]), before, limit],
      );
      return rows.map((row) => row.seq);
    },

    async stale({ kind, rules, before, limit }) {
      const [page] = await query<StalePage>(STALE, [space, kind, rules, ...before, limit]);
      return page ?? { logs: [], next: null };
    },

    async rewrite(rules, rewrites) {
      for (const { logId, after, entries } of rewrites) {
        await query(REWRITE, [
          ...[keyOf(logId), rules, after],
          entries.map((entry) => entry.seq),
          entries.map((entry) => entry.newTerms),
          entries.map((entry) => keyArray({ logId, terms: entry.newTerms })),
        ]);
      }
    },

    async entries(seqs) {
      const known = seqs.flatMap((seq) => hits.get(space + seq) ?? []);
      if (known.length === seqs.length) return known;
      const rows = await query<HitRow>(
        `SELECT ${ENTRY} FROM chain_store_entries e JOIN chain_store_logs l ON l.key = e.log
         WHERE e.seq = ANY ($1) AND l.space = $2`,
        [seqs, space],
      );
      for (const row of rows) hits.set(space + row.seq, { ...row, terms: "{}" });
      return rows;
    },

    delete: async (id) =>
      (await query("DELETE FROM chain_store_logs WHERE key = $1 RETURNING key", [keyOf(id)])).length > 0,

    close() {},
  };
}
