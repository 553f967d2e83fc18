import type { Answer, Attention, ChainSummary, ChainView } from "@x/coconut-core";
import { type Block, clip, countOf, oneLine, paragraph, type Span } from "@x/renderers";

export const factsOf = ({ chainId, status, thoughts, updatedAt }: Omit<ChainSummary, "goal">): Span[] => [
  status === "concluded" ? "Concluded" : "Open",
  countOf(thoughts, "thought"),
  { time: updatedAt },
  `chain ${chainId}`,
];

const ATTENTION_TITLES = { question: "Waits for your answer", stuck: "Stuck", loop: "Going in circles" };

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

/** A heading of two lines at most. */
const TITLE_LIMIT = 160;

/** As many whole sentences of the first line as fit. */
const OPENING = new RegExp(
  `^(?:.{1,${TITLE_LIMIT}}(?=\\r?\\n|$)|.{1,${TITLE_LIMIT - 1}}(?:[.?!؟](?= )|[。？！]))`,
  "u",
);

/** A text's opening as a title, and the rest of it. A title that has to be cut leaves the whole text as the rest. */
export function splitTitle(text: string): { title: string; rest: string } {
  const whole = text.trim();
  const opening = /^(?:```|~~~)/.test(whole) ? undefined : OPENING.exec(whole)?.[0];
  if (opening) return { title: oneLine(opening), rest: whole.slice(opening.length).replace(/^\s*\n|^ +/, "") };
  return { title: clip(oneLine(whole.replace(/^(?:```|~~~).*\n/, "")), TITLE_LIMIT), rest: whole };
}
