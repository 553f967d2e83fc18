import type { Answer, Attention, ChainSummary, ChainView } from "@x/coconut-core";
import { type Block, countOf, paragraph, type Span } from "@x/renderers";

export const factsOf = ({ chainId, status, thoughts, updatedAt }: Omit<ChainSummary, "goal">): Span[] => [
  status === "concluded" ? "Concluded" : "Open",
  countOf(thoughts, "thought"),
  { time: updatedAt },
  `chain ${chainId}`,
];

const ATTENTION_TITLES: Record<Attention["kind"], string> = {
  question: "Waits for your answer",
  stuck: "Stuck",
  loop: "Going in circles",
};

/** A status often opens with the word that it is shown under. */
export function attentionWords({ kind, text }: Attention): [title: string, reason: string] {
  const reason = kind === "stuck" ? text.replace(/^stuck(?:\s*[:,.—-]\s*|$)/i, "") : text;
  return [ATTENTION_TITLES[kind] + (reason && ":"), reason];
}

export const conclusionTitle = ({ conclusion }: ChainView): string =>
  conclusion?.retracted ? "Conclusion (retracted)" : "Conclusion";

export const caveatBlocks = (caveats: readonly string[] = []): Block[] =>
  caveats.map((caveat) => paragraph({ strong: "Caveat:" }, ` ${caveat}`));

export function answerText(answer: Answer): string {
  if (typeof answer === "boolean") return answer ? "yes" : "no";
  return typeof answer === "string" ? answer : answer.join(", ");
}
