import { ancestry } from "../chain/ancestry.js";
import type { ListedChain } from "../chain/label.js";
import { type Chain, goalOf, headOf, nextNumber, quote, statusOf, type Thought } from "../chain/model.js";
import { staleNumbers } from "../chain/staleness.js";
import { compact } from "../compact.js";
import type { Digest } from "../replies.js";
import { clip, isoDate } from "../text.js";
import { standingFalseClaims } from "../thinking/objections.js";

const MAX_CHARACTERS = 2000;
const LATEST_THOUGHTS = 3;
/** Ever terser, until the digest fits. */
const BUDGETS: [width: number, items: number][] = [
  [300, 12],
  [200, 12],
  [140, 12],
  [100, 12],
  [80, 8],
  [70, 6],
  [60, 4],
  [50, 2],
  [30, 1],
];

interface Rejection {
  thought: Thought;
  branchId?: string;
  reason?: string;
}

function rejectionsIn(chain: Chain, thoughts: Thought[]): Rejection[] {
  const deadEnds = thoughts.filter(({ event, revisedBy }) => event.deadEnd && !revisedBy);
  const abandoned = [...chain.branches.values()].flatMap(({ name, status, reason, deadEndId, thoughts: [first] }) => {
    const isRetracted = reason && !deadEndId;
    return first && status === "abandoned" && !isRetracted ? [{ thought: first, branchId: name, reason }] : [];
  });
  return [...deadEnds.map((thought) => ({ thought })), ...abandoned].sort((a, b) => a.thought.id - b.thought.id);
}

/** What an agent that has lost its context needs in order to go on. */
export function digestOf(chain: Chain, others: ListedChain[]): Digest {
  const thoughts = [...chain.thoughts.values()];
  const head = headOf(chain.current);
  const rejected = rejectionsIn(chain, thoughts);
  const shownElsewhere = new Set([thoughts[0], chain.conclusion, chain.openQuestion]);
  const latest = [...ancestry(head, 4 * LATEST_THOUGHTS)]
    .filter((thought) => !shownElsewhere.has(thought) && !thought.revisedBy && !thought.event.deadEnd)
    .slice(0, LATEST_THOUGHTS)
    .reverse();
  const openHeads = [...chain.open].flatMap((branch) => (branch === chain.main ? [] : (headOf(branch) ?? [])));
  const answered = thoughts.filter(({ answer }) => answer !== undefined);
  const problemStatus = thoughts.findLast(({ event }) => event.problemStatus)?.event.problemStatus;
  const stale = staleNumbers(chain.stale);
  const falseClaims = standingFalseClaims(head);

  function build(width: number, items: number): Digest {
    const short = (text: string) => clip(text, width);
    const few = Math.min(items, LATEST_THOUGHTS);
    return compact({
      chainId: chain.id,
      status: statusOf(chain),
      date: isoDate(chain.updatedAt),
      goal: clip(goalOf(chain), 2 * width),
      thoughts: thoughts.length,
      currentBranch: short(chain.current.name),
      nextThoughtNumber: nextNumber(chain),
      problemStatus: problemStatus && short(problemStatus),
      conclusion: chain.conclusion && clip(chain.conclusion.event.text, 2 * width),
      latest: latest.slice(-few).map((thought) => quote(thought, width)),
      rejected: rejected
        .slice(-items)
        .map(({ thought, branchId, reason }) =>
          compact({ branchId: branchId && short(branchId), ...quote(thought, width), reason: reason && short(reason) }),
        ),
      moreRejected: rejected.length > items ? rejected.length - items : undefined,
      openBranches: openHeads
        .slice(-items)
        .map((last) => ({ branchId: short(last.branch.name), ...quote(last, width) })),
      openQuestion: chain.openQuestion && short(chain.openQuestion.event.text),
      answers: answered
        .slice(-few)
        .map(({ event, answer }) => ({ question: short(event.text), answer: short(`${answer}`) })),
      stale: stale.slice(0, items),
      falseClaims: falseClaims.slice(-few).map(({ claim, actual }) => ({ claim: short(claim), actual: short(actual) })),
      otherOpenChains: others.slice(0, few).map(({ chainId, goal }) => ({ chainId, goal: clip(goal, width / 2) })),
    });
  }

  for (const [width, items] of BUDGETS) {
    const digest = build(width, items);
    if (JSON.stringify(digest).length < MAX_CHARACTERS) return digest;
  }
  // This fits even if every character needs a six-character escape.
  return build(10, 1);
}
