import type { Backend, PostingsQuery } from "./backend.js";

/** Postings read for all of a query's terms together: about 3 ms in SQLite at 100,000 entries. */
const POSTINGS_BUDGET = 16_000;
/** Postings read for one term. A term with more is "common". The floor still tells rare from common in a long query. */
const WINDOW = { min: 100, max: 2_000 };
/** How many of the rarest terms of each sort are intersected. The cost of an intersection grows with the store. */
const INTERSECTED = { rare: 32, common: 8 };

interface Term {
  key: string;
  /** The newest entries that hold the term: all of them, unless it is common. */
  newest: number[];
  /** Older ones that an intersection turned up. */
  older: Set<number>;
  isCommon: boolean;
  /** How many entries hold it; an estimate if it is common. */
  frequency: number;
}

/**
 * The `seq` of the best entries, by the summed inverse frequency of the terms that each holds.
 * Reading every posting of a common term would take time in proportion to the store. So only the newest are read,
 * and the database finds, by intersection, the older entries that could still win.
 */
export async function rank(backend: Backend, { index, keys, within = [], limit }: PostingsQuery): Promise<number[]> {
  /** For each wanted term, the entries that hold it and a term of each group. */
  const intersect = (wanted: Term[], groups: Term[][], most: number) =>
    backend.postings({ index, keys: keysOf(wanted), within: [...within, ...groups.map(keysOf)], limit: most });

  const window = Math.max(limit, WINDOW.min, Math.min(WINDOW.max, Math.floor(POSTINGS_BUDGET / keys.length)));
  const terms = rarestFirst(keys, await backend.postings({ index, keys, within, limit: window }), window);
  const rare = withinBudget(terms.filter((term) => !term.isCommon).slice(0, INTERSECTED.rare));
  const common = terms.filter((term) => term.isCommon).slice(0, INTERSECTED.common);

  if (rare.length > 0 && common.length > 0) {
    const besideRare = await intersect(common, [rare], WINDOW.max);
    for (const [i, term] of common.entries()) credit(term, besideRare[i]);
  }

  // Narrowing by one common term after another finds an entry that holds them all, however old it is.
  const held = common.slice(0, 1);
  for (const term of common.slice(1)) {
    const eachHeld = held.map((other) => [other]);
    const [seqs] = await intersect([term], eachHeld, limit);
    if (!seqs?.length) continue;
    held.push(term);
    for (const each of held) credit(each, seqs);
  }

  return best(terms, limit);
}

const keysOf = (terms: Term[]): string[] => terms.map((term) => term.key);

/** The first terms that together have no more postings than one full window. */
function withinBudget(terms: Term[]): Term[] {
  let postings = 0;
  return terms.filter((term) => {
    postings += term.frequency;
    return postings <= WINDOW.max;
  });
}

function credit({ newest, older }: Term, seqs: number[] = []): void {
  for (const seq of seqs) if (seq < (newest.at(-1) ?? 0)) older.add(seq);
}

function rarestFirst(keys: readonly string[], lists: number[][], window: number): Term[] {
  const lastSeq = lists.reduce((max, [seq = 0]) => Math.max(max, seq), 0);
  const terms = keys.map((key, i) => {
    const newest = lists[i] ?? [];
    const isCommon = newest.length === window;
    const shareRead = isCommon ? (lastSeq - (newest.at(-1) ?? 0) + 1) / lastSeq : 1;
    return { key, newest, older: new Set<number>(), isCommon, frequency: newest.length / shareRead };
  });
  return terms.filter((term) => term.frequency > 0).sort((a, b) => a.frequency - b.frequency);
}

function best(terms: Term[], limit: number): number[] {
  // Rarity is judged among the matches, so entries that have nothing to do with the query do not change the order.
  const matches = terms.reduce((sum, term) => sum + term.frequency, 0);
  const scores = new Map<number, number>();
  for (const { newest, older, frequency } of terms) {
    const weight = Math.log(1 + matches / frequency);
    for (const seq of [...newest, ...older]) scores.set(seq, (scores.get(seq) ?? 0) + weight);
  }
  // A typed array sorts several times faster, which leaves the comparator only the few that reach the cut-off.
  const cutOff = new Float64Array(scores.values()).sort().at(-limit) ?? 0;
  const contenders: { seq: number; score: number }[] = [];
  scores.forEach((score, seq) => {
    if (score >= cutOff) contenders.push({ seq, score });
  });
  contenders.sort((a, b) => b.score - a.score || b.seq - a.seq);
  return contenders.slice(0, limit).map(({ seq }) => seq);
}
