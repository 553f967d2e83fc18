import type { ThoughtEvent } from "../chain/events.js";
import { type Chain, deadEndId } from "../chain/model.js";
import type { Engine } from "../engine.js";
import type { DeadEnd } from "../replies.js";
import type { ThoughtInput } from "../schema.js";
import { deadEndsAt } from "./dead-end.js";
import { findDeadEnds, fingerprintOf } from "./recall.js";
import { relatedTo } from "./related.js";

const MAX_REMINDERS = 3;

/** One of each wording, since many chains may hold the same dead end, and none that `isKnown`. */
function news(deadEnds: DeadEnd[], isKnown: (fingerprint: string) => boolean): DeadEnd[] {
  const distinct = new Map<string, DeadEnd>();
  for (const deadEnd of deadEnds) {
    const fingerprint = fingerprintOf(deadEnd);
    if (!distinct.has(fingerprint) && !isKnown(fingerprint)) distinct.set(fingerprint, deadEnd);
  }
  return [...distinct.values()].slice(0, MAX_REMINDERS);
}

/** The dead ends that a thought is about to repeat, less those that its chain was reminded of since it was resumed. */
export async function remindersFor(engine: Engine, chain: Chain, draft: ThoughtEvent, input: ThoughtInput) {
  const { mixedProjects } = engine.options;
  if (draft.deadEnd || (mixedProjects && !input.chainId)) return [];
  const found = await findDeadEnds(engine.memory, draft.text, mixedProjects ? chain.id : undefined);
  const retracted = draft.retracts?.map((id) => deadEndId(chain.id, id)) ?? [];
  const resumedAt = engine.resumedAt.get(chain.id) ?? 0;
  return news(
    found.filter(({ id }) => !retracted.includes(id)),
    (fingerprint) => (chain.reminded.get(fingerprint) ?? 0) > resumedAt,
  );
}

/** For a thought that is sent again. */
export const remindersGiven = ({ memory }: Engine, { recalled = [] }: ThoughtEvent): Promise<DeadEnd[]> =>
  deadEndsAt(
    memory,
    recalled.map(({ chainId, id }) => ({ chainId, eventId: id })),
  );

/** For a chain's first thought: the other dead ends that bear on its goal. */
export async function relatedDeadEnds({ memory, options }: Engine, goal: ThoughtEvent): Promise<DeadEnd[]> {
  if (options.mixedProjects || goal.deadEnd) return [];
  const deadEnds = (await relatedTo(memory, goal.text)).filter((found) => "thought" in found);
  return news(deadEnds, (known) => goal.recalled?.some(({ fingerprint }) => fingerprint === known) ?? false);
}
