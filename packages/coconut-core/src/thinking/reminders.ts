import { createHash } from "node:crypto";
import type { Reminder, ThoughtEvent } from "../chain/events.js";
import type { Chain, Thought } from "../chain/model.js";
import { placeOf, stillStanding } from "../chain/standing.js";
import type { Engine } from "../engine/engine.js";
import { type DeadEnd, deadEndsAt, withoutCopies, wordsOf } from "../memory/notes.js";
import { wholeText } from "../memory/passage.js";
import { findDeadEnds } from "../memory/recall.js";
import { relatedTo } from "../memory/related.js";
import type { ThoughtInput } from "../schema.js";

const MAX_REMINDERS = 3;

function fingerprintOf(deadEnd: DeadEnd): string {
  const words = wholeText(wordsOf(deadEnd));
  return createHash("sha256").update(words).digest("base64url").slice(0, 11);
}

export const reminderOf = (deadEnd: DeadEnd): Reminder => ({
  chainId: deadEnd.chainId,
  id: placeOf(deadEnd.id)?.version ?? 0,
  thoughtNumber: deadEnd.thoughtNumber,
  fingerprint: fingerprintOf(deadEnd),
});

/** The dead ends that a thought is about to repeat, less those that its chain was reminded of since it was resumed. */
export async function remindersFor(engine: Engine, chain: Chain, draft: ThoughtEvent, input: ThoughtInput) {
  const { mixedProjects } = engine.options;
  if (draft.deadEnd || (mixedProjects && !input.chainId)) return [];
  const found = await findDeadEnds(engine.memory, draft.text, mixedProjects ? chain.id : undefined);
  // What this thought retracts still stands in the store, and so do its copies in other chains.
  const places = draft.retracts?.map((version) => ({ logId: chain.id, version })) ?? [];
  const retracted = await deadEndsAt(engine.memory, places);
  const resumedAt = engine.resumedAt.get(chain.id) ?? 0;
  const known = found.filter((deadEnd) => (chain.reminded.get(fingerprintOf(deadEnd)) ?? 0) > resumedAt);
  return withoutCopies(found, [...retracted, ...known]).slice(0, MAX_REMINDERS);
}

/** For a thought that is sent again. */
export async function remindersGiven({ memory }: Engine, { recalled = [] }: ThoughtEvent): Promise<DeadEnd[]> {
  const given = recalled.map(({ chainId, id }) => ({ logId: chainId, version: id }));
  return deadEndsAt(memory, await stillStanding(memory, given));
}

/** For a chain's first thought: the other dead ends that bear on its goal. */
export async function relatedDeadEnds({ memory, options }: Engine, { id, event }: Thought): Promise<DeadEnd[]> {
  if (id > 1 || options.mixedProjects || event.deadEnd) return [];
  const found = (await relatedTo(memory, event.text, { decisions: false })).filter((note) => "thought" in note);
  const known = found.filter((deadEnd) =>
    event.recalled?.some((given) => given.fingerprint === fingerprintOf(deadEnd)),
  );
  return withoutCopies(found, known).slice(0, MAX_REMINDERS);
}
