import type { SampleRequest } from "./sampler.js";

type Parameter = "temperature" | "max_tokens" | "max_completion_tokens";

export type Body = Partial<Record<Parameter, number>> & {
  messages: { role: "system" | "user"; content: string }[];
  stream?: false;
};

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

  return {
    choose({ system, prompt, temperature, maxTokens }: SampleRequest): Body {
      const body: Body = {
        messages: accepts("system")
          ? [
              { role: "system", content: system },
              { role: "user", content: prompt },
            ]
          : [{ role: "user", content: `${system}\n\n${prompt}` }],
      };
      // Some servers stream unless they are told not to.
      if (accepts("stream")) body.stream = false;
      if (accepts("temperature", temperature)) body.temperature = temperature;
      if (accepts("max_completion_tokens", maxTokens)) body.max_completion_tokens = maxTokens;
      const needsOlderName = !isKnownProvider || refusedFrom.get("max_completion_tokens") === 0;
      if (needsOlderName && accepts("max_tokens", maxTokens)) body.max_tokens = maxTokens;
      return body;
    },

    /**
     * Whether the complaint names something that was sent, which the next body then goes without. The first parameter
     * named is at fault; a second is advice. A template that has no system role may fail as a server error.
     */
    learn(sent: Body, status: number, complaint: string): boolean {
      const isBadRequest = status === 400 || status === 422;
      for (const name of (isBadRequest ? (complaint.match(PARAMETER_NAME) ?? []) : []) as (Parameter | "stream")[]) {
        const value = sent[name];
        if (value === undefined) continue;
        const from = VALUE_TOO_LARGE.test(complaint) ? Number(value) : 0;
        if (accepts(name, from)) refusedFrom.set(name, from);
        return true;
      }
      const refusesRole = (isBadRequest || status === 500) && sent.messages.length > 1 && SYSTEM_ROLE.test(complaint);
      if (refusesRole) refusedFrom.set("system", 0);
      return refusesRole;
    },
  };
}
