import type { Answer } from "@x/claims/answers";
import { clip } from "@x/similarity";
import { statedAnswer } from "../parsing/reply.js";
import type { CandidateInput } from "../schema.js";
import { MAX_STEP_LENGTH, oneLine } from "../text.js";
import type { Proposal } from "../types.js";

/** Three bits: a check that claims more is not to be believed, and its outcomes would fill the reply. */
const MAX_OUTCOMES = 8;
const TENTATIVE =
  /^\W{0,4}(?:check|verify|test|suppose|assume|if|see|confirm|ensure|make sure|try|guess)\b|\bwhether\b/i;

/** The answer that a step gives, as opposed to one that it sets out to test. */
export const finalAnswer = (text: string): Answer | undefined =>
  TENTATIVE.test(text) ? undefined : statedAnswer(text);

/** A model's or a caller's step, cut to size. */
export function toProposal(draft: CandidateInput, source: Proposal["source"]): Proposal {
  const short = (text = "") => clip(text, MAX_STEP_LENGTH);
  const answer = finalAnswer(draft.text);
  const outcomes = draft.verification?.outcomes?.slice(0, MAX_OUTCOMES) ?? [];
  // The answer comes at the end, which is the part that would be cut.
  const buried = answer && oneLine(draft.text).length > MAX_STEP_LENGTH;
  return {
    text: short(buried ? `Final answer: ${answer.text}` : draft.text),
    rationale: short(draft.rationale || (buried ? draft.text : "")),
    howToVerify: short(draft.howToVerify),
    ...(draft.verification && {
      verification: { ...draft.verification, outcomes: outcomes.map((one) => ({ ...one, label: short(one.label) })) },
    }),
    source,
    ...(answer && { final: true }),
  };
}
