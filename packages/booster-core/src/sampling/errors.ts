export interface ProviderErrorOptions {
  /** The same request may well succeed later. */
  retryable?: boolean;
  /** No request can succeed until the user changes the set-up, so the call must fail rather than fall back. */
  fatal?: boolean;
  /** How long the provider asked us to wait. */
  retryAfterMs?: number | undefined;
}

/** A failed attempt at a model reply. Its message is safe to show and to store. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly retryable: boolean;
  readonly fatal: boolean;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, { retryable = false, fatal = false, retryAfterMs }: ProviderErrorOptions = {}) {
    super(message);
    this.retryable = retryable;
    this.fatal = fatal;
    this.retryAfterMs = retryAfterMs;
  }
}
