import { jaccard, terms, tokenize } from "@x/similarity";
import { ancestry, ancestryBeyond, descendsFrom } from "../chain/ancestry.js";
import type { Excerpt } from "../chain/events.js";
import { type Branch, type Chain, headOf, type Thought } from "../chain/model.js";
import { quoteToTell, standingIn } from "../chain/standing.js";
import { compact } from "../compact.js";
import type { BranchComparison } from "../replies.js";
import { QUOTE_WIDTH, summaryOf } from "./summary.js";

/** The latest thoughts of each side that are set against each other. */
const COMPARED = 12;
/** Every pair is compared, so a long thought is judged by its start. */
const GIST_LENGTH = 2000;
const QUOTED = 6;
const SHARED_ANCESTORS = 3;
const SHARED_WORDS = 12;
/** Word overlap at which two thoughts make the same point: the default threshold for look-alikes. */
const SAME_POINT = 0.8;

function lastCommonAncestor(head: Thought | undefined, other: Thought | undefined): Thought | undefined {
  for (const thought of ancestry(head)) if (descendsFrom(other, thought)) return thought;
  return undefined;
}

function sharedWords(left: Thought[], right: Thought[]): string[] {
  const unmatched = new Set(right.flatMap(({ event }) => terms(event.text)));
  const words = new Set(left.flatMap(({ event }) => tokenize(event.text)));
  return [...words].filter((word) => terms(word).some((term) => unmatched.delete(term))).slice(0, SHARED_WORDS);
}

const gist = ({ text }: Excerpt) => text.slice(0, GIST_LENGTH);

export function compare(chain: Chain, branch: Branch, other: Branch): BranchComparison {
  const quotes = (thoughts: Thought[]) =>
    thoughts.slice(-QUOTED).map((thought) => quoteToTell(chain, thought, QUOTE_WIDTH));
  const sideOf = (side: Branch, opposite: Branch) => {
    const own = ancestryBeyond(headOf(side), headOf(opposite));
    const standing = own.filter(({ id }) => !standingIn(chain, id).retracted);
    return { summary: summaryOf(chain, side, own), latest: standing.slice(-COMPARED) };
  };
  const [left, right] = [sideOf(branch, other), sideOf(other, branch)];
  const agreements = left.latest.flatMap((mine) =>
    right.latest
      .filter(({ event }) => jaccard(gist(mine.event), gist(event)) >= SAME_POINT)
      .map((theirs) => [mine, theirs]),
  );
  const agreed = new Set(agreements.flat());
  const fork = lastCommonAncestor(headOf(branch), headOf(other));
  const common = [...ancestry(fork, SHARED_ANCESTORS)].reverse();

  return compact({
    chainId: chain.id,
    forkedAt: fork && quoteToTell(chain, fork, QUOTE_WIDTH),
    branches: [left, right].map(({ summary, latest }) => ({
      ...summary,
      only: quotes(latest.filter((thought) => !agreed.has(thought))),
    })),
    shared: {
      thoughts: quotes([...common, ...left.latest.filter((thought) => agreed.has(thought))]),
      words: sharedWords(left.latest, right.latest),
    },
  });
}
