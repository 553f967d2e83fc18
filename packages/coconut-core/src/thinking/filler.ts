import type { Chain } from "../chain/model.js";
import type { ThoughtInput } from "../schema.js";

/**
 * A client in strict mode must send every argument, and its model fills those that it does not mean with a blank, a 1
 * or the thought's own number. This leaves out the values that can have no other meaning.
 */
export function withoutFiller(chain: Chain, input: ThoughtInput): ThoughtInput {
  const isFirst = chain.version === 0;
  const own = input.thoughtNumber ?? 1;
  const real = (number?: number) => (number === own && !chain.byNumber.has(own) ? undefined : number);
  // `isRevision: false` shows `revisesThought` to be filler, and so the same number beside it, with no branch named.
  const isFillerFork =
    input.isRevision === false && input.branchFromThought === input.revisesThought && !input.branchId?.trim();
  return {
    ...input,
    ...(isFirst && { isRevision: undefined }),
    ...(isFirst && input.inputType === "none" && { answer: undefined, numberArray: undefined }),
    // Only such a client says that it has no question, and it has no other way to give no score.
    ...(input.inputType === "none" && input.score === 0 && { score: undefined }),
    revisesThought: real(input.revisesThought),
    branchFromThought: isFillerFork ? undefined : real(input.branchFromThought),
    dependsOn: input.dependsOn?.filter((number) => real(number)),
  };
}
