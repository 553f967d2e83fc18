import type { ConfigInput } from "./schema.js";

export type Config = Required<ConfigInput>;

export interface Verification {
  outcomes: { label: string; prob?: number }[];
  cost?: number;
}

export interface Proposal {
  /** 200 characters at most. */
  text: string;
  /** Empty when its author gave none, as is `howToVerify`. */
  rationale: string;
  howToVerify: string;
  verification?: Verification;
  source: "model" | "heuristic" | "caller";
  /** The step states the task's answer. */
  final?: true;
}

export interface Score {
  totalScore: number;
  /** Brevity and concreteness, 0 to 1. */
  rulesScore: number;
  /** Novelty, 0 to 1: higher is newer. */
  redundancyScore: number;
  /** 0 to 1. */
  consistencyScore: number;
  /** Expected information, in bits. */
  entropyBoost: number;
  /** `entropyBoost` over `cost`. */
  voi: number;
  cost: number;
}

export interface Candidate {
  proposal: Proposal;
  score: Score;
}

export interface Step extends Proposal {
  score: Score;
}

/** A candidate that could not be applied. */
export interface Rejection {
  text: string;
  kind: "refuted" | "repeat";
  reason: string;
  falseClaims?: { claim: string; actual: string }[];
}

export interface BeamBranch {
  /** A candidate's text, then the look-ahead from it. */
  steps: string[];
  value: number;
}

export interface Iteration {
  /** From 1. */
  number: number;
  chosen: Candidate;
  /** The best `topM`, with `chosen` first. */
  candidates: Candidate[];
  rejected?: Rejection[];
  /** Best first: the first branch starts with `chosen`. */
  beam?: BeamBranch[];
  /** The text of the step that was withdrawn before `chosen` was applied. */
  backtracked?: string;
  /** The score gained less than `minImprovement`, so the next iteration asks for different candidates. */
  stagnant?: true;
}

export interface Hypothesis {
  name: string;
  /** 0 once it is ruled out. */
  prob: number;
  /** The cost of testing it; 1 when absent. */
  cost?: number;
}

export interface Observation {
  text: string;
  /** The hypotheses that it ruled out. */
  ruledOut?: string[];
}

export interface Uncertainty {
  hypotheses?: Hypothesis[];
  /** What is left to learn about the hypotheses, in bits. */
  entropy?: number;
  observations?: Observation[];
  /** With `executeVerification`: the possible outcomes of each applied step, by step number. */
  checks?: ({ step: number } & Verification)[];
}

export interface State {
  task: string;
  steps: Step[];
  hints: string[];
  /** ISO 8601. */
  createdAt: string;
  uncertainty?: Uncertainty;
}

export type StopReason =
  "iterations" | "final-step" | "max-steps" | "no-new-steps" | "awaiting-observation" | "deadline" | "rate-limited";

export interface Diagnostics {
  provider: string;
  lastModel: string | null;
  /** Attempts, failed ones included. */
  totalCalls: number;
  /** Calls that are still running. They finish into the session. */
  pendingCalls?: number;
  tokenUsage: { inputTokens: number; outputTokens: number };
  errors: string[];
  /** A `StopReason` or a vote's reason; null before the first run. */
  stoppedBecause: string | null;
  rawSamples: string[];
  notes?: string[];
}

export interface VoteOutcome {
  answer: string | null;
  /** The winner's share of the samples, 0 to 1. */
  agreement: number;
  /** Best first. `refuted` counts the samples among `votes` that rest on a false claim. */
  tally: { answer: string; votes: number; refuted?: number }[];
  samples: number;
  stoppedBecause: string;
  /** One whole reply that gave the answer. */
  solution: string | null;
  /** A tie, weak agreement or another reason to doubt the answer, and what to do about an early stop. */
  message?: string;
}

export interface VoteResult extends VoteOutcome {
  sessionId: string;
  diagnostics: Diagnostics;
}

export interface SolveResult {
  sessionId: string;
  summary: string;
  steps: Step[];
  hints: string[];
  config: Config;
  diagnostics: Diagnostics;
  /** The final answers that the model's replies stated, most agreed first. */
  arbiterPicks: string[];
  lastRawResponse: string | null;
}

export interface StartResult {
  sessionId: string;
  state: State;
  config: Config;
}

export interface MultiStepResult {
  state: State;
  /** Present when fewer steps were applied than asked for, or the last one was final. */
  stoppedBecause?: StopReason;
  /** What to know or do about a stop, a spent budget or a failing model. */
  message?: string;
}

export interface StepResult extends MultiStepResult {
  /** Null when no step was applied. */
  chosen: Candidate | null;
  candidates: Candidate[];
  rejected?: Rejection[];
}

export interface SummaryResult {
  sessionId: string;
  summary: string;
}

export interface SessionView {
  id: string;
  state: State;
  config: Config;
  history: Iteration[];
  diagnostics: Diagnostics;
  /** Present in a vote's session. */
  vote?: VoteOutcome;
}

export interface CallOptions {
  /** Cancels the call and the model calls that it started. */
  signal?: AbortSignal;
  onProgress?(update: { progress: number; total: number; message: string }): void;
}
