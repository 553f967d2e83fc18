import { type Branch, type Chain, type Thought, thoughtAt } from "./model.js";

/** As many as a list argument may hold. */
const MAX_REPORTED = 100;

/** The numbers to report of some stale thoughts. Those of an abandoned branch no longer matter. */
export function staleNumbers(thoughts: Iterable<Thought>): number[] {
  const numbers = [...thoughts].filter(({ branch }) => branch.status !== "abandoned").map(({ event }) => event.number);
  return [...new Set(numbers)].sort((a, b) => a - b).slice(0, MAX_REPORTED);
}

/** Marks these and all that rests on them. A thought is marked once, so a chain's total work is linear. */
function markStale(chain: Chain, thoughts: Thought[]): void {
  const reached = new Set(thoughts);
  for (const thought of reached) {
    if (thought.revisedBy || chain.stale.has(thought)) continue;
    chain.stale.add(thought);
    chain.newlyStale.push(thought);
    for (const dependent of thought.dependents ?? []) reached.add(dependent);
  }
}

export function noteRevision(chain: Chain, revised: Thought, revision: Thought): void {
  revised.revisedBy = revision;
  chain.stale.delete(revised);
  markStale(chain, revised.dependents ?? []);
}

/** The branch's own thoughts go with it, so only those outside it need a second look. */
export function noteAbandonment(chain: Chain, branch: Branch): void {
  const dependents = branch.thoughts.flatMap((thought) => thought.dependents ?? []);
  markStale(
    chain,
    dependents.filter((dependent) => dependent.branch !== branch),
  );
}

export function notePremises(chain: Chain, thought: Thought): void {
  for (const id of thought.event.dependsOn ?? []) {
    // A revision that builds on what it replaces is the cure, not a casualty.
    if (id === thought.event.revises) continue;
    const premise = thoughtAt(chain, id);
    premise.dependents ??= [];
    premise.dependents.push(thought);
    if (premise.revisedBy || chain.stale.has(premise) || premise.branch.status === "abandoned") {
      markStale(chain, [thought]);
    }
  }
}
