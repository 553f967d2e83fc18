import type { SampleRequest } from "./sampler.js";

type Parameter = "temperature" | "max_tokens" | "max_completion_tokens";
type Parameters = Partial<Record<Parameter, number>>;

const PARAMETER_NAME = /temperature|max_tokens|max_completion_tokens/g;
const VALUE_TOO_LARGE = /too (?:large|high|big)|at most|exceed|less than|maximum|<=/i;

/**
 * Chooses a request's optional parameters, and learns which of them an endpoint refuses.
 * OpenAI and Cerebras want `max_completion_tokens` alone. Ollama silently ignores that name and others ignore
 * `max_tokens`, so an unknown server gets both.
 */
export function createParameters(isKnownProvider: boolean) {
  /** The lowest value at which each parameter is left out. */
  const refusedFrom = new Map<Parameter, number>();
  const accepts = (name: Parameter, value: number) => value < (refusedFrom.get(name) ?? Number.POSITIVE_INFINITY);

  return {
    choose({ temperature, maxTokens }: SampleRequest): Parameters {
      const chosen: Parameters = {};
      if (accepts("temperature", temperature)) chosen.temperature = temperature;
      if (accepts("max_completion_tokens", maxTokens)) chosen.max_completion_tokens = maxTokens;
      const needsOlderName = !isKnownProvider || refusedFrom.get("max_completion_tokens") === 0;
      if (needsOlderName && accepts("max_tokens", maxTokens)) chosen.max_tokens = maxTokens;
      return chosen;
    },

    /** Whether the complaint names a parameter that was sent. The first one named is at fault; a second is advice. */
    learn(sent: Parameters, complaint: string): boolean {
      for (const name of (complaint.match(PARAMETER_NAME) ?? []) as Parameter[]) {
        const value = sent[name];
        if (value === undefined) continue;
        const from = VALUE_TOO_LARGE.test(complaint) ? value : 0;
        if (accepts(name, from)) refusedFrom.set(name, from);
        return true;
      }
      return false;
    },
  };
}
