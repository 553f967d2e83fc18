import type { ChainStore, Hit, SearchQuery } from "@x/chain-store";
import { stillStanding } from "../chain/standing.js";
import { attemptsIn } from "../dead-ends/attempts.js";
import type { Clause } from "../dead-ends/clauses.js";
import { proposalKeys } from "../dead-ends/keys.js";
import { bestMatches, type Proposal, proposalsIn, type Rarity, scoreOf, signsOf } from "../dead-ends/match.js";
import { type DeadEnd, deadEndsIn } from "./notes.js";
import { DEAD_END_INDEX, TEXT_INDEX } from "./passage.js";

/** Hits that are scored. With these, the recall bench loses no reminder among 5,000 look-alikes. */
const CANDIDATES = 12;
/** Reading hits is most of the cost, so it stops after this many in a row that are nowhere near. */
const PATIENCE = 6;
/** Pairs down to this score are near enough to fit the weights on. */
const WORTH_WEIGHING = -4;
/** Counting a pair's terms can add about 1 to its score, and a reminder needs 0.3. */
const WORTH_ASKING = -1.2;
/** A term's weight falls by this with the logarithm of the thoughts that hold it. 0 to 1.2 were cross-validated. */
const RARITY_SLOPE = 0.3;
/** It falls no further after this many, or every word would be worn out in a large project. */
const WORN = 12;

const withDeadEnds = new WeakSet<ChainStore>();

/** Once it does, the store is not asked again. */
async function holdsDeadEnd(store: ChainStore): Promise<boolean> {
  if (withDeadEnds.has(store)) return true;
  const { hits } = await store.indexed({ index: DEAD_END_INDEX, limit: 1 });
  if (hits.length > 0) withDeadEnds.add(store);
  return hits.length > 0;
}

/** How rare the project's thoughts show some terms to be. */
async function rarityOf(store: ChainStore, terms: string[]): Promise<Rarity> {
  const found = await store.frequencies({ index: TEXT_INDEX, terms, limit: WORN });
  const counts = new Map(terms.map((term, at) => [term, found[at]]));
  return (term) => 1 / (1 + RARITY_SLOPE * Math.log(counts.get(term) || 1));
}

/** One of a dead end's attempts, and a clause of the thought. */
type Pair = Proposal & { attempt: Clause };

function nearAmong(hits: Hit[], proposals: Proposal[], isNear: (pair: Pair) => boolean) {
  const near: { deadEnd: DeadEnd; pairs: Pair[] }[] = [];
  let farInARow = 0;
  for (const deadEnd of deadEndsIn(hits)) {
    const attempts = attemptsIn(deadEnd);
    const pairs = proposals.flatMap((proposal) => attempts.map((attempt) => ({ attempt, ...proposal }))).filter(isNear);
    if (pairs.length > 0) near.push({ deadEnd, pairs });
    farInARow = pairs.length > 0 ? 0 : farInARow + 1;
    if (farInARow === PATIENCE) break;
  }
  return near;
}

/** The best hits that nobody has retracted. However many look-alikes were, they do not crowd out a standing one. */
async function standingHits(store: ChainStore, search: SearchQuery, hits: Hit[]): Promise<Hit[]> {
  const standing = await stillStanding(store, hits);
  if (hits.length < search.limit || standing.length >= CANDIDATES) return standing.slice(0, CANDIDATES);
  const wider = { ...search, limit: search.limit * 4 };
  return standingHits(store, wider, await store.search(wider));
}

/**
 * The standing dead ends that a thought may repeat, each with the signs of every clause that touches it. Most thoughts
 * repeat none. So unless one scores above `least` before its terms are counted, the store is asked no further.
 */
export async function weighDeadEnds(store: ChainStore, thought: string, logId?: string, least = WORTH_WEIGHING) {
  // Most projects hold no dead end, and then the thought need not be read.
  if (!(await holdsDeadEnd(store))) return [];
  const proposals = proposalsIn(thought);
  const terms = proposalKeys(proposals.map(({ clause }) => clause));
  const search = { index: DEAD_END_INDEX, terms, limit: CANDIDATES, logId };

  const hits = await store.search(search);
  const isNear = (pair: Pair) => scoreOf(signsOf(pair, () => 1)) > least;
  let near = nearAmong(hits, proposals, isNear);
  if (near.length === 0) return [];

  const standing = await standingHits(store, search, hits);
  if (hits.some((hit) => !standing.includes(hit))) near = nearAmong(standing, proposals, isNear);
  const words = near.flatMap(({ pairs }) =>
    pairs.flatMap(({ attempt, clause }) => [...attempt.terms, ...clause.terms]),
  );
  const rarity = await rarityOf(store, [...new Set(words.map(({ key }) => key))]);
  return near.map(({ deadEnd, pairs }) => ({ deadEnd, signs: pairs.flatMap((pair) => signsOf(pair, rarity) ?? []) }));
}

/** The standing dead ends that a thought is about to repeat, best first. With `logId`, those of one chain. */
export async function findDeadEnds(store: ChainStore, thought: string, logId?: string): Promise<DeadEnd[]> {
  return bestMatches(await weighDeadEnds(store, thought, logId, WORTH_ASKING)).map(({ deadEnd }) => deadEnd);
}
