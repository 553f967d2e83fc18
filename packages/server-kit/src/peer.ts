import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { PrimitiveSchemaDefinition } from "@modelcontextprotocol/sdk/types.js";

/** A client that declares roots and never answers must not hold up the first call. */
const ROOTS_TIMEOUT_MS = 3_000;
/** The caller's signal bounds a sample. This only lifts the SDK's 60 s default, which slow models pass. */
const SAMPLING_TIMEOUT_MS = 3_600_000;

export type FormField = PrimitiveSchemaDefinition;

interface SamplingRequest {
  system: string;
  prompt: string;
  maxTokens: number;
  temperature: number;
  signal: AbortSignal;
}

/** What the connected client can do for the server. All of it is optional in MCP. */
export class Peer {
  readonly #server: Server;

  constructor(server: Server) {
    this.#server = server;
  }

  get canSample(): boolean {
    return this.#server.getClientCapabilities()?.sampling !== undefined;
  }

  async sample({ system, prompt, maxTokens, temperature, signal }: SamplingRequest) {
    const { content, model, stopReason } = await this.#server.createMessage(
      {
        systemPrompt: system,
        messages: [{ role: "user", content: { type: "text", text: prompt } }],
        maxTokens,
        temperature,
      },
      { signal, timeout: SAMPLING_TIMEOUT_MS },
    );
    return { text: content.type === "text" ? content.text : "", model, truncated: stopReason === "maxTokens" };
  }

  /** The person's answer to a one-field form, or undefined when they cannot be asked, decline or do not answer. */
  async ask(message: string, field: FormField, options: { signal: AbortSignal; timeout: number }): Promise<unknown> {
    const reply = await this.#server
      .elicitInput(
        { message, requestedSchema: { type: "object", properties: { answer: field }, required: ["answer"] } },
        options,
      )
      .catch(() => undefined);
    return reply?.action === "accept" ? reply.content?.answer : undefined;
  }

  /** The folders that the client has open. */
  async roots(): Promise<string[]> {
    if (!this.#server.getClientCapabilities()?.roots) return [];
    return this.#server
      .listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS })
      .then(({ roots }) => roots.map(({ uri }) => fileURLToPath(uri)))
      .catch(() => []);
  }
}
