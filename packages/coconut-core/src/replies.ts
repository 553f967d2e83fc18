import type { Cycle } from "./cycles/index.js";
import type { InputType } from "./schema.js";

export type Answer = string | boolean | number[];
export type ChainStatus = "open" | "concluded";
export type BranchStatus = "open" | "merged" | "abandoned";

export interface FalseClaim {
  claim: string;
  actual: string;
}

export interface Recalled {
  chainId: string;
  thoughtNumber: number;
  thought: string;
  /** YYYY-MM-DD, in UTC. */
  date: string;
}

export interface ReflexionPoints {
  isProblemBeingSolved: boolean;
  shouldIncreaseTotalThoughts: boolean;
  needsUserInput: boolean;
}

export interface SavedFile {
  filePath: string;
  type: "database" | "markdown";
}

/** An optional field is present only when there is something to say. */
export interface ThoughtReply {
  chainId: string;
  thoughtNumber: number;
  totalThoughts: number;
  nextThoughtNeeded: boolean;
  currentBranch: string;
  /** The open ones, `main` first. */
  branches: string[];
  /** The thought and its ancestors. */
  thoughtHistoryLength: number;
  hasCycle: boolean;
  action?: "CYCLE_DETECTED" | "REQUEST_INPUT" | "REFLECTION";
  /** Goes with `action`, or stands alone as an objection or a notice. One point a line. */
  message?: string;
  inputType?: InputType;
  options?: string[];
  /** The person's answer, as it was recorded. */
  answer?: Answer;
  cycle?: Omit<Cycle, "message">;
  reflexionPoints?: ReflexionPoints;
  falseClaims?: FalseClaim[];
  recalled?: Recalled[];
  stale?: number[];
  savedFiles?: SavedFile[];
}

/** A thought, shortened. */
export interface Quote {
  thoughtNumber: number;
  thought: string;
}

export interface BranchSummary {
  branchId: string;
  status: BranchStatus;
  /** The number of the thought that it forked from. */
  forkedFrom?: number;
  /** How many thoughts it holds itself. */
  thoughts: number;
  averageScore?: number;
  lastThought?: Quote;
  reason?: string;
}

export interface BranchList {
  chainId: string;
  currentBranch: string;
  branches: BranchSummary[];
  /** Older closed branches that are left out. */
  omitted?: number;
}

export interface BranchComparison {
  chainId: string;
  /** The last thought that both descend from. */
  forkedAt?: Quote;
  /** `only` holds the latest thoughts that the other side lacks; `averageScore` counts those since the fork. */
  branches: (BranchSummary & { only: Quote[] })[];
  /** Common ancestors and points made on both sides, and the words that both have used since the fork. */
  shared: { thoughts: Quote[]; words: string[] };
}

export interface BranchChange {
  chainId: string;
  currentBranch: string;
  branches: string[];
  nextThoughtNumber: number;
  message: string;
  stale?: number[];
  savedFiles?: SavedFile[];
}

export type BranchReply = BranchList | BranchComparison | BranchChange;

/** Under 2,000 characters as JSON. Long lists are cut. */
export interface Digest {
  chainId: string;
  status: ChainStatus;
  date: string;
  goal: string;
  thoughts: number;
  currentBranch: string;
  nextThoughtNumber: number;
  problemStatus?: string;
  conclusion?: string;
  latest?: Quote[];
  rejected?: (Quote & { branchId?: string; reason?: string })[];
  /** Older rejections that are left out. */
  moreRejected?: number;
  openBranches?: (Quote & { branchId: string })[];
  openQuestion?: string;
  answers?: { question: string; answer: string }[];
  stale?: number[];
  falseClaims?: FalseClaim[];
  otherOpenChains?: { chainId: string; goal: string }[];
}

export interface SearchPage {
  results: (Recalled & { branchId: string; deadEnd?: true })[];
  cursor?: string;
}

export interface ChainSummary {
  chainId: string;
  goal: string;
  status: ChainStatus;
  thoughts: number;
  /** ISO 8601. */
  updatedAt: string;
}

export interface ChainPage {
  chains: ChainSummary[];
  cursor?: string;
}
