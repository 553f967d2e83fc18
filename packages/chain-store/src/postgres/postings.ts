/** Up to this many keys each walk the candidates, and stop early. More would take keys × candidates steps. */
const MAX_WALKS = 8;

/** The newest entries under each key of $1, as many as $2 has for that key. */
export const NEWEST_BY_KEY = {
  name: "chain_store_newest_by_key",
  text: `SELECT json_agg(ARRAY(
      SELECT seq FROM chain_store_postings WHERE key = wanted.key ORDER BY seq DESC LIMIT wanted.most
    ) ORDER BY position) AS lists
    FROM unnest((SELECT $1::bigint[]), (SELECT $2::bigint[])) WITH ORDINALITY AS wanted (key, most, position)`,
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
