import type { FalseClaim } from "@x/claims";
import { type Answer, groupByAnswer } from "@x/claims/answers";
import { sum } from "../text.js";
import type { Slip } from "../types.js";
import type { Ballot } from "./ballot.js";
import { countedBallots } from "./repairs.js";

/** What a refuted sample's vote is worth: the best of 1, 1/2, 1/4, 1/8 and 1/16 on recorded Game of 24 replies. */
const REFUTED_WEIGHT = 1 / 4;

export interface Standing {
  /** From the soundest sample that gave it, and of those the commonest wording. So are `solution` and `repairs`. */
  answer: Answer;
  solution: string;
  repairs: Slip[];
  votes: number;
  refuted: number;
  /** Those of its refuted samples. */
  falseClaims: FalseClaim[];
  repaired: number;
  /** The votes, with the refuted ones discounted. */
  weight: number;
}

type Answered = Ballot & { answer: Answer };

/** The answers, heaviest first. Equals stay in the order in which they first appeared. */
export function tallyBallots(ballots: readonly Ballot[]): Standing[] {
  const answered = countedBallots(ballots).filter((ballot): ballot is Answered => ballot.answer !== undefined);
  return groupByAnswer(answered, ({ answer }) => answer)
    .map(standingOf)
    .sort((a, b) => b.weight - a.weight);
}

function standingOf(group: Answered[]): Standing {
  const wordings = new Map<string, number>();
  for (const { answer } of group) wordings.set(answer.text, (wordings.get(answer.text) ?? 0) + 1);
  const uses = ({ answer }: Answered) => wordings.get(answer.text) ?? 0;
  const isRepaired = ({ stated }: Ballot) => Number(stated !== undefined);
  const [best] = group.toSorted(
    (a, b) => Number(a.refuted) - Number(b.refuted) || uses(b) - uses(a) || isRepaired(a) - isRepaired(b),
  ) as [Answered];
  const refuted = group.filter((ballot) => ballot.refuted);
  return {
    answer: best.answer,
    solution: best.solution,
    repairs: best.repairs ?? [],
    votes: group.length,
    refuted: refuted.length,
    falseClaims: refuted.flatMap(({ falseClaims = [] }) => falseClaims),
    repaired: sum(group.map(isRepaired)),
    weight: group.length - refuted.length * (1 - REFUTED_WEIGHT),
  };
}
