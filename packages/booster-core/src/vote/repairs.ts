import { sameAnswer } from "@x/claims/answers";
import { ask, type Missing } from "../model/ask.js";
import type { Run } from "../model/run.js";
import { extractAnswer } from "../parsing/answer.js";
import type { Ballot } from "./ballot.js";
import { repairQuestion } from "./question.js";

// Slips scatter: a model seldom miscalculates to the same number twice. So samples that slip apart and repair to one
// answer bear the repair out, whereas samples that agree suggest that we have misread them.

const asStated = (ballot: Ballot): Ballot => ballot.choice?.asStated ?? ballot;
const agree = (a?: Ballot, b?: Ballot): boolean => !!a?.answer && !!b?.answer && sameAnswer(a.answer, b.answer);

/** What the samples say of a ballot's repair. All that repair to one answer stand or fall together. */
function evidenceOn({ choice }: Ballot, ballots: readonly Ballot[]) {
  const alike = ballots.flatMap((other) => (agree(other.choice?.repaired, choice?.repaired) && other.choice) || []);
  const isShared = (answer?: Ballot) => ballots.filter((other) => agree(asStated(other), answer)).length > 1;
  return {
    overrulesAgreement: alike.some((other) => isShared(other.asStated)),
    isBorneOut: alike.length > 1 || isShared(choice?.repaired),
    isAccepted: alike.find(({ isAccepted }) => isAccepted !== undefined)?.isAccepted,
  };
}

/** The ballots as they count beside each other, in the same order. */
export function countedBallots(ballots: readonly Ballot[]): Ballot[] {
  return ballots.map((ballot) => {
    if (ballot.choice) {
      const { overrulesAgreement, isBorneOut, isAccepted } = evidenceOn(ballot, ballots);
      if (overrulesAgreement ? isAccepted : ballot.choice.isEvident || isBorneOut) return ballot.choice.repaired;
      if (ballot.choice.isEvident) return { ...asStated(ballot), refuted: false, unusedRepair: ballot.choice.repaired };
    }
    const own = asStated(ballot);
    if (!own.mayBeMisread) return own;
    const calculatesAlike = (other: Ballot) =>
      other.falseClaims?.[0]?.actual === own.falseClaims?.[0]?.actual && agree(other, own);
    return ballots.map(asStated).filter(calculatesAlike).length > 1 ? { ...own, refuted: false } : own;
  });
}

/**
 * Puts to the model each evident repair that would overrule samples that agree, and notes its verdict on the ballot.
 * A repair that is not evident is never put, since a model may give way to a wrong correction.
 */
export async function confirmRepairs(run: Run, ballots: readonly Ballot[]): Promise<Missing | undefined> {
  for (const ballot of ballots) {
    const { choice } = ballot;
    if (!choice?.isEvident) continue;
    const { overrulesAgreement, isAccepted } = evidenceOn(ballot, ballots);
    if (!overrulesAgreement || isAccepted !== undefined) continue;
    choice.isAccepted = false;
    const { sample, missing } = await ask(run, repairQuestion(run.log.session.task, choice));
    if (!sample) return missing;
    const verdict = extractAnswer(sample.text, { ...sample, task: run.log.session.task });
    choice.isAccepted = agree({ ...ballot, answer: verdict }, choice.repaired);
  }
  return undefined;
}
