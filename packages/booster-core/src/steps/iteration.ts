import type { Session } from "../session/session.js";
import type { Candidate, Iteration } from "../types.js";
import type { Ranking } from "./verifier.js";

/** The record of applying `chosen`, one of the ranking's candidates, to the session. */
export function iterationOf(session: Session, { candidates, rejected }: Ranking, chosen: Candidate): Iteration {
  const { history, config } = session;
  const previous = history.at(-1)?.chosen.score.totalScore ?? 0;
  return {
    number: history.length + 1,
    chosen,
    candidates: [chosen, ...candidates.filter((other) => other !== chosen)].slice(0, config.topM),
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
  const iteration = iterationOf(session, { ...ranking, candidates: others }, others[0]);
  return { ...iteration, backtracked: last.chosen.proposal.text };
}
