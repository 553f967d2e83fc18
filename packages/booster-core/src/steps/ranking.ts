import { exactSteps, methodSteps } from "../heuristics/steps.js";
import { beliefOf } from "../hypotheses/belief.js";
import type { Missing } from "../model/ask.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { rounded } from "../text.js";
import type { Candidate, Iteration, Proposal, Rejection, WonBy } from "../types.js";
import type { Job } from "./job.js";
import { type Scored, score } from "./score.js";
import { rejectionOf, verify } from "./verifier.js";

export interface Ranking<Item = Scored> {
  /** Best first. */
  candidates: Item[];
  rejected: Rejection[];
  /** Why the model gave none. */
  missing?: Missing;
}

export const NO_CANDIDATES: Ranking = { candidates: [], rejected: [] };

/** The least difference that a rounded score shows. */
const SCORE_GAP = 0.001;

const bestFirst = (a: Scored, b: Scored) => b.narrowing - a.narrowing || b.score.totalScore - a.score.totalScore;

/** Checks a model's or a caller's steps, and ranks those that stand. */
export function rank(drafts: CandidateInput[], source: Proposal["source"], session: Session, job: Job): Ranking {
  const { standing, rejected } = verify(drafts, source, session, job);
  const belief = beliefOf(session, job.names);
  return { candidates: descending(standing.map((one) => score(one, session, job, belief)).sort(bestFirst)), rejected };
}

/** Fills a ranking up to `size` with heuristic steps, which go below the rest: exact ones, then general methods. */
export function topUp({ candidates, rejected }: Ranking, size: number, session: Session, job: Job): Ranking {
  if (candidates.length >= size) return { candidates, rejected };
  const belief = beliefOf(session, job.names);
  const filled = [...candidates];
  const stands = ({ proposal }: { proposal: Proposal }) =>
    !rejectionOf(proposal, session, job) && !filled.some((other) => other.proposal.text === proposal.text);
  for (const proposal of exactSteps(session, job, rejected, belief)) {
    if (stands({ proposal })) filled.push(score({ proposal }, session, job, belief));
    if (filled.length === size) break;
  }
  const methods = filled.length < size ? methodSteps(session, job).filter(stands) : [];
  // They are scored with no belief: one that quotes the suspects does not test them.
  filled.push(...methods.map((method) => score(method, session, job)).sort(bestFirst));
  return { candidates: descending(filled.slice(0, size)), rejected };
}

/** Lowers a total that passes the one above it, so that the scores never disagree with the order. */
function descending(ranked: Scored[]): Scored[] {
  let above = Number.POSITIVE_INFINITY;
  return ranked.map((one) => {
    const { score, parts } = one;
    above = score.totalScore > above ? Math.max(0, rounded(above - SCORE_GAP)) : score.totalScore;
    const rank = rounded(parts.rank + above - score.totalScore);
    return { ...one, score: { ...score, totalScore: above }, parts: { ...parts, rank } };
  });
}

/** The record of applying `chosen` to the session, in preference to the rest of its ranking. */
export function iterationOf(session: Session, ranking: Ranking<Candidate>, chosen: Candidate, wonBy: WonBy): Iteration {
  const { history, config } = session;
  const { candidates, rejected } = ranking;
  const stored = ({ proposal, score, parts }: Candidate) => ({ proposal, score, parts });
  const gain = chosen.score.totalScore - (history.at(-1)?.chosen.score.totalScore ?? 0);
  return {
    number: history.length + 1,
    chosen: stored(chosen),
    candidates: [chosen, ...candidates.filter((other) => other !== chosen)].slice(0, config.topM).map(stored),
    wonBy,
    ...(rejected.length > 0 && { rejected }),
    ...(gain < config.minImprovement && { stagnant: true }),
  };
}
