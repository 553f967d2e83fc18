import { randomInt } from "node:crypto";
import { StoreError } from "@x/chain-store";
import type { Answer, ThoughtEvent } from "./events.js";

export const MAIN = "main";

export type ChainStatus = "open" | "concluded";

export interface Thought {
  id: number;
  at: number;
  event: ThoughtEvent;
  branch: Branch;
  parents: Thought[];
  /** The nearest earlier thought of its branch that forked or merged, unless it did so itself. */
  junction?: Thought;
  /** The number of its ancestors, and one for itself. */
  depth: number;
  /** The highest thought number in its ancestry. */
  highest: number;
  /** Its place among the thoughts that the caller sent, which a merge is not. */
  ordinal: number;
  /** How many times running it has been sent. */
  sends: number;
  dependents?: Thought[];
  revisedBy?: Thought;
  answer?: Answer;
  /** What turned stale with it, itself included. */
  madeStale?: Thought[];
  /** Why its branch had been abandoned, if it reopened one. */
  overrides?: string;
}

/** A line of thoughts, each the first parent of the next. Only `main` can be empty. */
export interface Branch {
  name: string;
  status: "open" | "merged" | "abandoned";
  thoughts: Thought[];
  reason?: string;
  mergedInto?: string;
  /** The id of the event that made it a dead end, until it is reopened. */
  deadEndId?: number;
}

/** The fold of a chain's events. */
export class Chain {
  version = 0;
  updatedAt = 0;
  thoughts = new Map<number, Thought>();
  byNumber = new Map<number, Thought[]>();
  main: Branch = { name: MAIN, status: "open", thoughts: [] };
  branches = new Map([[MAIN, this.main]]);
  open = new Set([this.main]);
  current = this.main;
  /** The latest thought, until a switch or an abandonment moves on from it. */
  last?: Thought;
  conclusion?: Thought;
  openQuestion?: Thought;
  /** The caller's first and latest `totalThoughts`. */
  estimate?: { first: number; latest: number };
  /** Stale thoughts that have not been revised. */
  stale = new Set<Thought>();
  /** What the latest change made stale. */
  newlyStale: Thought[] = [];
  /** The ids of the events whose dead ends or conclusions have been retracted. */
  retracted = new Set<number>();
  /** Fingerprints of the dead ends that it has been reminded of, each with the id of the latest thought that was. */
  reminded = new Map<string, number>();
  /** How many thoughts the caller has sent, and the number of the latest. */
  sent = { count: 0, number: 0 };
  characters = 0;

  constructor(readonly id: string) {}

  get status(): ChainStatus {
    return this.conclusion ? "concluded" : "open";
  }

  get decision(): Thought | undefined {
    return this.conclusion && decides(this.conclusion) ? this.conclusion : undefined;
  }

  get nextNumber(): number {
    return numberAfter(headOf(this.current));
  }

  get openBranchNames(): string[] {
    return [...this.open].map(({ name }) => name);
  }

  thoughtAt(id: number): Thought {
    return this.thoughts.get(id) ?? this.lacks(`event ${id}`);
  }

  branchAt(name: string): Branch {
    return this.branches.get(name) ?? this.lacks(`branch ${name}`);
  }

  isRetracted(eventId: number | undefined): boolean {
    return eventId !== undefined && this.retracted.has(eventId);
  }

  private lacks(part: string): never {
    throw new StoreError(`Chain ${this.id} is damaged: it refers to ${part}, which it lacks.`);
  }
}

/** Lower-case letters only, less those that read as digits: 54 bits that are safe as a file name anywhere. */
const ID_LETTERS = "abcdefghjkmnpqrstuvwxyz";
const ID_LENGTH = 12;

export const newChainId = (): string =>
  Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("");

export const isChainId = (id: string): boolean => /^[a-z]{12}$/.test(id);

export const headOf = (branch: Branch): Thought | undefined => branch.thoughts.at(-1);

export const forkPointOf = (branch: Branch): Thought | undefined => branch.thoughts[0]?.parents[0];

export const numberAfter = (...heads: (Thought | undefined)[]): number =>
  Math.max(0, ...heads.map((head) => head?.highest ?? 0)) + 1;

/** A chain can also end on a dead end or on a question, and those decide nothing. */
export const decides = ({ event }: Thought): boolean => Boolean(event.concludes && !event.deadEnd && !event.question);

/** The one way of calling for the person that takes no guessing. */
export const saysBlocked = (problemStatus = ""): boolean => /^(?:stuck|blocked)\b/i.test(problemStatus);

/** As many as a list argument may hold. */
const MAX_REPORTED = 100;

/** The numbers to report of some stale thoughts. Those of an abandoned branch no longer matter. */
export function staleNumbers(thoughts: Iterable<Thought>): number[] {
  const numbers = [...thoughts].filter(({ branch }) => branch.status !== "abandoned").map(({ event }) => event.number);
  return [...new Set(numbers)].sort((a, b) => a - b).slice(0, MAX_REPORTED);
}
