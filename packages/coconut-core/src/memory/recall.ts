import { createHash } from "node:crypto";
import type { ChainStore } from "@x/chain-store";
import type { Reminder } from "../chain/events.js";
import { CANDIDATE_LIMIT, proposalKeys, repeatsDeadEnd } from "../dead-ends/index.js";
import type { DeadEnd } from "../replies.js";
import { placeOf, readDeadEnds, wordsOf } from "./dead-end.js";
import { DEAD_END_INDEX, wholeText } from "./passage.js";
import { stillStanding } from "./standing.js";

export const fingerprintOf = (deadEnd: DeadEnd): string =>
  createHash("sha256")
    .update(wholeText(wordsOf(deadEnd)))
    .digest("base64url")
    .slice(0, 11);

/** The standing dead ends that a thought is about to repeat, surest first. With `logId`, those of one chain. */
export async function findDeadEnds(store: ChainStore, thought: string, logId?: string): Promise<DeadEnd[]> {
  const terms = proposalKeys(thought);
  const hits = await store.search({ index: DEAD_END_INDEX, terms, limit: CANDIDATE_LIMIT, logId });
  const sureness = repeatsDeadEnd(thought);
  return (await readDeadEnds(store, await stillStanding(store, hits)))
    .map((deadEnd) => ({ deadEnd, sureness: sureness(wholeText(wordsOf(deadEnd))) }))
    .filter(({ sureness }) => sureness > 0)
    .sort((a, b) => b.sureness - a.sureness)
    .map(({ deadEnd }) => deadEnd);
}

export const reminderOf = (deadEnd: DeadEnd): Reminder => ({
  chainId: deadEnd.chainId,
  id: placeOf(deadEnd.id)?.eventId ?? 0,
  thoughtNumber: deadEnd.thoughtNumber,
  fingerprint: fingerprintOf(deadEnd),
});
