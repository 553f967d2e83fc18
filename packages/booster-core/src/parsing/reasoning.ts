const REASONING_TAG = /<(\/?)(?:think|thinking|thought|reasoning)>/gi;

/**
 * A reply without the model's hidden reasoning, which holds drafts. A lone closing tag ends reasoning that the chat
 * template opened; an unclosed tag is reasoning that the token limit cut off.
 */
export function withoutReasoning(reply: string): string {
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
  return (visibleFrom === undefined ? visible : visible + reply.slice(visibleFrom)).trim();
}

/** What a reply says for certain. When the token limit cut it short, its last line may be half of something else. */
export function visibleText(reply: string, { truncated }: { truncated?: boolean } = {}): string {
  return withoutReasoning(truncated ? reply.slice(0, reply.lastIndexOf("\n") + 1) : reply);
}
