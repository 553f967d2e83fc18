import type { ChainStore, Hit, SearchQuery } from "@x/chain-store";
import { LRUCache } from "lru-cache";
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
/** Counting a pair's other terms can add about 1 to its score, and a reminder needs 0.3. */
const WORTH_ASKING = -1.2;
/** A term's weight falls by this with the logarithm of the thoughts that hold it. 0 to 1.2 were cross-validated. */
const RARITY_SLOPE = 0.3;
/** It falls no further after this many, or every word would be worn out in a large project. */
const WORN = 12;
const WORN_REMEMBERED = 10_000;

/** Terms that were found worn. In a large project most are, and counting them again is the main cost. */
type Worn = LRUCache<string, true>;
const wornTerms = new WeakMap<ChainStore, Worn>();

/** None until the store holds a dead end. After that, it is not asked again. */
async function wornIn(store: ChainStore): Promise<Worn | undefined> {
  if (!wornTerms.has(store) && (await store.indexed({ index: DEAD_END_INDEX, limit: 1 })).hits.length > 0) {
    wornTerms.set(store, new LRUCache({ maxSize: WORN_REMEMBERED, sizeCalculation: () => 1 }));
  }
  return wornTerms.get(store);
}

const rarityAt = (count: number) => 1 / (1 + RARITY_SLOPE * Math.log(count || 1));

/** How rare the project's thoughts show some terms to be. */
async function rarityOf(store: ChainStore, worn: Worn, wanted: string[]): Promise<Rarity> {
  const known = new Map(wanted.map((term) => [term, worn.get(term) ? WORN : 0]));
  const terms = wanted.filter((term) => !known.get(term));
  const counts = await store.frequencies({ index: TEXT_INDEX, terms, limit: WORN });
  for (const [at, term] of terms.entries()) {
    known.set(term, counts[at] ?? 0);
    if (counts[at] === WORN) worn.set(term, true);
  }
  return (term) => rarityAt(known.get(term) ?? 0);
}

/** One of a dead end's attempts, and a clause of the thought. */
type Pair = Proposal & { attempt: Clause };

function nearAmong(hits: Hit[], proposals: Proposal[], isNear: (pair: Pair) => boolean) {
  const near: { deadEnd: DeadEnd; pairs: Pair[] }[] = [];
  let farInARow = 0;
  for (const hit of hits) {
    const [deadEnd] = deadEndsIn([hit]);
    const attempts = deadEnd ? attemptsIn(deadEnd.thought, deadEnd.reason !== undefined) : [];
    const pairs = proposals.flatMap((proposal) => attempts.map((attempt) => ({ attempt, ...proposal }))).filter(isNear);
    if (deadEnd && pairs.length > 0) near.push({ deadEnd, pairs });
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
 * repeat none. So unless one scores above `least` by what is known already, the store is asked no further.
 */
export async function weighDeadEnds(store: ChainStore, thought: string, logId?: string, least = WORTH_WEIGHING) {
  const worn = await wornIn(store);
  // Most projects hold no dead end, and then the thought need not be read.
  if (!worn) return [];
  const proposals = proposalsIn(thought);
  const terms = proposalKeys(proposals.map(({ clause }) => clause));
  const search = { index: DEAD_END_INDEX, terms, limit: CANDIDATES, logId };
  const knownRarity: Rarity = (term) => (worn.has(term) ? rarityAt(WORN) : 1);

  const hits = await store.search(search);
  const isNear = (pair: Pair) => scoreOf(signsOf(pair, knownRarity)) > least;
  let near = nearAmong(hits, proposals, isNear);
  if (near.length === 0) return [];

  const standing = await standingHits(store, search, hits);
  if (hits.some((hit) => !standing.includes(hit))) near = nearAmong(standing, proposals, isNear);
  const words = near.flatMap(({ pairs }) =>
    pairs.flatMap(({ attempt, clause }) => [...attempt.terms, ...clause.terms]),
  );
  const rarity = await rarityOf(store, worn, [...new Set(words.map(({ key }) => key))]);
  return near.map(({ deadEnd, pairs }) => ({ deadEnd, signs: pairs.flatMap((pair) => signsOf(pair, rarity) ?? []) }));
}

/** The standing dead ends that a thought is about to repeat, best first. With `logId`, those of one chain. */
export async function findDeadEnds(store: ChainStore, thought: string, logId?: string): Promise<DeadEnd[]> {
  return bestMatches(await weighDeadEnds(store, thought, logId, WORTH_ASKING)).map(({ deadEnd }) => deadEnd);
}
