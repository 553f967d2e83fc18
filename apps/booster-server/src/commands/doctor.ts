import { join } from "node:path";
import type { Sample, Sampler } from "@x/booster-core";
import { terminalText } from "@x/renderers";
import { defineCommand, print } from "@x/server-kit";
import type { Config } from "../config.js";
import { chooseProvider } from "../model/provider.js";
import { providerSampler } from "../model/sampler.js";
import { readSecrets, userConfigFolder } from "../model/secrets.js";

const say = (line: string) => print(terminalText(line));

async function tryModel(sampler: Sampler, signal: AbortSignal): Promise<Sample> {
  try {
    return await sampler({ system: "Answer in one word.", prompt: "Say OK.", maxTokens: 256, temperature: 1, signal });
  } catch (error) {
    if (signal.aborted) throw new Error("The provider did not answer within --deadline-ms.");
    throw error;
  }
}

export const doctor = defineCommand({
  name: "doctor",
  description: "Say which provider would be used and why, and try it",
  async run(_, __, config: Config) {
    const secrets = readSecrets(config);
    const { provider, notes } = chooseProvider(secrets);
    say(`Read: ${secrets.sources.map(({ name }) => name).join(", ") || "nothing, because of --provider mcp"}`);
    for (const note of notes) say(`Note: ${note}`);
    if (!provider) {
      say("Provider: none is set, so the client's MCP sampling is used where it has that, and heuristics otherwise.");
      return say(`To set one, put OPENAI_API_KEY and OPENAI_MODEL in ${join(userConfigFolder(), "secrets.txt")}.`);
    }
    const sampler = await providerSampler(provider);
    const why = provider.keySource ?? "OPENAI_BASE_URL is set; no key is sent";
    say(`Provider: ${provider.name} (${why})\nModel: ${provider.model} at ${new URL(provider.baseUrl).origin}`);
    const start = performance.now();
    const { model } = await tryModel(sampler, AbortSignal.timeout(config.deadlineMs));
    return say(`OK: ${model} answered in ${Math.round(performance.now() - start)} ms.`);
  },
});
