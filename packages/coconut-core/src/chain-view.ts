import type { Cycle } from "./cycles/index.js";
import type { Answer, BranchStatus, ChainStatus, FalseClaim } from "./replies.js";
import type { InputType } from "./schema.js";

/** Thoughts refer to each other by `id`, since branches may reuse numbers. */
export interface ThoughtView {
  /** Unique in the chain and rising, with gaps. */
  id: number;
  number: number;
  text: string;
  branchId: string;
  /** None for a first thought, two for a merge (its own branch first). */
  parents: number[];
  /** ISO 8601. */
  at: string;
  score?: number;
  problemStatus?: string;
  /** The branch that this thought merged in. */
  merges?: string;
  isRevision?: boolean;
  revises?: number;
  revisedBy?: number;
  dependsOn?: number[];
  /** It rests on something revised or abandoned, and has not been revised itself. */
  stale?: boolean;
  /** With `revisedBy`, it has been retracted. */
  deadEnd?: boolean;
  /** `repeats` holds thought numbers. */
  cycle?: Omit<Cycle, "message">;
  falseClaims?: FalseClaim[];
  /** The dead ends that it was reminded of. */
  recalled?: { chainId: string; thoughtNumber: number }[];
  /** The thought is a question for the person. */
  question?: { inputType: InputType; options?: string[] };
  /** The person's answer to this question. */
  answer?: Answer;
}

export interface BranchView {
  branchId: string;
  status: BranchStatus;
  /** The id of the thought that it forked from. */
  forkedFrom?: number;
  /** Why it was abandoned or merged. */
  reason?: string;
  mergedInto?: string;
}

/** A whole chain as plain data. */
export interface ChainView {
  chainId: string;
  /** The text of the first thought. */
  goal: string;
  status: ChainStatus;
  /** Rises with every change. */
  version: number;
  createdAt: string;
  updatedAt: string;
  currentBranch: string;
  conclusion?: { thoughtId: number; text: string; objections: string[] };
  /** In the order they were made, `main` first. */
  branches: BranchView[];
  /** In the order they were stored, so parents come first. */
  thoughts: ThoughtView[];
}
