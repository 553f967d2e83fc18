import { descendsFrom } from "./ancestry.js";
import { type Branch, type Chain, decidingThought, forkPointOf, MAIN, type Thought } from "./model.js";

export type Outcome = "chosen" | "merged" | "rejected" | "left open" | "open";

/** A branch, seen as one of the alternatives that a chain weighed. */
export interface OptionView {
  branchId: string;
  outcome: Outcome;
  /** Its own thoughts. Those of the trunk start after the first fork. */
  thoughtIds: number[];
}

function outcomeOf(chain: Chain, { status }: Branch, last: Thought): Outcome {
  if (status === "abandoned") return "rejected";
  if (descendsFrom(decidingThought(chain), last)) return "chosen";
  if (status === "merged") return "merged";
  return chain.conclusion ? "left open" : "open";
}

export function optionsOf(chain: Chain): OptionView[] {
  const branches = [...chain.branches.values()];
  const firstFork = branches.reduce((first, branch) => Math.min(first, forkPointOf(branch)?.id ?? first), Infinity);
  const options = branches.flatMap((branch) => {
    const own = branch.thoughts.filter(({ id, event }) => id > firstFork && !event.merges);
    const last = own.at(-1);
    if (!last) return [];
    return { branchId: branch.name, outcome: outcomeOf(chain, branch, last), thoughtIds: own.map(({ id }) => id) };
  });
  const chosen = options.filter(({ outcome }) => outcome === "chosen");
  // A trunk that only carries a winning branch to the conclusion is not an option of its own.
  const winners = chosen.length > 1 ? chosen.filter(({ branchId }) => branchId !== MAIN) : chosen;
  return [...winners, ...options.filter(({ outcome }) => outcome !== "chosen")];
}
