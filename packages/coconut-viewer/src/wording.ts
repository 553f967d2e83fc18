import type { Answer, ChainSummary } from "@x/coconut-core";
import { countOf, type Span } from "@x/renderers";

export const factsOf = ({ chainId, status, thoughts, updatedAt }: Omit<ChainSummary, "goal">): Span[] => [
  status === "concluded" ? "Concluded" : "Open",
  countOf(thoughts, "thought"),
  { time: updatedAt },
  `chain ${chainId}`,
];

export function answerText(answer: Answer): string {
  if (typeof answer === "boolean") return answer ? "yes" : "no";
  return typeof answer === "string" ? answer : answer.join(", ");
}
