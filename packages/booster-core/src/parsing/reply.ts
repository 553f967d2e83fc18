import { type Answer, readReply } from "@x/claims/answers";

const THOUGHT = "think|thinking|thought|reasoning";
/** Each family of models has tags of its own. The first group matches those that close. */
const REASONING_TAG = new RegExp(
  [
    String.raw`([<◁[]/(?:\w{1,12}:)?(?:${THOUGHT})[>▷\]]|<\|end_(?:of_)?(?:${THOUGHT})\|>|<channel\|>)`,
    String.raw`[<◁](?:\w{1,12}:)?(?:${THOUGHT})[>▷]|\[THINK\]|<\|(?:begin_of|start)_(?:${THOUGHT})\|>|<\|channel>thought`,
  ].join("|"),
  "gi",
);
/** The harmony format, with its tokens or as it is left when a server strips them. */
const FINAL_CHANNEL =
  /<\|channel\|>final(?: ?<\|constrain\|> ?\w{1,12})?(?:<\|message\|>)?|assistantfinal|^final(?=[A-Z\d])/;
const DRAFT_CHANNEL = /<\|channel\|>(?:analysis|commentary)|^analysis(?=[A-Z\d])/;
/** A server with the wrong stop tokens lets the model talk on past these. */
const END_OF_TURN =
  /<[|｜](?:eo[tm]_id|im_end|end|return|end_?of_?(?:text|turn)|end[_▁]of[_▁]sentence|END_OF_TURN_TOKEN|user)[|｜]>|<\|im_start\|>(?:user|system)|<end_of_turn>|<eos>|(?<!<s>.{0,200})<\/s>/i;
const CONTROL_TOKEN = /<\|(?:im_start|start)\|>assistant|<\|start_header_id\|>\w+|<[|｜][\w▁]{1,30}[|｜]>/g;

/**
 * A reply without the model's hidden reasoning, which holds drafts, and without control tokens. A lone closing tag ends
 * reasoning that the chat template opened; an unclosed tag is reasoning that the token limit cut off.
 */
export function withoutReasoning(reply: string): string {
  const turns = outsideTags(finalChannel(reply.trimStart())).split(END_OF_TURN);
  const boxed = (turn: string) => turn.replace(/<\|begin_of_box\|>([^\n]{1,600}?)<\|end_of_box\|>/g, "\\boxed{$1}");
  return turns.map((turn) => boxed(turn).replace(CONTROL_TOKEN, "").trim()).find(Boolean) ?? "";
}

function finalChannel(reply: string): string {
  const final = FINAL_CHANNEL.exec(reply);
  if (final) return reply.slice(final.index + final[0].length);
  return DRAFT_CHANNEL.test(reply) ? "" : reply;
}

function outsideTags(reply: string): string {
  let visible = "";
  let visibleFrom: number | undefined = 0;
  for (const { 0: tag, 1: closes, index } of reply.matchAll(REASONING_TAG)) {
    if (closes) {
      if (visibleFrom !== undefined) visible = "";
      visibleFrom = index + tag.length;
    } else if (visibleFrom !== undefined) {
      visible += reply.slice(visibleFrom, index);
      visibleFrom = undefined;
    }
  }
  return visibleFrom === undefined ? visible : visible + reply.slice(visibleFrom);
}

/** What a reply says for certain. When the token limit cut it short, its last line may be half of something else. */
export function visibleText(reply: string, { truncated }: { truncated?: boolean } = {}): string {
  const isCut = truncated && !END_OF_TURN.test(finalChannel(reply));
  return withoutReasoning(isCut ? reply.slice(0, reply.lastIndexOf("\n") + 1) : reply);
}

/** The answer that a text marks as such: "Final answer:", `\boxed{}`, "the answer is" or "Answer:". */
export const statedAnswer = (reply: string): Answer | undefined =>
  readReply(withoutReasoning(reply), { markedOnly: true });

/** The stated answer, or else the value that the reply closes with. A reply that was cut short has no close. */
export const extractAnswer = (
  reply: string,
  options: { task?: string; truncated?: boolean } = {},
): Answer | undefined => readReply(visibleText(reply, options), { markedOnly: options.truncated, task: options.task });
