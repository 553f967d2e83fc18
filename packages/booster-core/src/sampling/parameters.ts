import type { Refusal } from "./refusals.js";
import type { SampleRequest } from "./sampler.js";

const PARAMETER_NAME = /temperature|max_tokens|max_completion_tokens|\bstream\b/g;
const VALUE_TOO_LARGE = /too (?:large|high|big)|at most|exceed|less than|maximum|<=/i;
/** Chat templates word this as they please, and some know only that roles must alternate. */
const SYSTEM_ROLE = /\b(?:system|developer)\W{1,2}(?:role|message|prompt|instruction)|\broles?\b/i;

/**
 * Writes a request's body, and learns what an endpoint refuses in it.
 * OpenAI and Cerebras want `max_completion_tokens` alone. Ollama silently ignores that name and others ignore
 * `max_tokens`, so an unknown server gets both.
 */
export function createParameters(isKnownProvider: boolean) {
  /** The lowest value at which each parameter is left out. */
  const refusedFrom = new Map<string, number>();
  const accepts = (name: string, value = 0) => value < (refusedFrom.get(name) ?? Number.POSITIVE_INFINITY);

  function choose({ system, prompt, temperature, maxTokens }: SampleRequest) {
    const user = { role: "user", content: accepts("system") ? prompt : `${system}\n\n${prompt}` } as const;
    const needsOlderName = !isKnownProvider || refusedFrom.get("max_completion_tokens") === 0;
    return {
      messages: accepts("system") ? [{ role: "system", content: system } as const, user] : [user],
      // Some servers stream unless they are told not to.
      ...(accepts("stream") && { stream: false as const }),
      ...(accepts("temperature", temperature) && { temperature }),
      ...(accepts("max_completion_tokens", maxTokens) && { max_completion_tokens: maxTokens }),
      ...(needsOlderName && accepts("max_tokens", maxTokens) && { max_tokens: maxTokens }),
    };
  }

  /**
   * Whether the complaint names something that was sent, which the next body then goes without. The first parameter
   * named is at fault; a second is advice. A template that has no system role may fail as a server error.
   */
  function learn(sent: Record<string, unknown> & { messages: unknown[] }, { status, complaint }: Refusal): boolean {
    const isBadRequest = status === 400 || status === 422;
    const name = complaint.match(PARAMETER_NAME)?.find((named) => named in sent);
    if (isBadRequest && name) {
      const from = VALUE_TOO_LARGE.test(complaint) ? Number(sent[name]) : 0;
      if (accepts(name, from)) refusedFrom.set(name, from);
      return true;
    }
    const refusesRole = (isBadRequest || status === 500) && sent.messages.length > 1 && SYSTEM_ROLE.test(complaint);
    if (refusesRole) refusedFrom.set("system", 0);
    return refusesRole;
  }

  return { choose, learn };
}
