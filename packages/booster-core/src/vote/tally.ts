import { type Answer, agree } from "../parsing/normalize.js";
import type { Ballot } from "./ballot.js";

/** What a refuted sample's vote is worth: the best of 1, 1/2, 1/4, 1/8 and 1/16 on recorded Game of 24 replies. */
const REFUTED_WEIGHT = 1 / 4;

export interface Standing {
  /** From the first sample that gave it with no false claim, or failing that from the first. So is `solution`. */
  answer: Answer;
  solution: string;
  repairs: Ballot["repairs"];
  votes: number;
  refuted: number;
  /** The votes, with the refuted ones discounted. */
  weight: number;
}

/** The answers, heaviest first. Equals stay in the order in which they first appeared. */
export function tallyBallots(ballots: readonly Ballot[]): Standing[] {
  const groups: { forms: Answer[]; standing: Standing }[] = [];
  for (const { answer, solution, repairs, refuted } of ballots) {
    if (!answer) continue;
    let group = groups.find(({ forms }) => forms.every((form) => agree(form, answer)));
    if (!group) {
      group = { forms: [], standing: { answer, solution, repairs, votes: 0, refuted: 0, weight: 0 } };
      groups.push(group);
    }
    const { forms, standing } = group;
    forms.push(answer);
    if (!refuted && standing.refuted === standing.votes) Object.assign(standing, { answer, solution, repairs });
    standing.votes++;
    standing.refuted += Number(refuted);
    standing.weight += refuted ? REFUTED_WEIGHT : 1;
  }
  return groups.map(({ standing }) => standing).sort((a, b) => b.weight - a.weight);
}
