import type { ChainStore, Hit } from "@x/chain-store";
import type { ChainEvent, ThoughtEvent } from "../chain/events.js";
import type { Recalled } from "../replies.js";
import { clip, isoDate } from "../text.js";
import { type Passage, passageOf, RETRACTION_INDEX, retractionKey } from "./indexes.js";

const QUOTE_WIDTH = 240;

/** A passage, and where it is stored. */
export interface Found extends Passage {
  chainId: string;
  id: number;
  at: number;
}

export function passagesIn(hits: Hit[]): Found[] {
  return hits.flatMap(({ logId, version, at, data }) => {
    const passage = passageOf(data as ChainEvent);
    return passage ? [{ ...passage, chainId: logId, id: version, at }] : [];
  });
}

/** Those of the dead ends that nobody has retracted. One lookup serves for all, and no chain is loaded. */
export async function stillStanding<DeadEnd extends Found>(store: ChainStore, deadEnds: DeadEnd[]): Promise<DeadEnd[]> {
  if (deadEnds.length === 0) return [];
  const terms = deadEnds.map(({ chainId, id }) => retractionKey(chainId, id));
  const hits = await store.search({ index: RETRACTION_INDEX, terms, limit: terms.length });
  const retracted = new Set(
    hits.flatMap(({ logId, data }) => (data as ThoughtEvent).retracts?.map((id) => retractionKey(logId, id)) ?? []),
  );
  return deadEnds.filter(({ chainId, id }) => !retracted.has(retractionKey(chainId, id)));
}

export function quoteFound({ chainId, number, text, outcome, at }: Found): Recalled {
  const ending = outcome ? ` — ${clip(outcome, QUOTE_WIDTH / 2)}` : "";
  return {
    chainId,
    thoughtNumber: number,
    thought: clip(text, QUOTE_WIDTH - ending.length) + ending,
    date: isoDate(at),
  };
}
