import { blamedStep, lacksSubject, proposalIn } from "../dead-ends/attempts.js";
import { compact } from "../format.js";
import type { Attempt, Failure, ThoughtEvent } from "./events.js";

/** A chain's thoughts by id, oldest first, up to the event in question. */
export type Earlier = ReadonlyMap<number, { event: ThoughtEvent }>;

/** What a dead end tried, which an earlier thought may have to tell. */
export function attemptOf(event: Failure, earlier: Earlier): Attempt {
  if (event.attempt) return event.attempt;
  if (event.type === "thought") {
    const before = earlier.get(event.parents?.[0] ?? 0)?.event;
    return before && !before.deadEnd && lacksSubject(event.text, before.text) ? { text: proposalIn(before.text) } : {};
  }
  const { branch, proposal, reason = "" } = event;
  const [[proposalId, first] = [], ...later] = [...earlier].filter(([, thought]) => thought.event.branch === branch);
  const steps = later.flatMap(([, { event }]) => (event.deadEnd || event.merges ? [] : event.text));
  const text = blamedStep(first?.event.text ?? proposal.text, steps, reason);
  return compact({ text: text === proposal.text ? undefined : text, proposalId });
}
