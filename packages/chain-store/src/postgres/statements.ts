import { FORMAT_VERSION, LOGS_A_PAGE } from "../backend.js";
import { READ_FORMAT } from "./schema.js";

export const LOGS = `SELECT id, version, kind, status, summary, created_at AS "createdAt", updated_at AS "updatedAt", seq
  FROM chain_store_logs`;
const ENTRY = `l.id AS "logId", e.seq, e.version, e.at, e.data, e.terms`;

export const ENTRIES = `SELECT ${ENTRY} FROM chain_store_entries e JOIN chain_store_logs l ON l.key = e.log
  WHERE e.seq = ANY ($1) AND l.space = $2`;

/** Whichever of `created` and `grown` applies takes the log's row lock, so of two racing appends one finds no row. */
export const APPEND = `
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
export const READ = {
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

/** What a newer release has taken over is not this one's to rebuild. */
export const STALE = `
  WITH page AS (
    SELECT id, version, updated_at, seq, coalesce((
      SELECT CASE WHEN rules > $3 THEN l.version WHEN rules = $3 THEN i.version END
      FROM chain_store_indexed i WHERE log = key), 0) AS indexed
    FROM chain_store_logs l
    WHERE space = $1 AND kind = $2 AND (updated_at, seq) < ($4, $5) AND (${READ_FORMAT}) = ${FORMAT_VERSION}
    ORDER BY updated_at DESC, seq DESC LIMIT ${LOGS_A_PAGE}
  ) SELECT
    to_json(ARRAY(SELECT page FROM page WHERE indexed < version ORDER BY updated_at DESC, seq DESC)) AS logs,
    (SELECT json_build_array(updated_at, seq) FROM page ORDER BY updated_at DESC, seq DESC OFFSET ${LOGS_A_PAGE - 1}) AS next`;

/** The lock on the log keeps a deletion out, and the one on its progress makes two rebuilds take turns. */
export const REWRITE = `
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

export const REPLACE = `
  WITH claimed AS (
    UPDATE chain_store_logs SET format = ${FORMAT_VERSION}, status = $3, summary = $4
    WHERE key = $1 AND version = $2 AND format < ${FORMAT_VERSION} RETURNING key
  )
  UPDATE chain_store_entries e SET data = new.data, terms = new.terms, keys = new.keys::bigint[]
  FROM unnest($5::bigint[], $6::text[], $7::text[], $8::text[]) AS new (seq, data, terms, keys)
  WHERE e.seq = new.seq AND e.log = (TABLE claimed)`;

/** Up to this many keys each walk the candidates, and stop early. More would take keys × candidates steps. */
const MAX_WALKS = 8;

/** The newest entries under each key of $1, as many as $2 has for that key, and before its `seq` in $3. */
export const NEWEST_BY_KEY = {
  name: "chain_store_newest_by_key",
  text: `SELECT json_agg(ARRAY(
      SELECT seq FROM chain_store_postings WHERE key = wanted.key AND seq < before ORDER BY seq DESC LIMIT wanted.most
    ) ORDER BY position) AS lists
    FROM unnest((SELECT $1::bigint[]), (SELECT $2::bigint[]), (SELECT $3::bigint[]))
      WITH ORDINALITY AS wanted (key, most, before, position)`,
};

/**
 * The query for `Backend.postings` within groups, given $1 the keys, $2 the limit, and the groups from $3 on.
 * It leaves the planner no choice, because that cannot know how common a key is: its joins took 400 ms where this
 * takes 2 ms. The first group's entries are walked newest first, only as far as needed, and checked by their own keys.
 * A limit that it cannot see, even a null one, makes it read the index in order instead of sorting.
 */
export function postingsSql(keyCount: number, first: bigint[], others: bigint[][]): string {
  const wanted = "unnest($1::bigint[]) WITH ORDINALITY AS wanted (key, position)";
  const forEachKey = (seqs: string) =>
    `SELECT to_json(ARRAY(${seqs} LIMIT (SELECT $2::bigint))) AS seqs FROM ${wanted} ORDER BY position`;

  const inOthers = others.map((_, i) => `AND keys && $${i + 4}::bigint[]`).join(" ");
  const candidates = `
    WITH candidates AS MATERIALIZED (
      SELECT seq, (SELECT keys FROM chain_store_entries e WHERE e.seq = p.seq) FROM (
        SELECT DISTINCT seq FROM chain_store_postings
        WHERE key = ${first.length === 1 ? "($3::bigint[])[1]" : "ANY ($3::bigint[])"}
        ORDER BY seq DESC LIMIT (SELECT NULL::bigint)
      ) AS p
    )`;
  if (keyCount <= MAX_WALKS) {
    return `${candidates} ${forEachKey(`SELECT seq FROM candidates WHERE wanted.key = ANY (keys) ${inOthers}`)}`;
  }
  // One pass over the candidates' keys. A full join cannot be planned as a nested loop.
  return `${candidates}, found AS (
      SELECT key, (array_agg(seq ORDER BY seq DESC))[1:least($2::bigint, 2147483647)] AS seqs
      FROM candidates, unnest(keys) AS key WHERE key = ANY ($1::bigint[]) ${inOthers} GROUP BY key
    ) SELECT to_json(coalesce(seqs, '{}')) AS seqs FROM ${wanted} FULL JOIN found USING (key) ORDER BY position`;
}
