import { type Chain, type Thought, thoughtAt } from "../chain/model.js";
import type { ThoughtInput } from "../schema.js";
import { offeredAnswer } from "./guidance.js";

/** The last thought, if this call has its chainId, number and text, and brings nothing that would be lost. */
export function resends(chain: Chain, input: ThoughtInput): Thought | undefined {
  const event = chain.last?.event;
  if (!event || !input.chainId || input.thoughtNumber !== event.number || input.thought !== event.text)
    return undefined;
  const revised = event.revises && thoughtAt(chain, event.revises).event.number;
  const isNewRevision = input.isRevision && !event.isRevision;
  const isNewQuestion = input.inputType && !event.question && !event.answer;
  const isNewAnswer = chain.openQuestion && !event.answer && offeredAnswer(input, true);
  const isSame =
    (input.branchId?.trim() || event.branch) === event.branch &&
    (input.nextThoughtNeeded === false) === Boolean(event.concludes) &&
    Boolean(input.deadEnd) === Boolean(event.deadEnd) &&
    (input.isRevision === false || (input.revisesThought ?? revised) === revised) &&
    !isNewRevision &&
    !isNewQuestion &&
    !isNewAnswer;
  return isSame ? chain.last : undefined;
}
