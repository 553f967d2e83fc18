import { createHash } from "node:crypto";
import { checkClaims } from "@x/claims";
import { read, terms } from "@x/similarity";
import { createNames } from "../hypotheses/names.js";
import type { Run } from "../model/run.js";
import type { StepRequest } from "../schema.js";
import type { Session } from "../session/session.js";
import { readFacts } from "../task/facts.js";
import { readPhrases } from "../task/phrases.js";
import { remembering } from "../text.js";

/** What a call of `solve`, `step` or `multi-step` asks for. */
export interface Order extends Omit<StepRequest, "sessionId"> {
  /** The most steps to apply. */
  iterations: number;
  /** The iteration at which the call will end, unless the caller goes one step at a time. */
  lastStep?: number;
  /** It is done at `lastStep` or at a final step, even if an earlier or a parallel call got there. */
  isSolving?: boolean;
}

/** What the steps of one tool call share. */
export interface Job extends ReturnType<typeof createJob> {
  /** The position at which the model has failed in this call already, so that it is not tried there again. */
  failedAt?: string;
  /** The position whose reply was a whole plan, and of no use as candidates. The model is asked there afresh. */
  setAsideAt?: string;
}

/** Doing a step over is the same step. */
const AGAIN = /\bdouble-(?=check)|\bonce more\b/gi;

export function createJob(run: Run, order: Order) {
  const { task, hypotheses, search, config } = run.log.session;
  const { checks, sampler } = run.engine;
  const names = hypotheses.map(({ name }) => name);
  const numbered = search?.count !== undefined;
  return {
    ...order,
    run,
    /** Candidates to ask for in each iteration. */
    count: order.overrideNumCandidates ?? config.numCandidates,
    /** A model can say nothing of hypotheses that are only numbers. */
    hasModel: config.useSampling && sampler !== undefined && !numbered,
    names: createNames(names, numbered),
    taskTerms: new Set(terms([task, ...(numbered ? [] : names)].join("\n"))),
    facts: remembering(readFacts),
    phrases: remembering(readPhrases),
    wording: remembering((text) => ({ ...read(text.replace(AGAIN, "")), terms: new Set(terms(text)) })),
    claims: remembering((text) => (text ? checkClaims(text, { checks, task }) : [])),
  };
}

/**
 * Names the point that the reasoning has reached. The beam's look-ahead is asked at the position that its branch would
 * lead to, so the winner's reply is already in the session when the next iteration asks.
 */
export function position({ history, hints, observed, impasses }: Session): string {
  const trail = [history.map(({ chosen }) => chosen.proposal.text), hints.length, observed.length, impasses];
  return createHash("sha256").update(JSON.stringify(trail)).digest("base64url").slice(0, 16);
}
