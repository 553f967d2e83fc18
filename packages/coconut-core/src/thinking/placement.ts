import { clip } from "@x/similarity";
import { findByNumber } from "../chain/ancestry.js";
import { type Chain, headOf, MAIN, numberAfter, openBranchNames, type Thought } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import type { ThoughtInput } from "../schema.js";
import { listed } from "../text.js";
import { sentAgain } from "./retry.js";

export function resolveReference(chain: Chain, head: Thought | undefined, field: string, number: number): Thought {
  const thought = findByNumber(chain, head, number);
  if (thought) return thought;
  const numbers = [...chain.byNumber.keys()].sort((a, b) => a - b);
  const [lowest, highest = 0] = [numbers[0], numbers.at(-1)];
  if (lowest === undefined) {
    throw new ReasonerError(
      `${field}: there is no thought ${number}, since this call starts a chain. ` +
        "Leave it out, or send the chainId of the chain that you mean.",
    );
  }
  const isUnbroken = highest - lowest + 1 === numbers.length;
  const range = `${lowest} to ${highest}${isUnbroken ? "" : `, of which it has ${listed(numbers, 12)}`}`;
  throw new ReasonerError(`${field}: there is no thought ${number}. Chain ${chain.id} has thoughts ${range}.`);
}

/**
 * With no branch named, a thought goes on in the current one. But clients of the official tool have no `switch`, and
 * return to main by leaving `branchId` out: a number that follows main and not the current branch shows that.
 */
function impliedBranch(chain: Chain, { thoughtNumber, revisesThought, isRevision }: ThoughtInput): string {
  const { last, main, current } = chain;
  const followsMain = thoughtNumber === numberAfter(headOf(main));
  const breaksWithCurrent = last && thoughtNumber !== last.event.number + 1 && thoughtNumber !== numberAfter(last);
  return followsMain && breaksWithCurrent && !revisesThought && !isRevision ? MAIN : current.name;
}

/** The branch that a thought goes in, and the thought that it follows. */
export function place(chain: Chain, input: ThoughtInput, maxBranches: number): { branch: string; parent?: Thought } {
  const here = headOf(chain.current);
  const from = input.branchFromThought;
  const forkPoint = from ? resolveReference(chain, here, "branchFromThought", from) : here;
  const unnamed = forkPoint !== here ? `from-${from}` : impliedBranch(chain, input);
  const name = input.branchId?.trim() || (sentAgain(chain, input) ? chain.current.name : unnamed);

  const branch = chain.branches.get(name);
  if (branch?.status !== "open" && chain.open.size > maxBranches) {
    const open = listed(
      openBranchNames(chain)
        .slice(1)
        .map((other) => clip(other, 40)),
      10,
    );
    throw new ReasonerError(
      `branchId: maxBranches allows ${maxBranches} open branches (${open}). Merge or abandon one, or go on in one.`,
    );
  }
  // Callers repeat branchFromThought on each thought of a branch, so it counts only for the first.
  return { branch: name, parent: (branch && headOf(branch)) ?? forkPoint };
}
