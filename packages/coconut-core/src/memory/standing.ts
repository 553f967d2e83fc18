import type { ChainStore, Hit } from "@x/chain-store";
import { type ChainEvent, standingChangedBy } from "../chain/events.js";
import { deadEndId } from "../chain/model.js";
import { RETRACTION_INDEX } from "./passage.js";

/** More retractions and restorations than the dead ends of one look-up will ever have had. */
const MAX_CHANGES = 10_000;

/** Part of format 1. */
export const retractionKey = (chainId: string, eventId: number): string => `${chainId}${eventId}`;

/** The ids of those that are retracted, each with the event that did it. One look-up serves for all, and loads no chain. */
export async function retractedAmong(
  store: ChainStore,
  deadEnds: Pick<Hit, "logId" | "version">[],
): Promise<Map<string, number>> {
  const terms = deadEnds.map(({ logId, version }) => retractionKey(logId, version));
  const changes = await store.search({ index: RETRACTION_INDEX, terms, limit: MAX_CHANGES });
  const retracted = new Map<string, number>();
  for (const { logId, version, data } of changes.sort((a, b) => a.version - b.version)) {
    const event = data as ChainEvent;
    for (const id of standingChangedBy(event)) {
      if (event.type === "restore") retracted.delete(deadEndId(logId, id));
      else retracted.set(deadEndId(logId, id), version);
    }
  }
  return retracted;
}

export async function stillStanding(store: ChainStore, deadEnds: Hit[]): Promise<Hit[]> {
  const retracted = await retractedAmong(store, deadEnds);
  return deadEnds.filter(({ logId, version }) => !retracted.has(deadEndId(logId, version)));
}
