import type { FalseClaim, Repair } from "@x/claims";
import type { ConfigInput } from "./schema.js";

export type { Narrowing, NarrowingRow } from "@x/bisect";

export type Config = Required<ConfigInput>;

/** A result that a model got wrong, and that was recomputed. */
export type Slip = Repair;

export interface Proposal {
  /** 200 characters at most. */
  text: string;
  /** Empty when its author gave none, as is `howToVerify`. */
  rationale: string;
  howToVerify: string;
  verification?: { outcomes: { label: string; prob?: number }[]; cost?: number };
  source: "model" | "heuristic" | "caller";
  /** On a heuristic step: the general method that it applies, such as "baseline". */
  method?: string;
  /** The step states the task's answer. */
  final?: true;
  /** On a final step: the slips in the model's working that were recomputed on the way to it. */
  repairs?: Slip[];
  /** How many more there were than `repairs` shows. */
  moreRepairs?: number;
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

/** What each measure adds to `totalScore`, after its weight. They sum to it exactly. */
export interface ScoreParts {
  rules: number;
  novelty: number;
  consistency: number;
  information: number;
  final: number;
  /** 0, or what was taken off because a rule that comes before the total ranks another candidate higher. */
  rank: number;
}

export interface Candidate {
  proposal: Proposal;
  score: Score;
  /** Only in the history of a whole view, where the session has them. */
  parts?: ScoreParts;
}

/**
 * Why a step was applied and not its runner-up.
 * - `only`: no other candidate stood.
 * - `score`: a check told them apart (a claim that holds, a conflict, information, an answer), and it scored higher.
 * - `information`: it reveals more about the suspects for its cost.
 * - `tie`: no check told them apart, so wording or the order in which they came decided.
 * - `playbook`: the runner-up is heuristic and comes later: those go last, in the order of their stages.
 * - `look-ahead`: its branch of the beam did best.
 * - `backtrack`: it replaces a step that led nowhere.
 * - `agreement`: it is a line of the sampled solution that came first in the tally.
 * - `unrecorded`: the release that stored the session kept no reasons.
 */
export type WonBy =
  "only" | "score" | "information" | "tie" | "playbook" | "look-ahead" | "backtrack" | "agreement" | "unrecorded";

/** A proposal that was applied. */
export type Step = Proposal & { score: Score };

/** A candidate that could not be applied. */
export interface Rejection {
  text: string;
  kind: "refuted" | "repeat";
  reason: string;
  falseClaims?: FalseClaim[];
}

export interface Iteration {
  /** From 1. */
  number: number;
  chosen: Candidate;
  /** The best `topM`, with `chosen` first. */
  candidates: Candidate[];
  wonBy: WonBy;
  /** When it won by score: the part in which it led the runner-up most, whether or not `topM` kept that one. */
  wonOn?: keyof ScoreParts;
  rejected?: Rejection[];
  /** Best first, so the first branch starts with `chosen`. Each has a candidate's text, then the look-ahead from it. */
  beam?: { steps: string[]; value: number }[];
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

export type StopReason =
  "iterations" | "final-step" | "max-steps" | "no-new-steps" | "awaiting-observation" | "deadline" | "rate-limited";

export type VoteStop = "decided" | "no-consensus" | "max-samples" | "deadline" | "rate-limited" | "failed";

export interface VoteOutcome {
  answer: string | null;
  /** The winner's share of the samples, 0 to 1. */
  agreement: number;
  /** Best first. Among `votes`, `refuted` counts those that rest on a false claim, and `repaired` those recomputed. */
  tally: { answer: string; votes: number; refuted?: number; repaired?: number; falseClaims?: FalseClaim[] }[];
  samples: number;
  stoppedBecause: VoteStop;
  /** What was recomputed in each sample, numbered from 1. The reply of `vote` says it in `message` instead. */
  repairs?: { sample?: number; from: string; to: string; votes: number; slips: Slip[]; moreSlips?: number }[];
  /** One whole reply that gave the answer. */
  solution: string | null;
  /** `solution` is not as the model wrote it: its slips have been repaired. */
  solutionRepaired?: true;
  /** A tie, weak agreement or another reason to doubt the answer, and what to do about an early stop. */
  message?: string;
}

/** The whole solutions that a `solve` drew. */
export type Solutions = Pick<VoteOutcome, "tally" | "samples" | "repairs" | "solutionRepaired" | "message">;

export interface CallOptions {
  /** Cancels the call and the model calls that it started. */
  signal?: AbortSignal;
  onProgress?(update: { progress: number; total: number; message: string }): void;
}
