import type { ChainStore, Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { searchTerms, terms } from "@x/similarity";
import type { ChainEvent } from "../chain/events.js";
import { listedChain } from "../chain/label.js";
import { stillStanding } from "../chain/standing.js";
import { weightOf } from "../dead-ends/weight.js";
import { type DeadEnd, type Decision, deadEndsIn, decisionOf, wordsOf } from "./notes.js";
import { DEAD_END_INDEX, passageOf, TEXT_INDEX, wholeText } from "./passage.js";

/** Characters read of a prompt or a thought. Its subject comes first, and what was pasted after. */
const READ = 2000;
/** Of a long text's first terms, only the rarest are looked up: common ones cost most, and say least. */
const TERMS = { counted: 60, lookedUp: 10, countedUpTo: 100 };
const HITS = 30;
const CHAINS = 6;
const DEAD_ENDS_PER_CHAIN = 20;
/** Two shared words in texts of eight, or one in texts of two. See "related" in the recall bench. */
const LEAST_BEARING = 0.5;

type Note = DeadEnd | Decision;

const total = (found: Iterable<string>) => [...found].reduce((sum, term) => sum + weightOf(term), 0);

/** A heuristic score of how much a text bears on the query: the weight that they share, times its share of each. */
function bearingOn(query: string, wanted: Set<string>): (text: string) => number {
  const asked = total(new Set(terms(query)));
  return (text) => {
    const own = new Set(terms(text.slice(0, READ)));
    const shared = total([...own].filter((term) => wanted.has(term)));
    return shared && shared ** 2 / Math.sqrt(asked * total(own));
  };
}

async function rarest(store: ChainStore, terms: string[]): Promise<string[]> {
  if (terms.length <= TERMS.lookedUp) return terms;
  const counts = await store.frequencies({ index: TEXT_INDEX, terms, limit: TERMS.countedUpTo });
  return terms
    .map((term, at) => ({ term, count: counts[at] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.count - b.count)
    .slice(0, TERMS.lookedUp)
    .map(({ term }) => term);
}

/** The dead ends and decisions of the chains that a search for the text finds, those that bear on it most first. */
export async function relatedTo(store: ChainStore, text: string, { decisions = true } = {}): Promise<Note[]> {
  const query = (await maskSecrets(text.slice(0, 2 * READ))).slice(0, READ);
  const wanted = searchTerms(query).filter((term) => weightOf(term) >= 1);
  const bearing = bearingOn(query, new Set(wanted));
  const lookedUp = await rarest(store, wanted.slice(0, TERMS.counted));
  // In a large project, plain thoughts alone could fill the hits.
  const [thoughts = [], deadEnds = []] = await Promise.all(
    [TEXT_INDEX, DEAD_END_INDEX].map((index) => store.search({ index, terms: lookedUp, limit: HITS })),
  );

  const chains = new Map<string, number>();
  for (const { logId, data } of [...thoughts, ...deadEnds]) {
    const passage = passageOf(data as ChainEvent);
    const score = passage ? bearing(wholeText(passage)) : 0;
    if (score >= Math.max(LEAST_BEARING, chains.get(logId) ?? 0)) chains.set(logId, score);
  }

  const ranked = [...chains].sort((a, b) => b[1] - a[1]);
  const found: { item: Note; score: number }[] = [];
  let fruitful = 0;
  for (const [chainId, score] of ranked) {
    const items = await notesOf(store, chainId, deadEnds, decisions);
    const textOf = (item: Note) => ("conclusion" in item ? item.conclusion : wholeText(wordsOf(item)));
    found.push(...items.map((item) => ({ item, score: score + bearing(textOf(item)) })));
    if (items.length > 0 && ++fruitful === CHAINS) break;
  }
  return found.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** A chain's decision, its latest dead ends, and any older one among the hits. */
async function notesOf(store: ChainStore, logId: string, hits: Hit[], withDecision: boolean): Promise<Note[]> {
  const latest = (await store.indexed({ index: DEAD_END_INDEX, logId, limit: DEAD_ENDS_PER_CHAIN })).hits;
  const older = hits.filter((hit) => hit.logId === logId && hit.version < (latest.at(-1)?.version ?? 0));
  const deadEnds = deadEndsIn(await stillStanding(store, [...latest, ...older]));
  const chain = withDecision ? await listedChain(store, logId) : undefined;
  const decision = chain?.status === "concluded" && (await decisionOf(store, logId));
  return decision ? [decision, ...deadEnds] : deadEnds;
}
