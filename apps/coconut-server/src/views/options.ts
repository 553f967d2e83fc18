import type { BranchView, ChainView, ThoughtView } from "@x/coconut-core";

export type Outcome = "chosen" | "merged" | "rejected" | "left open" | "open";

/** A branch, seen as one of the alternatives that a chain weighed. */
export interface Option {
  branch: BranchView;
  outcome: Outcome;
  /** Its own thoughts. Those of the trunk start after the first fork. */
  thoughts: ThoughtView[];
}

/** The ids of the conclusion and all that it descends from. */
function conclusionAncestry({ thoughts, conclusion }: ChainView): Set<number> {
  const ancestry = new Set(conclusion ? [conclusion.thoughtId] : []);
  for (const { id, parents } of thoughts.toReversed()) {
    if (ancestry.has(id)) for (const parent of parents) ancestry.add(parent);
  }
  return ancestry;
}

/** The winners first, then the rest in the order they came up. A chain that never forked has no options. */
export function optionsOf(chain: ChainView): Option[] {
  const firstFork = chain.branches.reduce((first, { forkedFrom }) => Math.min(first, forkedFrom ?? first), Infinity);
  const ancestry = conclusionAncestry(chain);
  const thoughtsOf = new Map(chain.branches.map(({ branchId }): [string, ThoughtView[]] => [branchId, []]));
  for (const thought of chain.thoughts) {
    if (thought.id > firstFork && !thought.merges) thoughtsOf.get(thought.branchId)?.push(thought);
  }

  function outcomeOf({ status }: BranchView, last: ThoughtView): Outcome {
    if (status === "abandoned") return "rejected";
    if (ancestry.has(last.id)) return "chosen";
    if (status === "merged") return "merged";
    return chain.conclusion ? "left open" : "open";
  }

  const options = chain.branches.flatMap((branch) => {
    const thoughts = thoughtsOf.get(branch.branchId) ?? [];
    const last = thoughts.at(-1);
    return last ? { branch, thoughts, outcome: outcomeOf(branch, last) } : [];
  });
  const chosen = options.filter(({ outcome }) => outcome === "chosen");
  // A trunk that only carries a winning branch to the conclusion is not an option of its own.
  const winners = chosen.length > 1 ? chosen.filter(({ branch }) => branch !== chain.branches[0]) : chosen;
  return [...winners, ...options.filter(({ outcome }) => outcome !== "chosen")];
}
