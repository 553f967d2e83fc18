import type { ChainStore } from "@x/chain-store";
import {
  CANDIDATE_LIMIT,
  deadEndKeys,
  proposalKeys,
  repeatsDeadEnd,
} from "../../../packages/coconut-core/src/dead-ends/index.js";

/** The dead ends that a thought calls to mind. */
export type Recall = (thought: string) => Promise<string[]>;

/** Keys, search and matcher as the engine joins them, without the cost of storing each thought. */
export async function remember(store: ChainStore, deadEnds: string[]): Promise<Recall> {
  const entries = deadEnds.map((text) => ({ data: text, terms: { deadEnds: deadEndKeys(text) } }));
  await store.append("dead-ends", {
    expectedVersion: 0,
    entries,
    label: { kind: "bench", status: "open", summary: "" },
  });
  return async (thought) => {
    const terms = proposalKeys(thought);
    const hits = terms.length > 0 ? await store.search({ index: "deadEnds", terms, limit: CANDIDATE_LIMIT }) : [];
    if (hits.length === 0) return [];
    const sureness = repeatsDeadEnd(thought);
    return hits.map(({ data }) => String(data)).filter((text) => sureness(text) > 0);
  };
}
