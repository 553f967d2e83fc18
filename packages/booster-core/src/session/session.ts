import { type Posterior, posteriorOf } from "../hypotheses/posterior.js";
import type { Candidate, Hypothesis, Iteration, ScoreParts, Solutions, Step, VoteOutcome } from "../types.js";
import type { CallEnded, CallStarted, Created, Observed, SessionEvent } from "./events.js";

export interface ModelCall extends Omit<CallStarted, "type">, Pick<CallEnded, "sample" | "error" | "starved"> {
  ended: boolean;
  /** When its process last spoke for it. */
  aliveAt: number;
}

/** The fold of a session's events. */
export interface Session extends Omit<Created, "type" | "format"> {
  id: string;
  createdAt: number;
  /** The hypotheses as they began. In `hypotheses` and `posterior`, the observations have been weighed. */
  priors: Hypothesis[];
  hypotheses: Hypothesis[];
  posterior: Posterior;
  observed: Observed[];
  /** The caller's hints. */
  hints: string[];
  history: Iteration[];
  /** The chosen steps that were not withdrawn. */
  steps: Step[];
  /** The last of them, whose outcome has not been observed. A note leaves them waiting. General methods await none. */
  pending: Step[];
  calls: ModelCall[];
  /** How often a run ended for want of a new step. The next run asks the model afresh. */
  impasses: number;
  stoppedBecause?: string;
  vote?: VoteOutcome;
  /** The answers of the whole solutions that were drawn, best first. */
  derived?: string[];
  solutions?: Solutions;
}

export function newSession(id: string, { type, format, hypotheses = [], ...settings }: Created): Session {
  const count = settings.search?.count;
  const priors = count ? Array.from({ length: count }, (_, i) => ({ name: `${i + 1}`, prob: 1 / count })) : hypotheses;
  const empty = { hints: [], observed: [], history: [], steps: [], pending: [], calls: [], impasses: 0 };
  return settled({ id, createdAt: 0, ...settings, priors, ...empty });
}

/** Weighs the observations. `applyEvent` leaves that to this, so that reading a log weighs them once, not once each. */
export function settled(session: Omit<Session, "hypotheses" | "posterior">): Session {
  const { priors, observed, search = {} } = session;
  const posterior = posteriorOf(priors, observed, search);
  const { probabilities } = posterior.search.standing;
  return { ...session, posterior, hypotheses: priors.map((one, i) => ({ ...one, prob: probabilities[i] ?? 0 })) };
}

export const isImpasse = (reason?: string): boolean => reason === "no-new-steps" || reason === "awaiting-observation";

/** The model will have an answer later. */
export const isPaused = (reason: unknown) => reason === "deadline" || reason === "rate-limited";

/** Pure: the session that it is given stays as it was. */
export function applyEvent(session: Session, event: SessionEvent, at: number): Session {
  const withCall = (index: number, change: Partial<ModelCall>) => ({
    ...session,
    calls: session.calls.map((call, i) => (i === index ? { ...call, ...change } : call)),
  });

  switch (event.type) {
    case "created":
      return { ...session, createdAt: at };
    case "call-started": {
      const { key, provider, maxTokens } = event;
      return { ...session, calls: [...session.calls, { key, provider, maxTokens, ended: false, aliveAt: at }] };
    }
    case "call-alive":
      return withCall(event.call, { aliveAt: at });
    case "call-ended":
      return withCall(event.call, { ended: true, sample: event.sample, error: event.error, starved: event.starved });
    case "configured": {
      const fixedTokenLimit = session.fixedTokenLimit || event.config.samplingMaxTokens !== undefined;
      const fixedStepLimit = session.fixedStepLimit || event.config.maxSteps !== undefined;
      return { ...session, config: { ...session.config, ...event.config }, fixedTokenLimit, fixedStepLimit };
    }
    case "hinted":
      return { ...session, hints: [...session.hints, ...event.hints] };
    case "observed":
    case "weighed": {
      const isNote = session.hypotheses.length > 0 && !event.observation.ruledOut && !event.evidence;
      return { ...session, observed: [...session.observed, event], pending: isNote ? session.pending : [] };
    }
    case "derived":
      return { ...session, derived: event.answers, solutions: event.solutions };
    case "iterated":
      return withIteration(session, event.iteration);
    case "stopped":
      return { ...session, stoppedBecause: event.reason, impasses: session.impasses + Number(isImpasse(event.reason)) };
    case "voted":
      return { ...session, vote: event.outcome, stoppedBecause: event.outcome.stoppedBecause };
  }
}

export function withIteration(session: Session, iteration: Iteration): Session {
  const { chosen, backtracked } = iteration;
  const step = { ...chosen.proposal, score: chosen.score };
  const withStep = (steps: Step[]) => [...(backtracked === undefined ? steps : steps.slice(0, -1)), step];
  const pending = step.method ? session.pending : withStep(session.pending);
  return { ...session, steps: withStep(session.steps), pending, history: [...session.history, iteration] };
}

/** The part of the score in which the first candidate is furthest ahead of the second. */
export function widestLead([best, second]: Candidate[]): keyof ScoreParts | undefined {
  const [ahead, behind] = [best?.parts, second?.parts];
  if (!ahead || !behind) return undefined;
  const lead = (part: keyof ScoreParts) => ahead[part] - behind[part];
  return (Object.keys(ahead) as (keyof ScoreParts)[]).sort((a, b) => lead(b) - lead(a))[0];
}
