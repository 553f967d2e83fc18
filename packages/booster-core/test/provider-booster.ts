import { onTestFinished } from "vitest";
import { type BoosterOptions, createBooster } from "../src/index.js";
import { type OpenAiOptions, openAiSampler } from "../src/sampling/openai.js";
import { startProvider } from "./provider-server.js";

export const KEY = "sk-proj-Zq81LmT4vR7wXc20HbN5yKe9";
export const TASK = "Make 24 from 6, 3, 4 and 2.";
export const stepsReply = (...texts: string[]) => JSON.stringify(texts.map((text) => ({ text })));
export const GOOD = stepsReply("Multiply 6 by 4 first");

/** A booster whose model is a fake provider on loopback. Both end with the test. */
export async function boosterBehind(
  script: Parameters<typeof startProvider>[0],
  { endpoint, ...options }: BoosterOptions & { endpoint?: Partial<OpenAiOptions> } = {},
) {
  const provider = await startProvider(script);
  const shutdown = new AbortController();
  onTestFinished(() => {
    shutdown.abort();
    return provider.close();
  });
  const { baseUrl, requests } = provider;
  const sampler = openAiSampler({
    name: "Acme",
    model: "m",
    apiKey: KEY,
    keySource: "secrets.txt",
    baseUrl,
    ...endpoint,
  });
  const booster = createBooster({ sampler, signal: shutdown.signal, ...options });
  const solve = (config = {}, iterations = 1) => booster.solve({ task: TASK, iterations, config });
  return { booster, requests, solve, baseUrl };
}
