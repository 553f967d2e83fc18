import OpenAI, { APIError } from "openai";
import { Agent, fetch } from "undici";
import * as z from "zod";
import { createParameters } from "./parameters.js";
import { redactKey } from "./redact.js";
import { explainRefusal, optionalText, type Refusal, readRefusal } from "./refusals.js";
import type { SampleRequest, Sampler } from "./sampler.js";
import { type FailureKind, ProviderError } from "./sampler.js";

export interface OpenAiOptions {
  /** How errors name the provider. */
  name: string;
  /** Ends in `/v1`. OpenAI's own by default. */
  baseUrl?: string | undefined;
  /** A local server needs none. */
  apiKey?: string | undefined;
  model: string;
  /** Where the key came from, for the error that says it was refused. */
  keySource?: string | undefined;
}

const OPENAI_URL = "https://api.openai.com/v1";
const KNOWN_PROVIDER = /^api\.openai\.com$|cerebras/i;
/** Room for a provider's explanation, but not for a proxy's error page. */
const LONGEST_MESSAGE = 400;
/** The reply is whole, but for the token limit. Servers have their own names for a natural end, so those are not listed. */
const CUT_SHORT = /^(?:length|model_length|max_tokens)$/i;
const BROKEN_OFF = /error|abort|cancel|filter|safety|insufficient/i;

const tokenCount = z.number().nonnegative().catch(0);
/** Routers report an error that comes after the status line in the body, or in the choice that it broke off. */
const mayFail = z.object({ error: z.unknown().optional() });
const lateError = mayFail.extend({ choices: z.array(mayFail).catch([]) }).catch({ choices: [] });
const completion = z.object({
  model: optionalText,
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({
        content: z.union([z.string(), z.array(z.object({ text: z.string().catch("") }))]).nullish(),
        reasoning_content: optionalText,
        reasoning: optionalText,
      }),
    }),
  ),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).optional().catch(undefined),
});

/** A sampler for OpenAI, Cerebras or any compatible server. It retries only to leave out what the server refuses. */
export function openAiSampler(options: OpenAiOptions): Sampler {
  const { name, model, keySource } = options;
  const apiKey = options.apiKey?.trim() ?? "";
  const keyName = keySource ? `the key from ${keySource}` : "the key";
  const mistake = (message: string) => new ProviderError(`${name}: ${message}.`, { fatal: true });
  const url = URL.parse(options.baseUrl || OPENAI_URL);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw mistake("the base URL must look like http://localhost:8080/v1, with no user or password");
  }
  if (/[^!-~]/.test(apiKey)) throw mistake(`${keyName} holds a space or a character that no key has`);
  const client = new IsolatedClient(url, apiKey);
  const parameters = createParameters(KNOWN_PROVIDER.test(url.hostname) || KNOWN_PROVIDER.test(name));
  const failure = (message: string, kind: FailureKind) =>
    new ProviderError(redactKey(`${name} ${message}`, apiKey).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE), kind);

  /** A refusal costs no tokens, and each one takes something out of the body, so this ends without a budget. */
  const send = async (request: SampleRequest): Promise<unknown> => {
    const { signal } = request;
    const sent = parameters.choose(request);
    let refusal: Refusal;
    try {
      const body: unknown = await client.chat.completions.create({ model, ...sent }, { signal });
      const { choices, error } = lateError.parse(body);
      if (!error && !choices[0]?.error) return body;
      refusal = readRefusal(error || choices[0]?.error);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof APIError) || error.status === undefined) {
        throw failure(`gave no whole reply from ${url.origin} (${networkCause(error)}).`, { retryable: true });
      }
      refusal = readRefusal(error.error, error.status, error.headers);
    }
    if (parameters.learn(sent, refusal)) return send(request);
    throw failure(...explainRefusal(refusal, model, apiKey && keyName));
  };

  return async (request) => {
    const body = await send(request);
    const reply = completion.safeParse(body).data;
    const choice = reply?.choices[0];
    if (!reply || !choice) throw failure(`sent no chat completion: ${JSON.stringify(body)}`, { retryable: true });
    const ending = choice.finish_reason ?? "";
    if (BROKEN_OFF.test(ending)) throw failure(`broke off its reply (finish_reason "${ending}").`, { retryable: true });

    const { content, reasoning_content, reasoning } = choice.message;
    const said = typeof content === "string" ? content : (content ?? []).map((part) => part.text).join("");
    const truncated = CUT_SHORT.test(ending);
    // Reasoning holds drafts. But a server that waits in vain for a closing think tag puts the whole reply there.
    const text = said.trim() || truncated ? said : reasoning_content || reasoning || said;
    return {
      text: redactKey(text, apiKey),
      truncated,
      model: redactKey(reply.model || model, apiKey),
      usage: reply.usage && { inputTokens: reply.usage.prompt_tokens, outputTokens: reply.usage.completion_tokens },
    };
  };
}

/** The `openai` client, cut off from the `OPENAI_*` variables that it reads by itself, and without its retries. */
class IsolatedClient extends OpenAI {
  constructor(url: URL, apiKey: string) {
    const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
    // Node's own fetch gives up after five silent minutes, which a slow model outlasts. The caller's signal ends a call.
    const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
    const request = { method: "POST", headers, dispatcher, redirect: "manual" } as const;
    super({
      baseURL: url.href,
      apiKey: "replaced by the headers below",
      maxRetries: 0,
      logLevel: "off",
      // No option turns OPENAI_CUSTOM_HEADERS off, so every header is replaced. A redirect would move the task elsewhere.
      fetch: (input, { body, signal } = {}) =>
        fetch(String(input), { ...request, body: String(body), signal }) as unknown as Promise<Response>,
    });
  }

  /** Cerebras and vLLM put an error's fields at the top of the body, and Gemini in a list, where the client would not look. */
  protected override makeStatusError(status: number, body: object, message: string | undefined, headers: Headers) {
    const [first] = [body].flat();
    return super.makeStatusError(status, { error: first ?? message, ...first }, message, headers);
  }
}

/** The innermost cause is the one that says what happened, such as ECONNREFUSED. */
function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A JSON syntax error quotes a few characters of the body, too few to be recognised as part of a key.
  if (error instanceof SyntaxError) return "its body is not JSON";
  if (error.cause) return networkCause(error.cause);
  return error.message || ("code" in error ? String(error.code) : error.name);
}
