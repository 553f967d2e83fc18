import { type BoosterOptions, ProviderError, type Sampler } from "@x/booster-core";
import type { OpenAiOptions } from "@x/booster-core/openai";
import { messageOf, type Peer } from "@x/server-kit";
import type { Config } from "../config.js";
import { readSecrets, type Source } from "./secrets.js";

const OWN_URLS = { CEREBRAS: "https://api.cerebras.ai/v1", OPENAI: "https://api.openai.com/v1" };
/** Checked against the model list of the `openai` package. Ids retire, so the docs say to set OPENAI_MODEL. */
const DEFAULT_OPENAI_MODEL = "gpt-5.4-mini";
/** MCP's code for a request that the person turned down. */
const USER_REJECTED = -1;

export type Model = Pick<BoosterOptions, "provider" | "sampler" | "notes">;

/** Cerebras, then OpenAI or a compatible server. `notes` gets the reason for each setting that is not used. */
export function chooseProvider(sources: Source[], notes: string[]) {
  /** A key goes only to its provider's own host, or to a base URL from the same source as the key. */
  function endpoint(prefix: keyof typeof OWN_URLS) {
    const [keyName, urlName, modelName] = [`${prefix}_API_KEY`, `${prefix}_BASE_URL`, `${prefix}_MODEL`];
    const [keyFrom, urlFrom, modelFrom] = [keyName, urlName, modelName].map((name) =>
      sources.find(({ values }) => values[name]),
    );
    const baseUrl = urlFrom?.values[urlName] ?? OWN_URLS[prefix];
    const isElsewhere = URL.parse(baseUrl)?.origin !== new URL(OWN_URLS[prefix]).origin;
    const source = isElsewhere ? urlFrom : keyFrom;
    const apiKey = source?.values[keyName];
    const isWithheld = keyFrom && !apiKey;
    if (isWithheld) {
      const key = `${keyName} from ${keyFrom.name}`;
      notes.push(`${key} is not sent to the base URL from ${source?.name}. Set both in one place.`);
    }
    const keySource = apiKey && `${keyName} in ${source?.name}`;
    return { baseUrl, apiKey, keySource, model: modelFrom?.values[modelName], isElsewhere, isWithheld };
  }

  const cerebras = endpoint("CEREBRAS");
  if (cerebras.apiKey && cerebras.model) return { ...cerebras, name: "cerebras", model: cerebras.model };
  if ((cerebras.apiKey || cerebras.model) && !cerebras.isWithheld) {
    notes.push("Cerebras is not used: it needs both CEREBRAS_API_KEY and CEREBRAS_MODEL.");
  }
  const openai = endpoint("OPENAI");
  const model = openai.model ?? DEFAULT_OPENAI_MODEL;
  if (openai.apiKey || openai.isElsewhere) return { ...openai, name: "direct-openai", model };
  if (openai.model) {
    notes.push("OPENAI_MODEL is not used: it needs OPENAI_API_KEY, or OPENAI_BASE_URL for a local server.");
  }
  return undefined;
}

export const providerSampler = async (provider: OpenAiOptions): Promise<Sampler> =>
  (await import("@x/booster-core/openai")).openAiSampler(provider);

export async function openModel(config: Config): Promise<Model> {
  const { sources, notes } = readSecrets(config);
  const provider = chooseProvider(sources, notes);
  return { provider: provider?.name, sampler: provider && (await providerSampler(provider)), notes };
}

export function clientSampler(peer: Peer): Sampler {
  return (request) =>
    peer.sample(request).catch((error) => {
      request.signal.throwIfAborted();
      // Asking again would put the same dialogue in front of the person.
      const fatal = error?.code === USER_REJECTED || /reject|declin|denied/i.test(messageOf(error));
      const declined = "The client declined to sample. Allow it, or set config.useSampling to false.";
      if (fatal) throw new ProviderError(declined, { fatal });
      throw new ProviderError(`The client's sampling failed: ${messageOf(error)}`, { retryable: true });
    });
}
