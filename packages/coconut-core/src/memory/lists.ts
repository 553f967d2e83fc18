import type { ChainStore, Hit } from "@x/chain-store";
import { type ChainEvent, standingChangedBy } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { deadEndId } from "../chain/model.js";
import { RETRACTION_INDEX, retractedAmong, stillStanding } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { DeadEndPage, DecisionPage } from "../replies.js";
import { deadEndsAt, deadEndsIn, type Place } from "./dead-end.js";
import { decisionAt, decisionOf } from "./decisions.js";
import { DEAD_END_INDEX } from "./passage.js";

/** Entries asked for at once: their retractions are one look-up, which should stay small. */
const BATCH = 200;

interface Page {
  limit: number;
  cursor?: string;
}

/** Reads one batch after another, until enough of them have given an item to fill the page. */
async function fill<Item>(
  page: Page,
  read: (batch: Page) => Promise<{ found: (Item | undefined)[]; cursor?: string }>,
) {
  const items: Item[] = [];
  let { cursor } = page;
  do {
    const batch = await read({ limit: Math.min(BATCH, page.limit - items.length), cursor });
    items.push(...batch.found.filter((item) => item !== undefined));
    cursor = batch.cursor;
  } while (cursor && items.length < page.limit);
  return { items, next: compact({ cursor }) };
}

/** The notes that are retracted now, the most recently retracted first. */
async function readRetracted(store: ChainStore, batch: Page): Promise<{ places: Place[]; cursor?: string }> {
  const { hits, cursor } = await store.indexed({ index: RETRACTION_INDEX, ...batch });
  const changesBy = ({ logId, version: by, data }: Hit) =>
    standingChangedBy(data as ChainEvent).map((version) => ({ logId, version, by }));
  const changes = hits.flatMap(changesBy);
  const retracted = await retractedAmong(store, changes);
  const inForce = changes.filter(({ logId, version, by }) => retracted.get(deadEndId(logId, version))?.version === by);
  return { places: inForce.map(({ logId, version }) => ({ chainId: logId, eventId: version })), cursor };
}

export async function listDeadEnds(store: ChainStore, page: Page, retracted = false): Promise<DeadEndPage> {
  const { items, next } = await fill(page, async (batch) => {
    if (retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await deadEndsAt(store, places), cursor };
    }
    const { hits, cursor } = await store.indexed({ index: DEAD_END_INDEX, ...batch });
    return { found: deadEndsIn(await stillStanding(store, hits)), cursor };
  });
  return { deadEnds: items, ...next };
}

export async function listDecisions(store: ChainStore, page: Page, retracted = false): Promise<DecisionPage> {
  const { items, next } = await fill(page, async (batch) => {
    if (retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await Promise.all(places.map((place) => decisionAt(store, place))), cursor };
    }
    const { chains, cursor } = await listChains(store, { ...batch, status: "concluded" });
    return { found: await Promise.all(chains.map((chain) => decisionOf(store, chain))), cursor };
  });
  return { decisions: items, ...next };
}
