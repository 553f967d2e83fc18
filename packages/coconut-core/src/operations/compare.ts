// The branch actions that only read: `list` and `compare`.
import { jaccard, terms, tokenize } from "@x/similarity";
import { ancestry, ancestryBeyond, descendsFrom } from "../chain/ancestry.js";
import { type Branch, type Chain, forkPointOf, headOf, type Thought } from "../chain/model.js";
import { quoteToTell, reasonToTell } from "../chain/standing.js";
import { compact } from "../format.js";

const QUOTE_WIDTH = 200;
const MAX_CLOSED = 20;
/** The latest thoughts of each side that are set against each other. */
const COMPARED = 12;
/** Every pair is compared, so a long thought is judged by its start. */
const GIST_LENGTH = 2000;
const QUOTED = 6;
const SHARED_ANCESTORS = 3;
const SHARED_WORDS = 12;
/** Word overlap at which two thoughts make the same point: the default threshold for look-alikes. */
const SAME_POINT = 0.8;

function summaryOf(chain: Chain, branch: Branch, scored: Thought[] = branch.thoughts) {
  const head = headOf(branch);
  const scores = scored.flatMap(({ event }) => event.score ?? []);
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return compact({
    branchId: branch.name,
    status: branch.status,
    /** The number of the thought that it forked from. */
    forkedFrom: forkPointOf(branch)?.event.number,
    /** How many thoughts it holds itself. */
    thoughts: branch.thoughts.length,
    averageScore: scores.length > 0 ? Math.round(mean * 10) / 10 : undefined,
    lastThought: head && quoteToTell(chain, head, QUOTE_WIDTH),
    reason: reasonToTell(chain, branch, QUOTE_WIDTH) || undefined,
  });
}

export function listBranches(chain: Chain) {
  const closed = [...chain.branches.values()].filter(({ status }) => status !== "open");
  return {
    chainId: chain.id,
    currentBranch: chain.current.name,
    branches: [...chain.open, ...closed.slice(-MAX_CLOSED)].map((branch) => summaryOf(chain, branch)),
    ...(closed.length > MAX_CLOSED && { omitted: closed.length - MAX_CLOSED }),
  };
}

function lastCommonAncestor(head: Thought | undefined, other: Thought | undefined): Thought | undefined {
  for (const thought of ancestry(head)) if (descendsFrom(other, thought)) return thought;
  return undefined;
}

function sharedWords(left: Thought[], right: Thought[]): string[] {
  const unmatched = new Set(right.flatMap(({ event }) => terms(event.text)));
  const words = new Set(left.flatMap(({ event }) => tokenize(event.text)));
  return [...words].filter((word) => terms(word).some((term) => unmatched.delete(term))).slice(0, SHARED_WORDS);
}

const makeSamePoint = (one: Thought, other: Thought) =>
  jaccard(one.event.text.slice(0, GIST_LENGTH), other.event.text.slice(0, GIST_LENGTH)) >= SAME_POINT;

export function compare(chain: Chain, branch: Branch, other: Branch) {
  const quotes = (thoughts: Thought[]) =>
    thoughts.slice(-QUOTED).map((thought) => quoteToTell(chain, thought, QUOTE_WIDTH));
  const sideOf = (side: Branch, opposite: Branch) => {
    const own = ancestryBeyond(headOf(side), headOf(opposite));
    const standing = own.filter(({ id }) => !chain.isRetracted(id));
    return { summary: summaryOf(chain, side, own), latest: standing.slice(-COMPARED) };
  };
  const [left, right] = [sideOf(branch, other), sideOf(other, branch)];
  const agreements = left.latest.flatMap((mine) =>
    right.latest.flatMap((theirs) => (makeSamePoint(mine, theirs) ? [mine, theirs] : [])),
  );
  const agreed = new Set(agreements);
  const fork = lastCommonAncestor(headOf(branch), headOf(other));
  const common = [...ancestry(fork, SHARED_ANCESTORS)].reverse();

  return {
    chainId: chain.id,
    ...(fork && { forkedAt: quoteToTell(chain, fork, QUOTE_WIDTH) }),
    /** `only` holds the latest thoughts that the other side lacks; `averageScore` counts those since the fork. */
    branches: [left, right].map(({ summary, latest }) => ({
      ...summary,
      only: quotes(latest.filter((thought) => !agreed.has(thought))),
    })),
    /** Common ancestors and points made on both sides, and the words that both have used since the fork. */
    shared: {
      thoughts: quotes([...common, ...left.latest.filter((thought) => agreed.has(thought))]),
      words: sharedWords(left.latest, right.latest),
    },
  };
}
