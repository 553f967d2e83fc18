import type { Cycle } from "./cycles/index.js";
import type { InputType } from "./schema.js";

export type Answer = string | boolean | number[];
export type ChainStatus = "open" | "concluded";
export type BranchStatus = "open" | "merged" | "abandoned";

export interface FalseClaim {
  claim: string;
  actual: string;
}

/** Something stored, shortened. */
export interface Quoted {
  chainId: string;
  thoughtNumber: number;
  thought: string;
  /** YYYY-MM-DD, in UTC. */
  date: string;
}

/** A dead end, shortened. */
export interface Recalled extends Quoted {
  /** What `retract` takes. */
  id: string;
}

/** A thought marked `deadEnd`, or a branch abandoned with a reason. Nothing in it is cut. */
export interface DeadEnd {
  id: string;
  chainId: string;
  /** The id, in its chain's view, of the thought that says what was tried. */
  thoughtId: number;
  /** The thought to revise in order to retract it: the marked one, or the branch's first. */
  thoughtNumber: number;
  branchId: string;
  /** What was tried. */
  thought: string;
  /** Why it failed, where that was said apart. */
  reason?: string;
  abandoned?: true;
  /** Of its chain. Only a list of dead ends has it. */
  goal?: string;
  /** ISO 8601. */
  at: string;
}

export interface DeadEndPage {
  deadEnds: DeadEnd[];
  cursor?: string;
}

export interface Standing {
  id: string;
  thought: string;
  retracted: boolean;
  /** How many other dead ends had the same words, and changed with it. */
  copies?: number;
}

/** A chain's conclusion. */
export interface Decision {
  /** What `retract` takes. */
  id: string;
  chainId: string;
  goal: string;
  conclusion: string;
  /** The false claims and withdrawn premises that it rests on. */
  caveats?: string[];
  thoughtId: number;
  /** ISO 8601. */
  at: string;
}

export type Note = (DeadEnd | Decision) & { retracted: boolean };

export interface DecisionPage {
  decisions: Decision[];
  cursor?: string;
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
  /** Dead ends that the thought is about to repeat. */
  recalled?: Recalled[];
  /** On a chain's first reply: other dead ends that bear on its goal. */
  related?: Recalled[];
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
  /** The finished steps before `latest`, as many as there is room for. */
  earlier?: string[];
  latest?: Quote[];
  rejected?: (Quote & { id?: string; branchId?: string; reason?: string })[];
  /** Older rejections that are left out. */
  moreRejected?: number;
  openBranches?: (Quote & { branchId: string })[];
  openQuestion?: string;
  answers?: { question: string; answer: string }[];
  stale?: number[];
  falseClaims?: FalseClaim[];
  /** Those of the project's other chains, newest first. */
  deadEnds?: Pick<Recalled, "id" | "thought">[];
  /** Older ones are left out. */
  moreDeadEnds?: true;
  /** The latest conclusions of other chains. */
  decisions?: Omit<Decision, "thoughtId" | "at">[];
  otherOpenChains?: { chainId: string; goal: string }[];
}

export interface SearchResult extends Quoted {
  goal: string;
  branchId: string;
  /** At most one of these four marks is set. A dead end or a decision has an `id`, retracted or not. */
  deadEnd?: true;
  decision?: true;
  retracted?: true;
  superseded?: true;
  id?: string;
  caveats?: string[];
  /** With `detailed`: the id of the thought in its chain's view, unless it is an answer or a branch's reason. */
  thoughtId?: number;
  /** With `detailed`: ISO 8601. */
  at?: string;
}

export interface SearchPage {
  results: SearchResult[];
  cursor?: string;
}

/** Why an open chain needs the person: its question, its status, or the thought that goes round. */
export interface Attention {
  kind: "question" | "stuck" | "loop";
  text: string;
}

export interface ChainSummary {
  chainId: string;
  goal: string;
  status: ChainStatus;
  thoughts: number;
  /** ISO 8601. */
  updatedAt: string;
  attention?: Attention;
  /** With `detailed`. */
  problemStatus?: string;
}

export interface ChainPage {
  chains: ChainSummary[];
  cursor?: string;
}
