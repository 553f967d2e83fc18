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
