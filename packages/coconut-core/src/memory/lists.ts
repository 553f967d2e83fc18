import type { ChainStore, Hit } from "@x/chain-store";
import { maskSecrets } from "@x/chain-store/secrets";
import { type ChainEvent, standingChangedBy } from "../chain/events.js";
import { type ListedChain, listChains } from "../chain/label.js";
import { deadEndId } from "../chain/model.js";
import type { DeadEndPage, Decision, DecisionPage } from "../replies.js";
import { isoTime } from "../text.js";
import { deadEndsAt, lookBack, readDeadEnds } from "./dead-end.js";
import { DEAD_END_INDEX, RETRACTION_INDEX } from "./passage.js";
import { retractedAmong, stillStanding } from "./standing.js";

/** Entries asked for at once: their retractions are one look-up, which should stay small. */
const BATCH = 200;

interface Page {
  limit: number;
  cursor?: string;
}

/** Reads an index from its newest entry on, until `keep` has filled a page. */
async function pageOf<Item>(store: ChainStore, index: string, page: Page, keep: (hits: Hit[]) => Promise<Item[]>) {
  const items: Item[] = [];
  let { cursor } = page;
  do {
    const batch = await store.indexed({ index, limit: Math.min(BATCH, page.limit - items.length), cursor });
    items.push(...(await keep(batch.hits)));
    cursor = batch.cursor;
  } while (cursor && items.length < page.limit);
  return cursor ? { deadEnds: items, cursor } : { deadEnds: items };
}

export const listStanding = (store: ChainStore, page: Page): Promise<DeadEndPage> =>
  pageOf(store, DEAD_END_INDEX, page, async (hits) => readDeadEnds(store, await stillStanding(store, hits)));

/** The most recently retracted first. */
export const listRetracted = (store: ChainStore, page: Page): Promise<DeadEndPage> =>
  pageOf(store, RETRACTION_INDEX, page, async (hits) => {
    const changes = hits.flatMap(({ logId, version: by, data }) =>
      standingChangedBy(data as ChainEvent).map((version) => ({ logId, version, by })),
    );
    const retracted = await retractedAmong(store, changes);
    const inForce = changes.filter(({ logId, version, by }) => retracted.get(deadEndId(logId, version)) === by);
    return deadEndsAt(
      store,
      inForce.map(({ logId, version }) => ({ chainId: logId, eventId: version })),
    );
  });

/** A concluded chain's conclusion is the last thought that concludes, which is at or near its end. */
export async function decisionOf(store: ChainStore, chain: ListedChain): Promise<Decision | undefined> {
  const { chainId, goal, version } = chain;
  const entries = await lookBack(store, chainId, version, ({ concludes }) => concludes);
  for (const { version: thoughtId, at, data } of entries.toReversed()) {
    const event = data as ChainEvent;
    if (event.type !== "thought" || !event.concludes) continue;
    return { chainId, goal, conclusion: await maskSecrets(event.text), thoughtId, at: isoTime(at) };
  }
  return undefined;
}

export async function listDecisions(store: ChainStore, page: Page): Promise<DecisionPage> {
  const { chains, cursor } = await listChains(store, { ...page, status: "concluded" });
  const decisions = (await Promise.all(chains.map((chain) => decisionOf(store, chain)))).flatMap((one) => one ?? []);
  return cursor ? { decisions, cursor } : { decisions };
}
