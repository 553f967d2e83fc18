// Format 3. memory/upgrade.ts brings earlier ones to it.
// What is stored must open in every later release: add optional fields, and never change these.
// An event's id is its version in the log, and events refer to each other by id.
import { clip } from "@x/similarity";
import type { Cycle } from "../cycles/index.js";
import type { InputType } from "../schema.js";

export type Answer = string | boolean | number[];

export interface FalseClaim {
  claim: string;
  actual: string;
}

export interface StoredQuestion {
  inputType: InputType;
  options?: string[];
}

export interface StoredAnswer {
  to: number;
  value: Answer;
}

/** It holds no text, so forgetting a chain leaves none of its words in another. */
export interface Reminder {
  chainId: string;
  id: number;
  thoughtNumber: number;
  /** A hash of the dead end, so that one recorded in many chains is recalled once. */
  fingerprint: string;
}

/** A copy of an earlier thought, so that a search hit can be shown without loading its chain. */
export interface Excerpt {
  number: number;
  text: string;
}

/** What a dead end tried, as settled when it was written. */
export interface Attempt {
  /** Absent if the event's own text, or its proposal, says it. */
  text?: string;
  /** The id of an abandoned branch's first thought. */
  proposalId?: number;
}

/** The first thought of a branch creates it; a thought in a closed branch opens it again. */
export interface ThoughtEvent {
  type: "thought";
  text: string;
  number: number;
  branch: string;
  parents?: number[];
  total?: number;
  needsMore?: true;
  concludes?: true;
  score?: number;
  problemStatus?: string;
  isRevision?: true;
  revises?: number;
  dependsOn?: number[];
  deadEnd?: true;
  attempt?: Attempt;
  /** Dead ends that no longer hold: thought or abandon events. */
  retracts?: number[];
  merges?: { branch: string; reason?: string };
  question?: StoredQuestion;
  answer?: StoredAnswer;
  cycle?: Cycle;
  falseClaims?: FalseClaim[];
  recalled?: Reminder[];
}

export interface AbandonEvent {
  type: "abandon";
  branch: string;
  /** The branch's first thought. */
  proposal: Excerpt;
  reason?: string;
  attempt?: Attempt;
  /** The current branch afterwards. */
  current: string;
}

/** A dead end or a conclusion no longer holds, or holds again. Its entry keeps the time of the one before, so the chain does not move up. */
export interface StandingEvent {
  type: "retract" | "restore";
  /** A thought or abandon event. The name is from when only dead ends could be retracted. */
  deadEnd: number;
  at: number;
}

export type ChainEvent =
  | ThoughtEvent
  | AbandonEvent
  | StandingEvent
  | { type: "switch"; current: string }
  // The last thought was sent again.
  | { type: "retry" }
  // The person answered directly, after the question was stored.
  | ({ type: "answer"; branch: string; question: Excerpt } & StoredAnswer);

/** What makes a dead end: a marked thought, or an abandonment. */
export type Failure = ThoughtEvent | Omit<AbandonEvent, "current">;

export const isDeadEnd = (event: ChainEvent): event is ThoughtEvent | AbandonEvent =>
  event.type === "thought" ? event.deadEnd === true : event.type === "abandon" && Boolean(event.reason);

export const isStandingEvent = (event: ChainEvent): event is StandingEvent =>
  event.type === "retract" || event.type === "restore";

/** The dead ends that an event retracts or restores. */
export function standingChangedBy(event: ChainEvent): number[] {
  if (isStandingEvent(event)) return [event.deadEnd];
  return (event.type === "thought" && event.retracts) || [];
}

export const isRetraction = ({ revises, retracts }: ThoughtEvent): boolean => Boolean(revises && retracts);

/** Enough of a thought to stand for it in another event. */
export const excerptOf = ({ number, text }: ThoughtEvent): Excerpt => ({ number, text: clip(text, 1000) });

export const withoutMessage = ({ message: _, ...cycle }: Cycle): Omit<Cycle, "message"> => cycle;
