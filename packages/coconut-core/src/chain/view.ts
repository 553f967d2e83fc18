import { compact } from "../compact.js";
import type { Cycle } from "../cycles/index.js";
import type { Answer, BranchStatus, ChainStatus, FalseClaim } from "../replies.js";
import type { InputType } from "../schema.js";
import { isoTime } from "../text.js";
import { withoutMessage } from "./events.js";
import {
  type Branch,
  type Chain,
  deadEndId,
  decidingThought,
  forkPointOf,
  goalOf,
  statusOf,
  type Thought,
  thoughtAt,
} from "./model.js";
import { objectionsTo } from "./objections.js";
import { type OptionView, optionsOf } from "./options.js";
import { standingIn } from "./standing.js";

export interface ReminderView {
  id: string;
  chainId: string;
  thoughtNumber: number;
  /** This and the quote are absent from a decision record, and once the dead end's chain is deleted. */
  thoughtId?: number;
  thought?: string;
  retracted?: boolean;
}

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
  deadEnd?: boolean;
  /** What `retract` and `restore` take. */
  deadEndId?: string;
  retracted?: boolean;
  /** `repeats` holds thought numbers. */
  cycle?: Omit<Cycle, "message">;
  falseClaims?: FalseClaim[];
  /** The dead ends that it was reminded of. */
  recalled?: ReminderView[];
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
  /** It was abandoned with a reason. This is what `retract` and `restore` take. */
  deadEndId?: string;
  retracted?: boolean;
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
  /** Absent if the chain ended on a dead end or a question. `id` is what `retract` and `restore` take. */
  conclusion?: { id: string; thoughtId: number; text: string; objections: string[]; retracted?: boolean };
  /** In the order they were made, `main` first. */
  branches: BranchView[];
  /** The alternatives that it weighed: the winners first, then the rest as they came up. None if it never forked. */
  options: OptionView[];
  /** In the order they were stored, so parents come first. */
  thoughts: ThoughtView[];
}

const noteAt = (chain: Chain, eventId: number | undefined, isDeadEnd = true) => ({
  deadEndId: eventId && isDeadEnd ? deadEndId(chain.id, eventId) : undefined,
  retracted: standingIn(chain, eventId).retracted,
});

function thoughtView(chain: Chain, thought: Thought): Omit<ThoughtView, "parents"> {
  const { event } = thought;
  return compact({
    id: thought.id,
    number: event.number,
    text: event.text,
    branchId: event.branch,
    at: isoTime(thought.at),
    score: event.score,
    problemStatus: event.problemStatus,
    merges: event.merges?.branch,
    isRevision: event.isRevision,
    revises: event.revises,
    revisedBy: thought.revisedBy?.id,
    dependsOn: event.dependsOn,
    stale: chain.stale.has(thought) || undefined,
    deadEnd: event.deadEnd,
    ...noteAt(chain, thought.id, event.deadEnd === true),
    cycle: event.cycle && withoutMessage(event.cycle),
    falseClaims: event.falseClaims,
    recalled: event.recalled?.map(({ chainId, id, thoughtNumber }) => ({
      id: deadEndId(chainId, id),
      chainId,
      thoughtNumber,
    })),
    question: event.question,
    answer: thought.answer,
  });
}

function branchView(chain: Chain, branch: Branch): BranchView {
  const { name, status, reason, mergedInto } = branch;
  return compact({
    branchId: name,
    status,
    forkedFrom: forkPointOf(branch)?.id,
    reason,
    mergedInto,
    ...noteAt(chain, branch.deadEndId),
  });
}

export function viewOf(chain: Chain): ChainView {
  const conclusion = decidingThought(chain);
  const view = compact({
    chainId: chain.id,
    goal: goalOf(chain),
    status: statusOf(chain),
    version: chain.version,
    createdAt: isoTime(thoughtAt(chain, 1).at),
    updatedAt: isoTime(chain.updatedAt),
    currentBranch: chain.current.name,
    conclusion: conclusion && {
      id: deadEndId(chain.id, conclusion.id),
      ...standingIn(chain, conclusion.id),
      thoughtId: conclusion.id,
      text: conclusion.event.text,
      objections: objectionsTo(chain, conclusion).lines,
    },
    branches: [...chain.branches.values()].map((branch) => branchView(chain, branch)),
    thoughts: [...chain.thoughts.values()].map((thought) => ({
      ...thoughtView(chain, thought),
      parents: thought.parents.map(({ id }) => id),
    })),
  });
  return { ...view, options: optionsOf(chain) };
}
