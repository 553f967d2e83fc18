import type { Answer, ChainSummary } from "@x/coconut-core";
import { countOf } from "@x/renderers";

export const factsOf = ({ chainId, status, thoughts, updatedAt }: Omit<ChainSummary, "goal">): string[] => [
  status === "concluded" ? "Concluded" : "Open",
  countOf(thoughts, "thought"),
  `${updatedAt.slice(0, 16).replace("T", " ")} UTC`,
  `chain ${chainId}`,
];

export function answerText(answer: Answer): string {
  if (typeof answer === "boolean") return answer ? "yes" : "no";
  return typeof answer === "string" ? answer : answer.join(", ");
}
