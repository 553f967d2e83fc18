import { randomBytes } from "node:crypto";
import { MASK, maskSecrets } from "@x/chain-store/secrets";
import { LRUCache } from "lru-cache";
import type { Sampler } from "../sampling/sampler.js";

const OPENING = MASK.slice(0, -1);
const TAGGED = new RegExp(`\\${OPENING}-[a-z]{8}\\]`, "g");
/** Two for each session that the default store holds. Past it, the oldest stays masked for the model too. */
const MOST_SECRETS = 2_000;

/** The same for one text masked by two processes. */
export const untagged = (text: string): string => text.replace(TAGGED, MASK);

/**
 * Secrets are masked on their way into the engine, before any text is cut or quoted, so no event or reply can hold
 * one. Each mask has a random tag, by which this process alone can put the secret back for the user's own model.
 */
export function createVault() {
  const secrets = new Map<string, string>();
  const masks = new LRUCache<string, string>({ max: MOST_SECRETS, dispose: (mask) => secrets.delete(mask) });

  function maskFor(secret: string): string {
    const mask = masks.get(secret) ?? `${OPENING}-${String.fromCharCode(...randomBytes(8).map((n) => 97 + (n % 26)))}]`;
    masks.set(secret, mask);
    secrets.set(mask, secret);
    return mask;
  }

  /** Each secret is what the original has between two stretches that the masked text kept. */
  function tagText(original: string, masked: string): string {
    const [first = "", ...kept] = masked.split(MASK);
    let at = first.length;
    const tagged = kept.map((stretch, i) => {
      const end = i === kept.length - 1 ? original.length - stretch.length : original.indexOf(stretch, at + 1);
      const secret = original.slice(at, end);
      at = end + stretch.length;
      return maskFor(secret) + stretch;
    });
    return first + tagged.join("");
  }

  function tag(original: unknown, masked: unknown): unknown {
    if (original === masked) return masked;
    if (typeof masked === "string") return tagText(original as string, masked);
    const fields = Object.entries(masked as object).map(([key, field]) => [
      key,
      tag((original as Record<string, unknown>)[key], field),
    ]);
    return Array.isArray(masked) ? fields.map(([, field]) => field) : Object.fromEntries(fields);
  }

  const hide = async <Value>(value: Value) => tag(value, await maskSecrets(value)) as Value;

  /** A sampler that gets its prompts as the user wrote them, and whose replies and errors are masked. */
  const guard: (sampler: Sampler) => Sampler = (sampler) => async (request) => {
    const { prompt } = request;
    const sent = (prompt.match(TAGGED) ?? []).flatMap((mask) => secrets.get(mask) ?? []);
    // A model may repeat a password without what marked it as one. A word that the prompt has in the open is none.
    const hideEchoes = (text: string) =>
      hide(sent.reduce((rest, one) => (prompt.includes(one) ? rest : rest.replaceAll(one, maskFor(one))), text));
    try {
      const sample = await sampler({ ...request, prompt: prompt.replace(TAGGED, (mask) => secrets.get(mask) ?? mask) });
      return typeof sample?.text === "string" ? { ...sample, text: await hideEchoes(sample.text) } : sample;
    } catch (error) {
      if (!(error instanceof Error)) throw await hideEchoes(String(error));
      throw Object.defineProperty(error, "message", { value: await hideEchoes(error.message), configurable: true });
    }
  };

  return { hide, guard };
}
