import type { ThoughtEvent } from "../chain/events.js";
import type { Chain } from "../chain/model.js";
import { stillStanding } from "../chain/standing.js";
import type { Engine } from "../engine.js";
import type { DeadEnd } from "../replies.js";
import type { ThoughtInput } from "../schema.js";
import { copyKey, deadEndsAt } from "./dead-end.js";
import { findDeadEnds, fingerprintOf } from "./recall.js";
import { relatedTo } from "./related.js";

const MAX_REMINDERS = 3;

/** One of each wording, since many chains may hold the same dead end, and none that `isKnown`. */
function news(deadEnds: DeadEnd[], isKnown: (fingerprint: string) => boolean): DeadEnd[] {
  const distinct = new Map<string, DeadEnd>();
  const known = new Set<string>();
  for (const deadEnd of deadEnds) {
    const key = copyKey(deadEnd);
    if (isKnown(fingerprintOf(deadEnd))) known.add(key);
    if (!distinct.has(key)) distinct.set(key, deadEnd);
  }
  return [...distinct].flatMap(([key, deadEnd]) => (known.has(key) ? [] : deadEnd)).slice(0, MAX_REMINDERS);
}

/** The dead ends that a thought is about to repeat, less those that its chain was reminded of since it was resumed. */
export async function remindersFor(engine: Engine, chain: Chain, draft: ThoughtEvent, input: ThoughtInput) {
  const { mixedProjects } = engine.options;
  if (draft.deadEnd || (mixedProjects && !input.chainId)) return [];
  const found = await findDeadEnds(engine.memory, draft.text, mixedProjects ? chain.id : undefined);
  // What this thought retracts still stands in the store, and so do its copies in other chains.
  const places = draft.retracts?.map((eventId) => ({ chainId: chain.id, eventId })) ?? [];
  const retracted = (await deadEndsAt(engine.memory, places)).map(copyKey);
  const resumedAt = engine.resumedAt.get(chain.id) ?? 0;
  return news(
    found.filter((deadEnd) => !retracted.includes(copyKey(deadEnd))),
    (fingerprint) => (chain.reminded.get(fingerprint) ?? 0) > resumedAt,
  );
}

/** For a thought that is sent again. */
export async function remindersGiven({ memory }: Engine, { recalled = [] }: ThoughtEvent): Promise<DeadEnd[]> {
  const given = recalled.map(({ chainId, id }) => ({ chainId, eventId: id, logId: chainId, version: id }));
  return deadEndsAt(memory, await stillStanding(memory, given));
}

/** For a chain's first thought: the other dead ends that bear on its goal. */
export async function relatedDeadEnds({ memory, options }: Engine, goal: ThoughtEvent): Promise<DeadEnd[]> {
  if (options.mixedProjects || goal.deadEnd) return [];
  const deadEnds = (await relatedTo(memory, goal.text, { decisions: false })).filter((found) => "thought" in found);
  return news(deadEnds, (known) => goal.recalled?.some(({ fingerprint }) => fingerprint === known) ?? false);
}
