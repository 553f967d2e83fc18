import { createHash } from "node:crypto";
import type { ChainStore } from "@x/chain-store";
import type { Reminder, ThoughtEvent } from "../chain/events.js";
import type { Chain } from "../chain/model.js";
import { CANDIDATE_LIMIT, proposalKeys, repeatsDeadEnd } from "../dead-ends/index.js";
import { type Found, passagesIn, stillStanding } from "./found.js";
import { DEAD_END_INDEX, wholeText } from "./indexes.js";

const MAX_REMINDERS = 3;

const fingerprintOf = (found: Found) => createHash("sha256").update(wholeText(found)).digest("base64url").slice(0, 11);

/** The dead ends that a thought is about to repeat, and that its chain has not been reminded of. Surest first. */
export async function findDeadEnds(
  store: ChainStore,
  chain: Chain,
  thought: ThoughtEvent,
  scope: "project" | "chain",
): Promise<Found[]> {
  const terms = thought.deadEnd ? [] : proposalKeys(thought.text);
  if (terms.length === 0) return [];
  const logId = scope === "chain" ? chain.id : undefined;
  const hits = await store.search({ index: DEAD_END_INDEX, terms, limit: CANDIDATE_LIMIT, logId });
  if (hits.length === 0) return [];

  const sureness = repeatsDeadEnd(thought.text);
  const matches = passagesIn(hits)
    .filter(({ chainId, id }) => !(chainId === chain.id && thought.retracts?.includes(id)))
    .map((found) => ({ ...found, sureness: sureness(wholeText(found)) }))
    .filter((found) => found.sureness > 0 && !chain.reminded.has(fingerprintOf(found)));

  const distinct = new Map<string, Found>();
  for (const found of (await stillStanding(store, matches)).sort((a, b) => b.sureness - a.sureness)) {
    if (!distinct.has(wholeText(found))) distinct.set(wholeText(found), found);
  }
  return [...distinct.values()].slice(0, MAX_REMINDERS);
}

export const reminderOf = (found: Found): Reminder => ({
  chainId: found.chainId,
  id: found.id,
  thoughtNumber: found.number,
  fingerprint: fingerprintOf(found),
});

/** For a retried thought. A dead end that has been forgotten since is left out. */
export async function rereadDeadEnds(store: ChainStore, reminders: Reminder[]): Promise<Found[]> {
  const hits = await Promise.all(
    reminders.map(async ({ chainId, id }) => {
      const entries = await store.read(chainId, { after: id - 1, upTo: id });
      return entries.map((entry) => ({ ...entry, logId: chainId }));
    }),
  );
  return passagesIn(hits.flat());
}
