// The one rule for what stands. A note is a dead end or a conclusion, and it stands unless the latest event that names
// it retracts it. Whoever has folded its chain asks `isRetracted`; whoever has only found it asks `stillStanding`.
import type { ChainStore, Hit } from "@x/chain-store";
import { clip } from "@x/similarity";
import { type ChainEvent, standingChangedBy } from "./events.js";
import type { Branch, Chain, Thought } from "./model.js";

/** What an agent reads where a reply has a fixed place for a thought, and that thought is a retracted note. */
export const RETRACTED = "(retracted)";
/** Its name is part of the stored format. */
export const RETRACTION_INDEX = "retractions";
export const GOAL_WIDTH = 120;
/** More retractions and restorations than the notes of one look-up will ever have had. */
const MAX_CHANGES = 10_000;

/** Where a note is stored: its chain, and its event's id. */
export type Place = Pick<Hit, "logId" | "version">;

/** It says where the note is stored, so it needs no index and is the same in every format. */
export const noteId = (chainId: string, eventId: number): string => `${chainId}-${eventId}`;

export function placeOf(id: string): Place | undefined {
  const [, logId, version] = /^([a-z]{12})-([1-9]\d{0,8})$/.exec(id) ?? [];
  return logId ? { logId, version: Number(version) } : undefined;
}

export const textToTell = (chain: Chain, { id, event }: Thought, width: number): string =>
  clip(chain.isRetracted(id) ? RETRACTED : event.text, width);

export const goalToTell = (chain: Chain, width = GOAL_WIDTH): string => textToTell(chain, chain.thoughtAt(1), width);

export const reasonToTell = (chain: Chain, { deadEndId, reason = "" }: Branch, width: number): string =>
  clip(chain.isRetracted(deadEndId) ? RETRACTED : reason, width);

export const quoteToTell = (chain: Chain, thought: Thought, width: number) => ({
  thoughtNumber: thought.event.number,
  thought: textToTell(chain, thought, width),
});

/** Part of the stored format. */
export const retractionKey = (chainId: string, eventId: number): string => `${chainId}${eventId}`;

/** The ids of those that are retracted, each with the entry that did it. One look-up serves for all. */
export async function retractedAmong(store: ChainStore, notes: Place[]): Promise<Map<string, Hit>> {
  const terms = notes.map(({ logId, version }) => retractionKey(logId, version));
  const changes = terms.length > 0 ? await store.search({ index: RETRACTION_INDEX, terms, limit: MAX_CHANGES }) : [];
  const retracted = new Map<string, Hit>();
  for (const change of changes.sort((a, b) => a.version - b.version)) {
    const event = change.data as ChainEvent;
    for (const id of standingChangedBy(event)) {
      if (event.type === "restore") retracted.delete(noteId(change.logId, id));
      else retracted.set(noteId(change.logId, id), change);
    }
  }
  return retracted;
}

export async function stillStanding<Note extends Place>(store: ChainStore, notes: Note[]): Promise<Note[]> {
  const retracted = await retractedAmong(store, notes);
  return notes.filter(({ logId, version }) => !retracted.has(noteId(logId, version)));
}
