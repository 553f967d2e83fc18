import { join } from "node:path";
import { terminalText } from "@x/renderers";
import { defineCommand, print } from "@x/server-kit";
import { type Config, userFolders } from "../config.js";
import { chooseProvider, providerSampler } from "../model/provider.js";
import { readSecrets } from "../model/secrets.js";

const say = (line: string) => print(terminalText(line));

export const doctor = defineCommand({
  name: "doctor",
  description: "Say which provider would be used and why, and try it",
  async run(_, __, config: Config) {
    const { sources, notes } = readSecrets(config);
    const provider = chooseProvider(sources, notes);
    say(`Read: ${sources.map(({ name }) => name).join(", ") || "nothing, because of --provider mcp"}`);
    for (const note of notes) say(`Note: ${note}`);
    if (!provider) {
      say("Provider: none is set, so the client's MCP sampling is used where it has that, and heuristics otherwise.");
      return say(`To set one, put OPENAI_API_KEY and OPENAI_MODEL in ${join(userFolders().config, "secrets.txt")}.`);
    }
    const sampler = await providerSampler(provider);
    const why = provider.keySource ?? "OPENAI_BASE_URL is set; no key is sent";
    say(`Provider: ${provider.name} (${why})\nModel: ${provider.model} at ${new URL(provider.baseUrl).origin}`);
    const start = performance.now();
    const signal = AbortSignal.timeout(config.deadlineMs);
    const request = { system: "Answer in one word.", prompt: "Say OK.", maxTokens: 256, temperature: 1, signal };
    const { model } = await sampler(request).catch((error) => {
      throw signal.aborted ? new Error("The provider did not answer within --deadline-ms.") : error;
    });
    return say(`OK: ${model} answered in ${Math.round(performance.now() - start)} ms.`);
  },
});
