import { clip } from "@x/similarity";
import { LRUCache } from "lru-cache";
import { isRetraction } from "../chain/events.js";
import type { Chain, Thought } from "../chain/model.js";
import { GOAL_WIDTH } from "../chain/standing.js";

const MAX_CHAINS = 100;

/** Where a chain stood when this connection last touched it. */
export type Visit = ReturnType<typeof stateOf> & { goal: string };

const stateOf = (chain: Chain, updatedAt: number) => ({
  chainId: chain.id,
  isOpen: !chain.conclusion,
  /** The number after the last one sent, and the next along the current branch. */
  next: [chain.sent.number + 1, chain.nextNumber],
  branches: chain.openBranchNames,
  hasOpenQuestion: chain.openQuestion !== undefined,
  updatedAt,
});

/**
 * All that a reasoner knows which the store does not: the chains that its caller has been working on. A shared one
 * knows none, since its callers must never be given each other's chains.
 */
export class Connection {
  readonly visits = new LRUCache<string, Visit>({ max: MAX_CHAINS });
  /** The text that last opened a chain, and how many times running. Until one has, this may be a restart. */
  opening?: { text: string; times: number };

  constructor(
    private now: () => number,
    private isShared: boolean,
  ) {}

  latestFirst(): Visit[] {
    return [...this.visits.values()];
  }

  visit(chain: Chain): void {
    if (this.isShared) return;
    const goal = this.visits.peek(chain.id)?.goal ?? clip(chain.thoughtAt(1).event.text, GOAL_WIDTH);
    this.visits.set(chain.id, { goal, ...stateOf(chain, this.now()) });
  }

  /** Notes a change to a chain without making it the latest. */
  refresh(chain: Chain): void {
    const known = this.visits.peek(chain.id);
    if (known) Object.assign(known, stateOf(chain, this.now()));
    else if (this.visits.size === 0) this.visit(chain);
  }

  timesOpened(text: string): number {
    return this.opening?.text === text ? this.opening.times : 0;
  }

  noteThought(chain: Chain, { event }: Thought): void {
    if (this.isShared) return;
    if (chain.version === 1) this.opening = { text: event.text, times: this.timesOpened(event.text) + 1 };
    // A task carried through to its end breaks a run of openings.
    else if (this.opening && event.concludes) this.opening.times = 0;
    // Retracting an old dead end is an errand, not a change of task.
    if (isRetraction(event)) this.refresh(chain);
    else this.visit(chain);
  }
}
