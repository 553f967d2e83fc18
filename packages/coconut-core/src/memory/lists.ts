import type { ChainStore, Hit } from "@x/chain-store";
import { type ChainEvent, standingChangedBy } from "../chain/events.js";
import { listChains } from "../chain/label.js";
import { noteId, type Place, RETRACTION_INDEX, retractedAmong, stillStanding } from "../chain/standing.js";
import { compact } from "../format.js";
import { deadEndsAt, deadEndsIn, decisionIn, decisionOf, readChain } from "./notes.js";
import { DEAD_END_INDEX } from "./passage.js";

/** Entries asked for at once: their retractions are one look-up, which should stay small. */
const BATCH = 200;

export interface Page {
  limit: number;
  cursor?: string;
  /** Lists the retracted notes, the most recently retracted first, in place of those that stand. */
  retracted?: boolean;
}

type Batches<Item> = (batch: Page) => Promise<{ found: (Item | undefined)[]; cursor?: string }>;

/** Reads one batch after another, until enough of them have given an item to fill the page. */
async function fill<Item>({ limit, cursor }: Page, read: Batches<Item>) {
  const items: Item[] = [];
  do {
    const batch = await read({ limit: Math.min(BATCH, limit - items.length), cursor });
    items.push(...batch.found.filter((item) => item !== undefined));
    cursor = batch.cursor;
  } while (cursor && items.length < limit);
  return { items, next: compact({ cursor }) };
}

/** The notes that are retracted now, the most recently retracted first. */
async function readRetracted(store: ChainStore, batch: Page): Promise<{ places: Place[]; cursor?: string }> {
  const { hits, cursor } = await store.indexed({ index: RETRACTION_INDEX, ...batch });
  const changesBy = ({ logId, version: by, data }: Hit) =>
    standingChangedBy(data as ChainEvent).map((version) => ({ logId, version, by }));
  const changes = hits.flatMap(changesBy);
  const retracted = await retractedAmong(store, changes);
  const places = changes.filter(({ logId, version, by }) => retracted.get(noteId(logId, version))?.version === by);
  return { places, cursor };
}

export async function listDeadEnds(store: ChainStore, page: Page) {
  const { items, next } = await fill(page, async (batch) => {
    if (page.retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await deadEndsAt(store, places), cursor };
    }
    const { hits, cursor } = await store.indexed({ index: DEAD_END_INDEX, ...batch });
    return { found: deadEndsIn(await stillStanding(store, hits)), cursor };
  });
  return { deadEnds: items, ...next };
}

export async function listDecisions(store: ChainStore, page: Page) {
  const decisionAt = async ({ logId, version }: Place) => decisionIn(await readChain(store, logId), version);
  const { items, next } = await fill(page, async (batch) => {
    if (page.retracted) {
      const { places, cursor } = await readRetracted(store, batch);
      return { found: await Promise.all(places.map(decisionAt)), cursor };
    }
    const { chains, cursor } = await listChains(store, { ...batch, status: "concluded" });
    return { found: await Promise.all(chains.map(({ chainId }) => decisionOf(store, chainId))), cursor };
  });
  return { decisions: items, ...next };
}
