import { createHash } from "node:crypto";
import type { Run } from "../model/run.js";
import type { Session } from "../session/session.js";
import type { StopReason } from "../types.js";
import type { Context } from "./context.js";

/** What the steps of one tool call share. */
export interface Job {
  run: Run;
  context: Context;
  /** Candidates to ask for in each iteration. */
  count: number;
  /** The iteration at which the call will end, unless the caller goes one step at a time. */
  lastStep?: number;
  /** The position at which the model has failed in this call already, so that it is not tried there again. */
  failedAt?: string;
  /** The position whose reply was a whole plan, and of no use as candidates. The model is asked there afresh. */
  setAsideAt?: string;
  /** Whether the job is done already, perhaps by a parallel call. */
  finished?(session: Session): StopReason | undefined;
}

/**
 * Names the point that the reasoning has reached. The beam's look-ahead is asked at the position that its branch would
 * lead to, so the winner's reply is already in the session when the next iteration asks.
 */
export function position({ history, hints, observations, impasses }: Session): string {
  const trail = [history.map(({ chosen }) => chosen.proposal.text), hints.length, observations.length, impasses];
  return createHash("sha256").update(JSON.stringify(trail)).digest("base64url").slice(0, 16);
}
