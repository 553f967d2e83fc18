import { findByNumber } from "../chain/ancestry.js";
import { type Chain, headOf, type Thought } from "../chain/model.js";
import type { ThoughtInput } from "../schema.js";

/** The dead ends that a thought stands for: its own, and its abandoned branch's if it is the proposal. */
function deadEndsOf(thought: Thought): number[] {
  const { id, event, branch } = thought;
  return [event.deadEnd && id, branch.thoughts[0] === thought && branch.deadEndId].flatMap((one) => one || []);
}

/** A dead end is retracted by revising it. An abandoned branch is, by revising its proposal or by going on in it. */
export function retractions(chain: Chain, branch: string, revised: Thought | undefined): number[] {
  return [...new Set([revised ? deadEndsOf(revised) : [], chain.branches.get(branch)?.deadEndId ?? []].flat())];
}

/**
 * The dead end that a call's `revisesThought` means, if any. Branches may share a number, so it is looked for in the
 * branch that the call names. And a conclusion gives way to a dead end of its number, unless the call concludes anew.
 */
export function revisedDeadEnd(chain: Chain, input: ThoughtInput): Thought | undefined {
  const { revisesThought, isRevision, branchFromThought, nextThoughtNeeded } = input;
  const named = chain.branches.get(input.branchId?.trim() || chain.current.name);
  if (!revisesThought || !named || isRevision === false || branchFromThought) return undefined;
  // One that is already retracted counts too, or a call that is sent twice would strike out something else.
  const latestUses = new Map(chain.byNumber.get(revisesThought)?.map((use) => [use.branch, use]));
  const deadEnds = [...latestUses.values()].filter((use) => deadEndsOf(use).length > 0);
  const usual = findByNumber(chain, headOf(named), revisesThought);
  const sparesConclusion = usual === chain.conclusion && nextThoughtNeeded !== false;
  return deadEnds.find((use) => use.branch === named) ?? deadEnds.findLast((use) => use === usual || sparesConclusion);
}
