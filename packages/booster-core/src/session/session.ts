import type { Iteration, Observation, Step, VoteOutcome } from "../types.js";
import type { CallEnded, CallStarted, Created, SessionEvent } from "./events.js";

export interface ModelCall extends Omit<CallStarted, "type">, Pick<CallEnded, "sample" | "error" | "starved"> {
  ended: boolean;
  /** When its process last spoke for it. */
  aliveAt: number;
}

/** The fold of a session's events. */
export interface Session extends Required<Omit<Created, "type" | "format">> {
  id: string;
  createdAt: number;
  /** The caller's hints. */
  hints: string[];
  observations: Observation[];
  history: Iteration[];
  /** The chosen steps that were not withdrawn. */
  steps: Step[];
  /** The last of them, whose outcome has not been observed. A note that rules out no hypothesis leaves them waiting. */
  pending: Step[];
  calls: ModelCall[];
  /** How often a run ended for want of a new step. The next run asks the model afresh. */
  impasses: number;
  stoppedBecause?: string;
  vote?: VoteOutcome;
}

export function newSession(id: string, created: Created): Session {
  const { kind, task, config, fixedTokenLimit, hypotheses = [], choosing = false } = created;
  const empty = { hints: [], observations: [], history: [], steps: [], pending: [], calls: [], impasses: 0 };
  return { id, createdAt: 0, kind, task, config, fixedTokenLimit, hypotheses, choosing, ...empty };
}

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
      return { ...session, config: { ...session.config, ...event.config }, fixedTokenLimit };
    }
    case "hinted":
      return { ...session, hints: [...session.hints, ...event.hints] };
    case "observed":
      return {
        ...session,
        hypotheses: session.hypotheses.map((known, i) => ({ ...known, prob: event.probs?.[i] ?? known.prob })),
        observations: [...session.observations, event.observation],
        pending: session.hypotheses.length > 0 && !event.observation.ruledOut ? session.pending : [],
      };
    case "iterated": {
      const { chosen, backtracked } = event.iteration;
      const step = { ...chosen.proposal, score: chosen.score };
      const withStep = (steps: Step[]) => [...(backtracked === undefined ? steps : steps.slice(0, -1)), step];
      const history = [...session.history, event.iteration];
      return { ...session, steps: withStep(session.steps), pending: withStep(session.pending), history };
    }
    case "stopped": {
      const isImpasse = event.reason === "no-new-steps" || event.reason === "awaiting-observation";
      return { ...session, stoppedBecause: event.reason, impasses: session.impasses + Number(isImpasse) };
    }
    case "voted":
      return { ...session, vote: event.outcome, stoppedBecause: event.outcome.stoppedBecause };
  }
}
