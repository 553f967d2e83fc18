import { type BoosterOptions, limitConcurrency, ProviderError, type Sampler, shareConcurrency } from "@x/booster-core";
import { messageOf, type Peer } from "@x/server-kit";
import type { Config } from "../config.js";
import { chooseProvider, type Provider } from "./provider.js";
import { readSecrets } from "./secrets.js";

export type Model = Pick<BoosterOptions, "provider" | "sampler" | "notes">;

/** MCP's code for a request that the person turned down. */
const USER_REJECTED = -1;

export async function providerSampler(provider: Provider): Promise<Sampler> {
  const { openAiSampler } = await import("@x/booster-core/openai");
  return openAiSampler(provider);
}

const clientSampler =
  (peer: Peer): Sampler =>
  (request) =>
    peer.sample(request).catch((error) => {
      request.signal.throwIfAborted();
      // Asking again would put the same dialogue in front of the person.
      const declined = error?.code === USER_REJECTED || /reject|declin|denied/i.test(messageOf(error));
      throw declined
        ? new ProviderError("The client declined to sample. Allow it, or set config.useSampling to false.", {
            fatal: true,
          })
        : new ProviderError(`The client's sampling failed: ${messageOf(error)}`, { retryable: true });
    });

export async function openModel(config: Config): Promise<Model> {
  const { provider, notes } = chooseProvider(readSecrets(config));
  return provider ? { provider: provider.name, sampler: await providerSampler(provider), notes } : { notes };
}

/** Gives each scope its share of the configured provider, else the client's own model if it offers one, else none. */
export function shareModel({ provider, sampler }: Model, { maxConcurrentCalls, http, authToken }: Config) {
  // With a single token there is nobody to leave room for.
  const hasScopes = http !== undefined && authToken?.includes(",");
  const share = sampler && hasScopes ? shareConcurrency(sampler, maxConcurrentCalls) : undefined;
  return (peer: Peer | undefined): Model => {
    if (sampler) return { provider, sampler: share?.() ?? limitConcurrency(sampler, maxConcurrentCalls) };
    if (!peer?.canSample) return {};
    return { provider: "mcp", sampler: limitConcurrency(clientSampler(peer), maxConcurrentCalls) };
  };
}
