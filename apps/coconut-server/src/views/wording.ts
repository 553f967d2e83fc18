import type { Answer, ChainSummary } from "@x/coconut-core";
import { clip, countOf, oneLine } from "@x/renderers";

/** Two lines of a page's heading. */
const TITLE_LIMIT = 180;

export const titleOf = (goal: string): string => clip(oneLine(goal), TITLE_LIMIT);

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
