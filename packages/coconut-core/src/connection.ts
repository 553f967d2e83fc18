import { clip } from "@x/similarity";
import { LRUCache } from "lru-cache";
import { isRetraction } from "./chain/events.js";
import { type Chain, goalOf, nextNumber, openBranchNames, type Thought } from "./chain/model.js";
import { GOAL_WIDTH } from "./chain/standing.js";

const MAX_CHAINS = 100;

/** Where a chain stood when this connection last touched it. */
export interface Visit {
  chainId: string;
  goal: string;
  isOpen: boolean;
  /** The number after the last one sent, and the next along the current branch. */
  next: number[];
  branches: string[];
  hasOpenQuestion: boolean;
  updatedAt: number;
}

/** All that a reasoner knows which the store does not: the chains that its caller has been working on. */
export interface Connection {
  /** Latest first. */
  visits(): Visit[];
  visit(chain: Chain): void;
  /** Notes a change to a chain without making it the latest. */
  glance(chain: Chain): void;
  drop(chainId: string): void;
  /** Notes a thought that has been stored. */
  thinks(chain: Chain, thought: Thought): void;
  /** How many times running this text has opened a chain. */
  timesOpened(text: string): number;
  /** Until it opens a chain of its own, it may be a restart that has more to adopt. */
  hasOpened(): boolean;
}

export function createConnection(now: () => number): Connection {
  const visits = new LRUCache<string, Visit>({ max: MAX_CHAINS });
  let opening: { text: string; times: number } | undefined;

  const standing = (chain: Chain): Omit<Visit, "goal"> => ({
    chainId: chain.id,
    isOpen: !chain.conclusion,
    next: [chain.sent.number + 1, nextNumber(chain)],
    branches: openBranchNames(chain),
    hasOpenQuestion: chain.openQuestion !== undefined,
    updatedAt: now(),
  });

  function visit(chain: Chain): void {
    visits.set(chain.id, { goal: visits.peek(chain.id)?.goal ?? clip(goalOf(chain), GOAL_WIDTH), ...standing(chain) });
  }

  function glance(chain: Chain): void {
    const known = visits.peek(chain.id);
    if (known) Object.assign(known, standing(chain));
    else if (visits.size === 0) visit(chain);
  }

  const timesOpened = (text: string) => (opening?.text === text ? opening.times : 0);

  return {
    visits: () => [...visits.values()],
    visit,
    glance,
    drop: (chainId) => void visits.delete(chainId),
    thinks(chain, { event }) {
      if (chain.version === 1) opening = { text: event.text, times: timesOpened(event.text) + 1 };
      // A task carried through to its end breaks a run of openings.
      else if (opening && event.concludes) opening.times = 0;
      // Retracting an old dead end is an errand, not a change of task.
      if (isRetraction(event)) glance(chain);
      else visit(chain);
    },
    timesOpened,
    hasOpened: () => opening !== undefined,
  };
}

/** For callers who share a reasoner and must never be given each other's chains. */
export const noConnection: Connection = {
  visits: () => [],
  visit() {},
  glance() {},
  drop() {},
  thinks() {},
  timesOpened: () => 0,
  hasOpened: () => true,
};
