import type { Span } from "@x/bisect";
import type { Sample } from "../sampling/sampler.js";
import type { ConfigInput, StartInput } from "../schema.js";
import type { Config, Hypothesis, Iteration, Observation, Solutions, VoteOutcome } from "../types.js";

/** Stored sessions must open in every later release: a change to an event needs its step in `migrate`. */
export const FORMAT = 3;

export interface Created {
  type: "created";
  format: number;
  kind: "steps" | "vote";
  task: string;
  config: Config;
  /** The caller set `samplingMaxTokens`, so it never grows. */
  fixedTokenLimit: boolean;
  /** The caller set `maxSteps`, so it bounds a search by probes too. */
  fixedStepLimit?: boolean;
  hypotheses?: Hypothesis[];
  /** Present when the caller asked for a search. */
  search?: SearchSettings;
  /** The hypotheses are options to choose from, so there is no culprit to test for. */
  choosing?: boolean;
}

/** Stored before the request is sent, which is how a call claims its place in the budget. */
export interface CallStarted {
  type: "call-started";
  /** Names the question. Its attempts share it. */
  key: string;
  provider: string;
  maxTokens: number;
}

export interface CallEnded {
  type: "call-ended";
  /** Position among the session's calls, from 0. */
  call: number;
  sample?: Sample;
  /** Why there is no reply, or why the reply is of no use. */
  error?: string;
  /** The token limit ran out before the reply said anything of use. */
  starved?: boolean;
}

/** What `start` was told of the search. With `count`, the hypotheses are the numbers from 1 to that. */
export type SearchSettings = Pick<StartInput, "ordered" | "flaky" | "failureRate" | "count">;

/** What an observation was read to mean. It is stored, so that a session never depends on a later release's reader. */
export type Evidence =
  /** The culprit is among these. With `corrects`, whatever was observed before is void. */
  | { among: Span[]; corrects?: true }
  /** Runs with only these in play. */
  | { inPlay: Span[]; runs: number; failures: number | "some" }
  | { skipped: number | number[] }
  /** The search begins again from these probabilities. */
  | { weights: number[] }
  /** Takes back the latest evidence that is in force. */
  | { undo: true };

/** An `observed` event is a note, and a `weighed` one has `evidence`. */
export interface Observed {
  observation: Observation;
  evidence?: Evidence;
}

export type SessionEvent =
  | Created
  | CallStarted
  | CallEnded
  /** Tells other processes that a slow call is still being waited for. */
  | { type: "call-alive"; call: number }
  | { type: "configured"; config: ConfigInput }
  | { type: "hinted"; hints: string[] }
  | ({ type: "observed" | "weighed" } & Observed)
  /** The answers of the whole solutions that a `solve` drew, best first. */
  | { type: "derived"; answers: string[]; solutions?: Solutions }
  | { type: "iterated"; iteration: Iteration }
  | { type: "stopped"; reason: string }
  | { type: "voted"; outcome: VoteOutcome };
