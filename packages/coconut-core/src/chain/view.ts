import { compact, isoTime } from "../format.js";
import { descendsFrom } from "./ancestry.js";
import { withoutMessage } from "./events.js";
import { type Branch, type Chain, forkPointOf, MAIN, type Thought } from "./model.js";
import { objectionsTo } from "./objections.js";
import { noteId } from "./standing.js";

export type ChainView = ReturnType<typeof viewOf>;
export type ThoughtView = ReturnType<typeof thoughtView>;
export type BranchView = ReturnType<typeof branchView>;
export type OptionView = ReturnType<typeof optionsOf>[number];

/** What the dead ends of reminders say, by id. A decision record has none of this, nor has a deleted dead end. */
type Quotes = ReadonlyMap<string, { thoughtId: number; thought: string; retracted?: boolean }>;

/** Thoughts refer to each other by `id`, since branches may reuse numbers. */
function thoughtView(chain: Chain, thought: Thought, quotes?: Quotes) {
  const { id, event } = thought;
  const view = compact({
    /** Unique in the chain and rising, with gaps. */
    id,
    number: event.number,
    text: event.text,
    branchId: event.branch,
    at: isoTime(thought.at),
    score: event.score,
    problemStatus: event.problemStatus,
    /** The branch that this thought merged in. */
    merges: event.merges?.branch,
    isRevision: event.isRevision,
    revises: event.revises,
    revisedBy: thought.revisedBy?.id,
    dependsOn: event.dependsOn,
    /** It rests on something revised or abandoned, and has not been revised itself. */
    stale: chain.stale.has(thought) || undefined,
    deadEnd: event.deadEnd,
    /** What `retract` and `restore` take. */
    deadEndId: event.deadEnd && noteId(chain.id, id),
    retracted: chain.isRetracted(id) || undefined,
    /** `repeats` holds thought numbers. */
    cycle: event.cycle && withoutMessage(event.cycle),
    falseClaims: event.falseClaims,
    /** The dead ends that it was reminded of. */
    recalled: event.recalled?.map(({ chainId, id: eventId, thoughtNumber }) => {
      const id = noteId(chainId, eventId);
      return { id, chainId, thoughtNumber, ...quotes?.get(id) };
    }),
    /** The thought is a question for the person, and `answer` is theirs. */
    question: event.question,
    answer: thought.answer,
  });
  // A first thought has no parent, and a merge has two: its own branch first.
  return { ...view, parents: thought.parents.map((parent) => parent.id) };
}

const branchView = (chain: Chain, branch: Branch) =>
  compact({
    branchId: branch.name,
    status: branch.status,
    /** The id of the thought that it forked from. */
    forkedFrom: forkPointOf(branch)?.id,
    /** Why it was abandoned or merged. */
    reason: branch.reason,
    mergedInto: branch.mergedInto,
    /** It was abandoned with a reason. This is what `retract` and `restore` take. */
    deadEndId: branch.deadEndId ? noteId(chain.id, branch.deadEndId) : undefined,
    retracted: chain.isRetracted(branch.deadEndId) || undefined,
  });

function outcomeOf(chain: Chain, { status }: Branch, last: Thought) {
  if (status === "abandoned") return "rejected" as const;
  if (descendsFrom(chain.decision, last)) return "chosen" as const;
  if (status === "merged") return status;
  return chain.conclusion ? ("left open" as const) : status;
}

/** The branches as alternatives, each with its own thoughts. Those of the trunk start after the first fork. */
function optionsOf(chain: Chain) {
  const branches = [...chain.branches.values()];
  const firstFork = branches.reduce((first, branch) => Math.min(first, forkPointOf(branch)?.id ?? first), Infinity);
  const options = branches.flatMap((branch) => {
    const own = branch.thoughts.filter(({ id, event }) => id > firstFork && !event.merges);
    const last = own.at(-1);
    if (!last) return [];
    return { branchId: branch.name, outcome: outcomeOf(chain, branch, last), thoughtIds: own.map(({ id }) => id) };
  });
  const chosen = options.filter(({ outcome }) => outcome === "chosen");
  // A trunk that only carries a winning branch to the conclusion is not an option of its own.
  const winners = chosen.length > 1 ? chosen.filter(({ branchId }) => branchId !== MAIN) : chosen;
  return [...winners, ...options.filter(({ outcome }) => outcome !== "chosen")];
}

const conclusionView = (chain: Chain, conclusion: Thought) => ({
  /** What `retract` and `restore` take. */
  id: noteId(chain.id, conclusion.id),
  ...(chain.isRetracted(conclusion.id) && { retracted: true }),
  thoughtId: conclusion.id,
  text: conclusion.event.text,
  objections: objectionsTo(chain, conclusion).lines,
});

/** A whole chain as plain data. */
export function viewOf(chain: Chain, quotes?: Quotes) {
  const [first, decided] = [chain.thoughtAt(1), chain.decision];
  return {
    chainId: chain.id,
    goal: first.event.text,
    status: chain.status,
    /** Rises with every change. */
    version: chain.version,
    createdAt: isoTime(first.at),
    updatedAt: isoTime(chain.updatedAt),
    currentBranch: chain.current.name,
    ...(decided && { conclusion: conclusionView(chain, decided) }),
    /** In the order they were made, `main` first. */
    branches: [...chain.branches.values()].map((branch) => branchView(chain, branch)),
    /** In the order they were stored, so parents come first. */
    thoughts: [...chain.thoughts.values()].map((thought) => thoughtView(chain, thought, quotes)),
    /** The alternatives that it weighed: the winners first, then the rest as they came up. None if it never forked. */
    options: optionsOf(chain),
  };
}
