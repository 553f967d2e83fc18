import type { Chain, Thought } from "../chain/model.js";
import { offeredAnswer, questionIn } from "../questions.js";
import type { ThoughtInput } from "../schema.js";

const differs = (sent: unknown, stored: unknown) => sent !== undefined && String(sent) !== String(stored ?? "");

/** The last thought, if this call has its number, text and place. */
export function sentAgain(chain: Chain, input: ThoughtInput): Thought | undefined {
  const { last } = chain;
  if (!last || input.thoughtNumber !== last.event.number || input.thought !== last.event.text) return undefined;
  const named = input.branchId?.trim();
  if (named) return named === last.event.branch ? last : undefined;
  const isInPlace = [undefined, last.event.number, last.parents[0]?.event.number].includes(input.branchFromThought);
  return isInPlace || last.branch !== chain.main ? last : undefined;
}

/** The last thought, if this call sends it again with another score, premises, estimate or status. */
export function amends(chain: Chain, input: ThoughtInput): Thought | undefined {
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
