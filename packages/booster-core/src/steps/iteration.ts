import { widestLead } from "../session/lead.js";
import type { Session } from "../session/session.js";
import type { Candidate, Iteration, WonBy } from "../types.js";
import type { Scored } from "./score.js";
import type { Ranking } from "./verifier.js";

const stored = ({ proposal, score, parts }: Candidate): Candidate => ({ proposal, score, parts });

function reasonFor([best, second]: Scored[]): WonBy {
  if (!best || !second) return "only";
  if (best.narrowing > second.narrowing) return "information";
  if (best.proposal.method && second.parts.rank === 0) {
    return best.score.totalScore > second.score.totalScore ? "score" : "tie";
  }
  if (second.proposal.source === "heuristic")
    return best.narrowing > 0 && best.narrowing === second.narrowing ? "tie" : "playbook";
  return best.findings === second.findings ? "tie" : "score";
}

/** The record of applying the best of a ranking's candidates to the session. */
export function iterationOf(session: Session, ranking: Ranking, best: Scored): Iteration {
  const wonBy = reasonFor(ranking.candidates);
  const wonOn = wonBy === "score" ? widestLead(ranking.candidates) : undefined;
  return { ...recordOf(session, ranking, best, wonBy), ...(wonOn && { wonOn }) };
}

/** The same for a candidate that something other than the ranking chose. */
export function recordOf(
  { history, config }: Session,
  { candidates, rejected }: { candidates: Candidate[]; rejected: Ranking["rejected"] },
  chosen: Candidate,
  wonBy: WonBy,
): Iteration {
  const previous = history.at(-1)?.chosen.score.totalScore ?? 0;
  return {
    number: history.length + 1,
    chosen: stored(chosen),
    candidates: [chosen, ...candidates.filter((other) => other !== chosen)].slice(0, config.topM).map(stored),
    wonBy,
    ...(rejected.length > 0 && { rejected }),
    ...(chosen.score.totalScore - previous < config.minImprovement && { stagnant: true }),
  };
}

/**
 * When the model can only repeat itself, the last step led nowhere: its runner-up takes its place. A step stays when
 * it has no runner-up from the model, or when something has been observed since.
 */
export function backtrack(session: Session, ranking: Ranking): Iteration | undefined {
  const { history, config, pending } = session;
  const last = history.at(-1);
  const isLoop = ranking.candidates.length === 0 && ranking.rejected.some(({ kind }) => kind === "repeat");
  if (!config.allowBacktrack || !isLoop || !last || pending.length === 0) return undefined;
  const others = last.candidates.slice(1).filter(({ proposal }) => proposal.source === "model");
  if (!others[0]) return undefined;
  const iteration = recordOf(session, { ...ranking, candidates: others }, others[0], "backtrack");
  return { ...iteration, backtracked: last.chosen.proposal.text };
}
