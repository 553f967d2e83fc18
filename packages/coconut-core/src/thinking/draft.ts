// From a call's arguments to an event: whether it was sent before, where it goes, and which thoughts its numbers mean.
import { descendsFrom, findByNumber } from "../chain/ancestry.js";
import type { ThoughtEvent } from "../chain/events.js";
import { type Chain, headOf, MAIN, numberAfter, type Thought } from "../chain/model.js";
import { ReasonerError } from "../errors.js";
import { compact, listed, listedNames } from "../format.js";
import { exchangeIn, offeredAnswer, questionIn } from "../questions.js";
import type { ThoughtInput } from "../schema.js";

const differs = (sent: unknown, stored: unknown) => sent !== undefined && String(sent) !== String(stored ?? "");

/** The last thought, if this call has its number, text and place. */
function sentAgain(chain: Chain, input: ThoughtInput): Thought | undefined {
  const { last } = chain;
  if (!last || input.thoughtNumber !== last.event.number || input.thought !== last.event.text) return undefined;
  const named = input.branchId?.trim();
  if (named) return named === last.event.branch ? last : undefined;
  const isInPlace = [undefined, last.event.number, last.parents[0]?.event.number].includes(input.branchFromThought);
  return isInPlace || last.branch !== chain.main ? last : undefined;
}

/** The last thought, if this call sends it again with another score, premises, estimate or status. */
function amends(chain: Chain, input: ThoughtInput): Thought | undefined {
  const last = sentAgain(chain, input);
  if (!last) return undefined;
  const { event } = last;
  const premises = (numbers: number[]) => [...new Set(numbers)].filter((number) => number !== event.number).sort();
  const stored = premises((event.dependsOn ?? []).map((id) => chain.thoughtAt(id).event.number));
  const isChanged =
    differs(input.score, event.score) ||
    differs(input.dependsOn && premises(input.dependsOn), stored) ||
    differs(input.totalThoughts, event.total) ||
    differs(input.needsMoreThoughts, event.needsMore ?? false) ||
    differs(input.problemStatus?.trim() || undefined, event.problemStatus);
  return isChanged ? last : undefined;
}

/** The last thought, if this call has its chainId, number and text, and brings nothing that would be lost. */
export function resends(chain: Chain, input: ThoughtInput): Thought | undefined {
  const last = sentAgain(chain, input);
  if (!last || !input.chainId || amends(chain, input)) return undefined;
  const { event } = last;
  const revised = event.revises && chain.thoughtAt(event.revises).event.number;
  const isNewRevision = input.isRevision && !event.isRevision;
  const question = event.answer ? undefined : questionIn(input);
  const isNewQuestion =
    question && (question.inputType !== event.question?.inputType || differs(question.options, event.question.options));
  const isNewAnswer = chain.openQuestion && !event.answer && offeredAnswer(input, true);
  const isSame =
    (input.nextThoughtNeeded === false) === Boolean(event.concludes) &&
    Boolean(input.deadEnd) === Boolean(event.deadEnd) &&
    (input.isRevision === false || (input.revisesThought ?? revised) === revised) &&
    !isNewRevision &&
    !isNewQuestion &&
    !isNewAnswer;
  return isSame ? last : undefined;
}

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

function resolveReference(chain: Chain, head: Thought | undefined, field: string, number: number): Thought {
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
function place(chain: Chain, input: ThoughtInput, maxBranches: number): { branch: string; parent?: Thought } {
  const here = headOf(chain.current);
  const from = input.branchFromThought;
  const forkPoint = from ? resolveReference(chain, here, "branchFromThought", from) : here;
  const unnamed = forkPoint !== here ? `from-${from}` : impliedBranch(chain, input);
  const name = input.branchId?.trim() || (sentAgain(chain, input) ? chain.current.name : unnamed);

  const branch = chain.branches.get(name);
  if (branch?.status !== "open" && chain.open.size > maxBranches) {
    const open = listedNames(chain.openBranchNames.slice(1), 10);
    throw new ReasonerError(
      `branchId: maxBranches allows ${maxBranches} open branches (${open}). Merge or abandon one, or go on in one.`,
    );
  }
  // Callers repeat branchFromThought on each thought of a branch, so it counts only for the first.
  return { branch: name, parent: (branch && headOf(branch)) ?? forkPoint };
}

/** The dead ends that a thought stands for: its own, and its abandoned branch's if it is the proposal. */
function deadEndsOf(thought: Thought): number[] {
  const { id, event, branch } = thought;
  return [event.deadEnd && id, branch.thoughts[0] === thought && branch.deadEndId].flatMap((one) => one || []);
}

/** A dead end is retracted by revising it. An abandoned branch is, by revising its proposal or by going on in it. */
function retractions(chain: Chain, branch: string, revised: Thought | undefined): number[] {
  return [...new Set([revised ? deadEndsOf(revised) : [], chain.branches.get(branch)?.deadEndId ?? []].flat())];
}

/**
 * The dead end that a call's `revisesThought` means, if any. Branches may share a number, so it is looked for in the
 * branch that the call names. And a conclusion gives way to a dead end of its number, unless the call concludes anew.
 */
function revisedDeadEnd(chain: Chain, input: ThoughtInput): Thought | undefined {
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

/** `isRevision` alone supersedes a thought only by taking its number: a guess could retract the wrong one. */
function revisedBy(chain: Chain, parent: Thought | undefined, input: ThoughtInput): Thought | undefined {
  const { isRevision, revisesThought, thoughtNumber } = input;
  if (isRevision === false) return undefined;
  if (revisesThought) return resolveReference(chain, parent, "revisesThought", revisesThought);
  const namesake = isRevision && thoughtNumber ? findByNumber(chain, parent, thoughtNumber) : undefined;
  return namesake && descendsFrom(parent, namesake) ? namesake : undefined;
}

/** The event for a call, with its references resolved and no verdicts yet. Throws if the call does not fit the chain. */
export function draftThought(chain: Chain, input: ThoughtInput, maxBranches: number): ThoughtEvent {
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
