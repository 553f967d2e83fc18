import { type BoosterOptions, limitConcurrency, ProviderError, type Sampler } from "@x/booster-core";
import { messageOf, type Peer } from "@x/server-kit";
import type { Provider } from "./provider.js";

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

/** The configured provider, else the client's own model if it offers one, else none. */
export async function modelFor(provider: Provider | undefined, maxConcurrentCalls: number) {
  const direct = provider && {
    provider: provider.name,
    sampler: limitConcurrency(await providerSampler(provider), maxConcurrentCalls),
  };
  return (peer: Peer | undefined): Pick<BoosterOptions, "provider" | "sampler"> =>
    direct ??
    (peer?.canSample ? { provider: "mcp", sampler: limitConcurrency(clientSampler(peer), maxConcurrentCalls) } : {});
}
