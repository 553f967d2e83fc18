import OpenAI, { APIError } from "openai";
import { Agent, fetch } from "undici";
import * as z from "zod";
import { ProviderError, type ProviderErrorOptions } from "./errors.js";
import { createParameters } from "./parameters.js";
import { redactKey } from "./redact.js";
import type { Sampler } from "./sampler.js";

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
/** For a 429 that names no wait. The usual backoff would spend the whole budget within two seconds. */
const RATE_LIMIT_WAIT_MS = 2000;

const tokenCount = z.number().nonnegative().catch(0);
const completion = z.object({
  model: z.string().optional().catch(undefined),
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      // `reasoning` and `reasoning_content` hold drafts, so they are not read.
      message: z.object({
        content: z.union([z.string(), z.array(z.object({ text: z.string().catch("") }))]).nullish(),
      }),
    }),
  ),
  usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).optional().catch(undefined),
});

/** A sampler for OpenAI, Cerebras or any compatible server. One call is one HTTP request. */
export function openAiSampler(options: OpenAiOptions): Sampler {
  const { name, model } = options;
  const apiKey = options.apiKey?.trim() ?? "";
  const url = parseBaseUrl(options);
  if (/[^!-~]/.test(apiKey)) {
    throw new ProviderError(`${name}: ${describeKey(options)} holds a space or a character that no key has.`, {
      fatal: true,
    });
  }
  const client = new IsolatedClient(url, apiKey);
  const parameters = createParameters(KNOWN_PROVIDER.test(url.hostname) || KNOWN_PROVIDER.test(name));
  const failure = (message: string, kind: ProviderErrorOptions) =>
    new ProviderError(redactKey(`${name} ${message}`, apiKey).replace(/\s+/g, " ").slice(0, LONGEST_MESSAGE), kind);

  return async (request) => {
    const { system, prompt, signal } = request;
    const sent = parameters.choose(request);
    const messages = [
      { role: "system" as const, content: system },
      { role: "user" as const, content: prompt },
    ];
    const body = await client.chat.completions.create({ model, messages, ...sent }, { signal }).catch((error) => {
      signal.throwIfAborted();
      if (!(error instanceof APIError) || error.status === undefined) {
        throw failure(`gave no whole reply from ${url.origin} (${networkCause(error)}).`, { retryable: true });
      }
      const isBadRequest = error.status === 400 || error.status === 422;
      if (isBadRequest && parameters.learn(sent, `${error.param} ${error.message}`)) {
        throw failure(`refused a parameter, now left out: ${error.message}`, { retryable: true, retryAfterMs: 0 });
      }
      throw failure(...explainStatus(error, error.status, options));
    });

    const reply = completion.safeParse(body).data;
    const choice = reply?.choices[0];
    if (!reply || !choice) throw failure(`sent no chat completion: ${JSON.stringify(body)}`, { retryable: true });
    const content = choice.message.content ?? "";
    return {
      text: redactKey(typeof content === "string" ? content : content.map((part) => part.text).join(""), apiKey),
      truncated: choice.finish_reason === "length",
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

  /** Cerebras and vLLM put an error's fields at the top of the body, where the client would not look for them. */
  protected override makeStatusError(status: number, body: object, message: string | undefined, headers: Headers) {
    return super.makeStatusError(status, { error: body, ...body }, message, headers);
  }
}

function parseBaseUrl({ name, baseUrl }: OpenAiOptions): URL {
  const text = baseUrl || OPENAI_URL;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new ProviderError(`${name}: the base URL must look like http://localhost:8080/v1, with no user or password.`, {
    fatal: true,
  });
}

const describeKey = ({ keySource }: OpenAiOptions) => (keySource ? `the key from ${keySource}` : "the key");

function explainStatus(error: APIError, status: number, options: OpenAiOptions): [string, ProviderErrorOptions] {
  const fatal = { fatal: true };
  if (status === 401 || status === 403) {
    if (!options.apiKey) return [`wants an API key (HTTP ${status}), and none is set.`, fatal];
    // The body of a 401 says no more than its status, and is where providers echo the key.
    const reason = status === 401 ? "HTTP 401" : error.message;
    return [`refused ${describeKey(options)}. Put a valid key there. (${reason})`, fatal];
  }
  if (status < 400) return [`redirects (HTTP ${status}), which is not followed. Set its final base URL.`, fatal];
  if (status === 404 || status === 405) {
    return [`did not find "${options.model}". Check it, and that the base URL ends in /v1. (${error.message})`, fatal];
  }
  if (status === 402 || error.code === "insufficient_quota") return [`is out of credit: ${error.message}`, fatal];
  const retryable = status >= 500 || status === 408 || status === 409 || status === 429;
  const wait = retryAfterMs(error.headers) ?? (status === 429 ? RATE_LIMIT_WAIT_MS : undefined);
  return [`answered HTTP ${error.message}`, { retryable, retryAfterMs: wait }];
}

/** `Retry-After` is a number of seconds or a date. */
function retryAfterMs(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** The innermost cause is the one that says what happened, such as ECONNREFUSED. */
function networkCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A JSON syntax error quotes a few characters of the body, too few to be recognised as part of a key.
  if (error instanceof SyntaxError) return "its body is not JSON";
  if (error.cause) return networkCause(error.cause);
  return error.message || ("code" in error ? String(error.code) : error.name);
}
