import type { ChainStore } from "@x/chain-store";
import type { Check } from "@x/claims";
import type { Sampler } from "./sampling/sampler.js";
import type { ConfigInput } from "./schema.js";

export interface BoosterOptions {
  /** The model. Without one, steps come from the caller and from heuristics. */
  sampler?: Sampler;
  /** The sampler's name in diagnostics. "custom" by default. */
  provider?: string;
  /** Bounded memory by default. */
  store?: ChainStore;
  /** Run on every step and solution, beside the built-in claim checks. */
  checks?: Check[];
  /** A call returns what it has after this long. 50 s by default, as many clients give up at 60. */
  deadlineMs?: number;
  /** Defaults for new sessions. */
  config?: ConfigInput;
  /** Shuts the booster down, aborting even the model calls that outlived their deadline. */
  signal?: AbortSignal;
  /** Shown in diagnostics. */
  notes?: string[];
  /** A sentence on how to make sessions outlast a restart, for the error about one that is lost. */
  keepSessions?: string;
}

/** The options with their defaults filled in: what every operation is handed. */
export type Engine = BoosterOptions &
  Required<Pick<BoosterOptions, "provider" | "store" | "checks" | "deadlineMs" | "config" | "notes">>;
