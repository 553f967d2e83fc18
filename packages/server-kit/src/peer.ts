import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { type PrimitiveSchemaDefinition, RootsListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod";

/** A client that declares roots and never answers must not hold up the first call. */
const ROOTS_TIMEOUT_MS = 3_000;
/** The caller's signal bounds a sample. This only lifts the SDK's 60 s default, which slow models pass. */
const SAMPLING_TIMEOUT_MS = 3_600_000;

/** The SDK's own schema refuses the whole list if one root is not a `file:` URI. */
const anyRoots = z.object({ roots: z.array(z.object({ uri: z.string() })) });

function pathOf(uri: string): string {
  try {
    return fileURLToPath(uri);
  } catch {
    return uri;
  }
}

type SamplingRequest = { system: string; prompt: string; maxTokens: number; temperature: number; signal: AbortSignal };
export type FormField = PrimitiveSchemaDefinition;
export type Peer = ReturnType<typeof peerOf>;

/** What the connected client can do for the server. All of it is optional in MCP. */
export const peerOf = (server: Server) => ({
  get canSample(): boolean {
    return server.getClientCapabilities()?.sampling !== undefined;
  },

  async sample({ system: systemPrompt, prompt: text, maxTokens, temperature, signal }: SamplingRequest) {
    const { content, model, stopReason } = await server.createMessage(
      { systemPrompt, messages: [{ role: "user", content: { type: "text", text } }], maxTokens, temperature },
      { signal, timeout: SAMPLING_TIMEOUT_MS },
    );
    return { text: content.type === "text" ? content.text : "", model, truncated: stopReason === "maxTokens" };
  },

  /** The person's answer to a one-field form, or undefined when they cannot be asked, decline or do not answer. */
  async ask(message: string, field: FormField, options: { signal: AbortSignal; timeout: number }): Promise<unknown> {
    const requestedSchema = { type: "object" as const, properties: { answer: field }, required: ["answer"] };
    const reply = await server.elicitInput({ message, requestedSchema }, options).catch(() => undefined);
    return reply?.action === "accept" ? reply.content?.answer : undefined;
  },

  /** The folders that the client has open. A root that is no path on this machine is given as its URI. */
  async roots(): Promise<string[]> {
    if (!server.getClientCapabilities()?.roots) return [];
    const reply = server.request({ method: "roots/list" }, anyRoots, { timeout: ROOTS_TIMEOUT_MS });
    return reply.then(({ roots }) => roots.map(({ uri }) => pathOf(uri))).catch(() => []);
  },

  /** Sets what runs when the client says that its roots have changed. */
  onRootsChanged: (listener: () => void) => server.setNotificationHandler(RootsListChangedNotificationSchema, listener),
});
