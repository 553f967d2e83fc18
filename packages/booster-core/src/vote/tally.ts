import { type Answer, groupByAnswer } from "@x/claims/answers";
import { sum } from "../text.js";
import { type Ballot, countedBallots } from "./ballot.js";

/** What a refuted sample's vote is worth: the best of 1, 1/2, 1/4, 1/8 and 1/16 on recorded Game of 24 replies. */
const REFUTED_WEIGHT = 1 / 4;

export type Standing = ReturnType<typeof standingOf>;

type Answered = Ballot & { answer: Answer };

/** The answers, heaviest first. Equals stay in the order in which they first appeared. */
export function tallyBallots(ballots: readonly Ballot[]): Standing[] {
  const answered = countedBallots(ballots).filter((ballot): ballot is Answered => ballot.answer !== undefined);
  return groupByAnswer(answered, ({ answer }) => answer)
    .map(standingOf)
    .sort((a, b) => b.weight - a.weight);
}

function standingOf(group: Answered[]) {
  const wordings = new Map<string, number>();
  for (const { answer } of group) wordings.set(answer.text, (wordings.get(answer.text) ?? 0) + 1);
  const uses = ({ answer }: Answered) => wordings.get(answer.text) ?? 0;
  const isRepaired = ({ stated }: Ballot) => Number(stated !== undefined);
  const [best] = group.toSorted(
    (a, b) => Number(a.refuted) - Number(b.refuted) || uses(b) - uses(a) || isRepaired(a) - isRepaired(b),
  ) as [Answered];
  const refuted = group.filter((ballot) => ballot.refuted);
  return {
    /** From the soundest sample that gave it, and of those the commonest wording. So are `solution` and `repairs`. */
    answer: best.answer,
    solution: best.solution,
    repairs: best.repairs ?? [],
    votes: group.length,
    refuted: refuted.length,
    falseClaims: refuted.flatMap(({ falseClaims = [] }) => falseClaims),
    repaired: sum(group.map(isRepaired)),
    /** The votes, with the refuted ones discounted. */
    weight: group.length - refuted.length * (1 - REFUTED_WEIGHT),
  };
}
