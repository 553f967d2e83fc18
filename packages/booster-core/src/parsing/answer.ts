import { type Answer, type AnswerOptions, readReply } from "@x/claims/answers";
import { visibleText, withoutReasoning } from "./reasoning.js";

export type { Answer };

/** The answer that a text marks as such: "Final answer:", `\boxed{}`, "the answer is" or "Answer:". */
export function statedAnswer(reply: string): Answer | undefined {
  return readReply(withoutReasoning(reply), { markedOnly: true });
}

/** The stated answer, or else the value that the reply closes with. A reply that was cut short has no close. */
export function extractAnswer(
  reply: string,
  options: AnswerOptions & { truncated?: boolean } = {},
): Answer | undefined {
  return readReply(visibleText(reply, options), { markedOnly: options.truncated, task: options.task });
}
