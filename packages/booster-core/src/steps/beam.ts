import { applyEvent, type Session } from "../session/session.js";
import { rounded, sum } from "../text.js";
import type { BeamBranch, Candidate, Iteration } from "../types.js";
import { recordOf } from "./iteration.js";
import type { Ranking } from "./verifier.js";

interface Branch {
  path: Candidate[];
  /** The session as it would be after the path. */
  future: Session;
  /** One for each level, whether or not the path got that far. */
  scores: number[];
  closed: boolean;
}

/** The candidates for the step after a possible future. `missing` says that they could not be had. */
type Proposer = (future: Session) => Promise<Ranking & { missing?: string }>;

/** A branch that could not be explored is worth less than a good one and more than a dead end. */
const UNEXPLORED = 0.5;

/** Looks ahead from the best candidates, one round trip for each level, and applies the one whose branch does best. */
export async function searchBeam(
  propose: Proposer,
  session: Session,
  ranking: Ranking,
): Promise<Iteration | undefined> {
  const { beamWidth, beamDepth } = session.config;
  let branches = grow({ path: [], future: session, scores: [], closed: false }, ranking, beamWidth);
  if (branches.length < 2 || beamDepth < 2 || branches[0]?.closed) return undefined;

  for (let level = 2; level <= beamDepth; level++) {
    const width = level === beamDepth ? 1 : beamWidth;
    const grown = await Promise.all(branches.map((branch) => expand(propose, branch, width)));
    branches = grown
      .flat()
      .sort((a, b) => sum(b.scores) - sum(a.scores))
      .slice(0, beamWidth);
  }
  const beam = branches.map(
    ({ path, scores }): BeamBranch => ({
      steps: path.map(({ proposal }) => proposal.text),
      value: rounded(sum(scores) / scores.length),
    }),
  );
  const chosen = branches[0]?.path[0];
  return chosen && { ...recordOf(session, ranking, chosen, "look-ahead"), beam };
}

async function expand(propose: Proposer, branch: Branch, width: number): Promise<Branch[]> {
  const last = branch.scores.at(-1) ?? 0;
  const close = (score: number) => [{ ...branch, scores: [...branch.scores, score], closed: true }];
  if (branch.closed) return close(last);
  const ranking = await propose(branch.future);
  if (ranking.missing) return close(last * UNEXPLORED);
  return ranking.candidates.length > 0 ? grow(branch, ranking, width) : close(0);
}

function grow({ path, future, scores }: Branch, ranking: Ranking, width: number): Branch[] {
  return ranking.candidates.slice(0, width).map((candidate) => {
    const next = applyEvent(
      future,
      { type: "iterated", iteration: recordOf(future, ranking, candidate, "look-ahead") },
      0,
    );
    return {
      path: [...path, candidate],
      future: next,
      scores: [...scores, candidate.score.totalScore],
      closed: candidate.proposal.final === true || next.steps.length >= next.config.maxSteps,
    };
  });
}
