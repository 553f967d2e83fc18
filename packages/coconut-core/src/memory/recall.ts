import { createHash } from "node:crypto";
import type { ChainStore } from "@x/chain-store";
import { LRUCache } from "lru-cache";
import type { Reminder } from "../chain/events.js";
import { attemptsIn } from "../dead-ends/attempts.js";
import { proposalKeys } from "../dead-ends/keys.js";
import { bestMatches, proposalsIn, type Rarity, scoreOf, signsOf } from "../dead-ends/match.js";
import type { DeadEnd } from "../replies.js";
import { deadEndsIn, placeOf, wordsOf } from "./dead-end.js";
import { DEAD_END_INDEX, TEXT_INDEX, wholeText } from "./passage.js";
import { stillStanding } from "./standing.js";

/** Hits that are scored. With these, the recall bench loses no reminder among 5,000 look-alikes. */
const CANDIDATES = 12;
/** Reading hits is most of the cost, so it stops after this many in a row that are nowhere near. The bench loses nothing. */
const PATIENCE = 4;
/** Below this score, how rare its terms are cannot make a match of a pair, so they are not counted. */
const WORTH_WEIGHING = -4;
/** A term's weight falls by this with the logarithm of the thoughts that hold it. 0 to 1.2 were cross-validated. */
const RARITY_SLOPE = 0.3;
/** It falls no further after this many, or every word would be worn out in a large project. */
const WORN = 12;
const WORN_REMEMBERED = 10_000;

export const fingerprintOf = (deadEnd: DeadEnd): string =>
  createHash("sha256")
    .update(wholeText(wordsOf(deadEnd)))
    .digest("base64url")
    .slice(0, 11);

/** The best hits that nobody has retracted. However many look-alikes were, they do not crowd out a standing one. */
async function candidates(store: ChainStore, terms: string[], logId: string | undefined): Promise<DeadEnd[]> {
  for (let limit = CANDIDATES; ; limit *= 4) {
    const hits = await store.search({ index: DEAD_END_INDEX, terms, limit, logId });
    const standing = await stillStanding(store, hits);
    if (hits.length < limit || standing.length >= CANDIDATES) return deadEndsIn(standing.slice(0, CANDIDATES));
  }
}

/** For each store, terms that were found worn. In a large project most are, and counting them again is the main cost. */
const wornTerms = new WeakMap<ChainStore, LRUCache<string, true>>();

/** How rare the project's thoughts show some terms to be. */
async function rarityOf(store: ChainStore, wanted: string[]): Promise<Rarity> {
  const worn =
    wornTerms.get(store) ?? new LRUCache<string, true>({ maxSize: WORN_REMEMBERED, sizeCalculation: () => 1 });
  wornTerms.set(store, worn);
  const known = new Map(wanted.map((term) => [term, worn.get(term) ? WORN : 0]));
  const terms = wanted.filter((term) => !known.get(term));
  const counts = terms.length > 0 ? await store.frequencies({ index: TEXT_INDEX, terms, limit: WORN }) : [];
  for (const [at, term] of terms.entries()) {
    known.set(term, counts[at] ?? 0);
    if (counts[at] === WORN) worn.set(term, true);
  }
  return (term) => 1 / (1 + RARITY_SLOPE * Math.log(known.get(term) || 1));
}

/** Stores that have held one, and need not be asked again. */
const holdsDeadEnds = new WeakSet<ChainStore>();

/** The standing dead ends that a thought may repeat, each with the signs of every clause that touches it. */
export async function weighDeadEnds(store: ChainStore, thought: string, logId?: string) {
  // Most projects hold no dead end, and then the thought need not be read.
  if (!holdsDeadEnds.has(store) && (await store.indexed({ index: DEAD_END_INDEX, limit: 1 })).hits.length === 0)
    return [];
  holdsDeadEnds.add(store);
  const proposals = proposalsIn(thought);
  const near = [];
  let farInARow = 0;
  for (const deadEnd of await candidates(store, proposalKeys(proposals.map(({ step }) => step)), logId)) {
    const attempts = attemptsIn(deadEnd.thought, deadEnd.reason !== undefined);
    const pairs = proposals.flatMap((proposal) => attempts.map((attempt) => ({ attempt, ...proposal })));
    const close = pairs.filter((pair) => scoreOf(signsOf(pair, () => 1)) > WORTH_WEIGHING);
    if (close.length > 0) near.push({ deadEnd, close });
    farInARow = close.length > 0 ? 0 : farInARow + 1;
    if (farInARow === PATIENCE) break;
  }
  if (near.length === 0) return [];
  const words = near.flatMap(({ close }) => close.flatMap(({ attempt, step }) => [...attempt.terms, ...step.terms]));
  const rarity = await rarityOf(store, [...new Set(words.map(({ key }) => key))]);
  return near.map(({ deadEnd, close }) => ({ deadEnd, signs: close.flatMap((pair) => signsOf(pair, rarity) ?? []) }));
}

/** The standing dead ends that a thought is about to repeat, best first. With `logId`, those of one chain. */
export async function findDeadEnds(store: ChainStore, thought: string, logId?: string): Promise<DeadEnd[]> {
  return bestMatches(await weighDeadEnds(store, thought, logId)).map(({ deadEnd }) => deadEnd);
}

export const reminderOf = (deadEnd: DeadEnd): Reminder => ({
  chainId: deadEnd.chainId,
  id: placeOf(deadEnd.id)?.eventId ?? 0,
  thoughtNumber: deadEnd.thoughtNumber,
  fingerprint: fingerprintOf(deadEnd),
});
