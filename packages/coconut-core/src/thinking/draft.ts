import { descendsFrom, findByNumber } from "../chain/ancestry.js";
import type { ThoughtEvent } from "../chain/events.js";
import { type Chain, numberAfter, type Thought } from "../chain/model.js";
import { compact } from "../compact.js";
import { exchangeIn } from "../questions/exchange.js";
import type { ThoughtInput } from "../schema.js";
import { withoutFiller } from "./filler.js";
import { place, resolveReference } from "./placement.js";
import { retractions, revisedDeadEnd } from "./retraction.js";
import { amends } from "./retry.js";

/** `isRevision` alone supersedes a thought only by taking its number: a guess could retract the wrong one. */
function revisedBy(chain: Chain, parent: Thought | undefined, input: ThoughtInput): Thought | undefined {
  const { isRevision, revisesThought, thoughtNumber } = input;
  if (isRevision === false) return undefined;
  if (revisesThought) return resolveReference(chain, parent, "revisesThought", revisesThought);
  const namesake = isRevision && thoughtNumber ? findByNumber(chain, parent, thoughtNumber) : undefined;
  return namesake && descendsFrom(parent, namesake) ? namesake : undefined;
}

/** The event for a call, with its references resolved and no verdicts yet. Throws if the call does not fit the chain. */
export function draftThought(chain: Chain, sent: ThoughtInput, maxBranches: number): ThoughtEvent {
  const input = withoutFiller(chain, sent);
  const deadEnd = revisedDeadEnd(chain, input);
  // A retraction's branchId only says which thought it means: it neither reopens that branch nor moves the chain there.
  const { branch, parent } = place(chain, deadEnd ? { ...input, branchId: chain.current.name } : input, maxBranches);
  const amended = amends(chain, input);
  // Superseding a dead end would retract it.
  const revised =
    deadEnd ?? revisedBy(chain, parent, input) ?? (amended?.event.deadEnd && !input.deadEnd ? undefined : amended);
  const premises = input.dependsOn
    ?.map((number) => resolveReference(chain, parent, "dependsOn", number).id)
    .filter((id) => id !== amended?.id);
  return compact<ThoughtEvent>({
    type: "thought",
    text: input.thought,
    number: input.thoughtNumber ?? numberAfter(parent),
    branch,
    parents: parent && [parent.id],
    total: input.totalThoughts,
    needsMore: input.needsMoreThoughts || undefined,
    concludes: input.nextThoughtNeeded === false || undefined,
    score: input.score,
    problemStatus: input.problemStatus?.trim() || undefined,
    isRevision: revised || input.isRevision ? true : undefined,
    revises: revised?.id,
    dependsOn: [...new Set(premises)],
    deadEnd: input.deadEnd || undefined,
    retracts: retractions(chain, branch, revised),
    ...exchangeIn(chain, input),
  });
}
