import { type Session, withIteration } from "../session/session.js";
import { rounded } from "../text.js";
import type { Candidate } from "../types.js";
import { iterationOf, type Ranking } from "./ranking.js";

interface Branch {
  path: Candidate[];
  /** The session as it would be after the path. */
  future: Session;
  /** The sum of a score for each level, whether or not the path got that far. */
  total: number;
  /** What each further level scores, once the path has ended. */
  rest?: number;
}

/** A branch that could not be explored is worth less than a good one and more than a dead end. */
const UNEXPLORED = 0.5;

/** Looks ahead from the best candidates, one round trip for each level, and applies the one whose branch does best. */
export async function searchBeam(offer: (future: Session) => Promise<Ranking>, session: Session, ranking: Ranking) {
  const { beamWidth, beamDepth } = session.config;
  const best = ranking.candidates[0]?.proposal;
  // No look-ahead may put off an exact value or a check of suspects.
  if (best?.source === "heuristic" && !best.method) return undefined;
  let branches = grow({ path: [], future: session, total: 0 }, ranking, beamWidth);
  if (branches.length < 2 || beamDepth < 2 || branches[0]?.rest !== undefined) return undefined;

  async function expand(branch: Branch, width: number): Promise<Branch[]> {
    const end = (rest: number) => [{ ...branch, total: branch.total + rest, rest }];
    if (branch.rest !== undefined) return end(branch.rest);
    const next = await offer(branch.future);
    if (next.missing) return end(UNEXPLORED * (branch.path.at(-1)?.score.totalScore ?? 0));
    return next.candidates.length > 0 ? grow(branch, next, width) : end(0);
  }

  for (let level = 2; level <= beamDepth; level++) {
    const grown = await Promise.all(branches.map((branch) => expand(branch, level === beamDepth ? 1 : beamWidth)));
    const bestFirst = grown.flat().sort((a, b) => b.total - a.total);
    branches = bestFirst.slice(0, beamWidth);
  }
  const beam = branches.map(({ path, total }) => ({
    steps: path.map(({ proposal }) => proposal.text),
    value: rounded(total / beamDepth),
  }));
  const chosen = branches[0]?.path[0];
  return chosen && { ...iterationOf(session, ranking, chosen, "look-ahead"), beam };
}

function grow(branch: Branch, ranking: Ranking, width: number): Branch[] {
  return ranking.candidates.slice(0, width).map((candidate) => {
    const future = withIteration(branch.future, iterationOf(branch.future, ranking, candidate, "look-ahead"));
    const { totalScore } = candidate.score;
    const rest = candidate.proposal.final || future.steps.length >= future.config.maxSteps ? totalScore : undefined;
    return { path: [...branch.path, candidate], future, total: branch.total + totalScore, rest };
  });
}
