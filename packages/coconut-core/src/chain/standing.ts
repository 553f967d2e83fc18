// The one rule for what stands. A note is a dead end or a conclusion, and it stands unless the latest event that names
// it retracts it. Whoever has folded its chain asks `standingIn`; whoever has only found it asks `stillStanding`.
import type { ChainStore, Hit } from "@x/chain-store";
import { clip } from "@x/similarity";
import type { Quote } from "../replies.js";
import { type ChainEvent, standingChangedBy } from "./events.js";
import { type Branch, type Chain, deadEndId, decides, decidingThought, type Thought, thoughtAt } from "./model.js";

/** What an agent reads where a reply has a fixed place for a thought, and that thought is a retracted note. */
export const RETRACTED = "(retracted)";
/** Its name is part of the stored format. */
export const RETRACTION_INDEX = "retractions";
export const GOAL_WIDTH = 120;
/** More retractions and restorations than the notes of one look-up will ever have had. */
const MAX_CHANGES = 10_000;

type Stored = Pick<Hit, "logId" | "version">;

/** At most one mark. Revising a dead end retracts it, so a dead end is never called superseded. */
export function standingIn(chain: Chain, eventId = 0): { retracted?: true; superseded?: true } {
  if (chain.retracted.has(eventId)) return { retracted: true };
  const thought = chain.thoughts.get(eventId);
  if (!thought || thought.event.deadEnd) return {};
  const isOverruled = decides(thought) && eventId < (decidingThought(chain)?.id ?? 0);
  return thought.revisedBy || isOverruled ? { superseded: true } : {};
}

export const textToTell = (chain: Chain, { id, event }: Thought): string =>
  standingIn(chain, id).retracted ? RETRACTED : event.text;

export const goalToTell = (chain: Chain, width = GOAL_WIDTH): string =>
  clip(textToTell(chain, thoughtAt(chain, 1)), width);

export const reasonToTell = (chain: Chain, branch: Branch): string | undefined =>
  standingIn(chain, branch.deadEndId).retracted ? RETRACTED : branch.reason;

export const quoteToTell = (chain: Chain, thought: Thought, width: number): Quote => ({
  thoughtNumber: thought.event.number,
  thought: clip(textToTell(chain, thought), width),
});

/** Part of the stored format. */
export const retractionKey = (chainId: string, eventId: number): string => `${chainId}${eventId}`;

/** The ids of those that are retracted, each with the entry that did it. One look-up serves for all. */
export async function retractedAmong(store: ChainStore, notes: Stored[]): Promise<Map<string, Hit>> {
  const terms = notes.map(({ logId, version }) => retractionKey(logId, version));
  const changes = terms.length > 0 ? await store.search({ index: RETRACTION_INDEX, terms, limit: MAX_CHANGES }) : [];
  const retracted = new Map<string, Hit>();
  for (const change of changes.sort((a, b) => a.version - b.version)) {
    const event = change.data as ChainEvent;
    for (const id of standingChangedBy(event)) {
      if (event.type === "restore") retracted.delete(deadEndId(change.logId, id));
      else retracted.set(deadEndId(change.logId, id), change);
    }
  }
  return retracted;
}

export async function stillStanding<Note extends Stored>(store: ChainStore, notes: Note[]): Promise<Note[]> {
  const retracted = await retractedAmong(store, notes);
  return notes.filter(({ logId, version }) => !retracted.has(deadEndId(logId, version)));
}
