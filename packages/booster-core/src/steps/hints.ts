import type { Session } from "../session/session.js";

/** The latest few are the ones that bear on the next step, and each is paid for in every prompt. */
const CARRIED = 3;

const latest = (texts: string[]) => [...new Set(texts)].slice(-CARRIED);

/** The steps that were refuted, in any branch. */
export const refutedSteps = ({ history }: Session) =>
  history.flatMap(({ rejected = [] }) => rejected).filter(({ kind }) => kind === "refuted");

export const refutations = (session: Session): string[] => latest(refutedSteps(session).map(({ reason }) => reason));

export const withdrawn = ({ history }: Session): string[] => latest(history.flatMap((one) => one.backtracked ?? []));

/** Runners-up, and what the beam found in the branches that lost. */
export function untried({ history }: Session): string[] {
  const taken = new Set(history.map(({ chosen }) => chosen.proposal.text));
  const ideas = history.flatMap(({ candidates, beam = [] }) => [
    ...candidates.filter(({ proposal }) => proposal.source !== "heuristic").map(({ proposal }) => proposal.text),
    ...beam.slice(1).flatMap(({ steps }) => steps),
  ]);
  return latest(ideas.filter((text) => !taken.has(text)));
}

/** The caller's hints, then what the session carries from one branch to the next. */
export const allHints = (session: Session): string[] => [
  ...session.hints,
  ...refutations(session).map((reason) => `Refuted: ${reason}`),
  ...withdrawn(session).map((text) => `Led to a loop: ${text}`),
  ...untried(session).map((text) => `Not tried: ${text}`),
];
