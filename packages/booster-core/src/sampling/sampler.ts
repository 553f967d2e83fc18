export interface SampleRequest {
  /** The same for every call of one kind, so that providers can cache it. */
  system: string;
  prompt: string;
  maxTokens: number;
  temperature: number;
  signal: AbortSignal;
}

export interface Sample {
  text: string;
  /** The token limit cut the reply short. */
  truncated?: boolean;
  model?: string;
  usage?: { inputTokens: number; outputTokens: number };
}

/** One attempt at one model reply. Budgets, retries and recording wrap it. */
export type Sampler = (request: SampleRequest) => Promise<Sample>;

/** A failed attempt at a model reply. Its message is safe to show and to store. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  /** The same request may well succeed later. */
  readonly retryable: boolean;
  /** No request can succeed until the user changes the set-up, so the call must fail rather than fall back. */
  readonly fatal: boolean;
  /** How long the provider asked us to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, { retryable = false, fatal = false, retryAfterMs }: FailureKind = {}) {
    super(message);
    this.retryable = retryable;
    this.fatal = fatal;
    this.retryAfterMs = retryAfterMs;
  }
}

export type FailureKind = Partial<Pick<ProviderError, "retryable" | "fatal" | "retryAfterMs">>;

/** An `Error` is thrown in place of a reply. */
export type ScriptedReply = string | Sample | Error;

type Script = (request: SampleRequest, call: number) => ScriptedReply | Promise<ScriptedReply>;

/**
 * A stand-in for a model, for tests and demos. A list is played in order and starts again when it runs out.
 * `requests` holds what the sampler was asked.
 */
export function scriptedSampler(script: readonly ScriptedReply[] | Script): Sampler & { requests: SampleRequest[] } {
  const requests: SampleRequest[] = [];
  const sampler: Sampler = async (request) => {
    request.signal.throwIfAborted();
    const call = requests.push(request) - 1;
    const reply = typeof script === "function" ? await script(request, call) : (script[call % script.length] ?? "");
    if (reply instanceof Error) throw reply;
    return typeof reply === "string" ? { text: reply } : reply;
  };
  return Object.assign(sampler, { requests });
}
