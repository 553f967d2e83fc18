import { type Check, type FalseClaim, falseClaims, proposeRepair } from "@x/claims";
import { type Answer, readReply, sameAnswer, withoutFollowUp } from "@x/claims/answers";
import { clip } from "@x/similarity";
import { visibleText } from "../parsing/reply.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_STEP_LENGTH, numbersIn, shorten } from "../text.js";
import type { Slip } from "../types.js";

/** One sampled solution's part in a vote. */
export interface Ballot {
  /** The reply without its hidden reasoning, and with the real values if it was repaired. */
  solution: string;
  answer: Answer | undefined;
  /** The solution holds a claim that is false. */
  refuted: boolean;
  falseClaims?: FalseClaim[];
  /** Its false claims are all calculations, which may be in an arithmetic that the checks do not know. */
  mayBeMisread?: boolean;
  /** What was recomputed in `solution`. */
  repairs?: Slip[] | undefined;
  /** The repair of evident slips that were left in `solution`, because other samples agree with it. */
  unusedRepair?: Ballot;
  /** The answer before repair. */
  stated?: string | undefined;
  /** The ballot with and without its repair. The other samples settle which counts, and the model if it was asked. */
  choice?: { asStated: Ballot; repaired: Ballot; isEvident: boolean; isAccepted?: boolean };
}

/** Enough to see what went wrong in a sample. Its whole text is in the session. */
export const SHOWN_SLIPS = 5;

export const shownSlips = (repairs: Slip[] = []): Slip[] =>
  repairs.slice(0, SHOWN_SLIPS).map((slip) => ({ ...slip, claim: clip(slip.claim, MAX_STEP_LENGTH) }));

/** One is enough to refute a text; a few tell its author what to fix. */
const SHOWN_CLAIMS = 3;

export function shownClaims(claims: FalseClaim[]): FalseClaim[] {
  const shown = [...new Map(claims.map((found) => [found.claim, found])).values()].slice(0, SHOWN_CLAIMS);
  return shown.map(({ claim, actual }) => ({ claim: shorten(claim), actual: shorten(actual) }));
}

/** A sample as it stands. */
export function readBallot(sample: Sample, checks: Check[] = [], task = ""): Ballot {
  const text = visibleText(sample.text, sample);
  const solution = withoutFollowUp(text).trimEnd();
  const answer = readReply(text, { markedOnly: sample.truncated, task });
  const found = answer ? falseClaims(solution, { checks, task }) : [];
  if (found.length === 0) return { solution, answer, refuted: false };
  // Working that claims to reach a number from the task, as in "make 24", has simply failed.
  const isOwnCalculation = ({ claim, actual }: FalseClaim) =>
    /^[-≈\d][^=<>]*$/.test(actual) && !numbersIn(task).includes(numbersIn(claim).at(-1) ?? Number.NaN);
  const mayBeMisread = found.every(isOwnCalculation) && found.length === falseClaims(solution, { task }).length;
  return { solution, answer, refuted: true, falseClaims: found, mayBeMisread };
}

/** A sample as `vote` counts it alone: with its evident slips repaired. */
export async function castBallot(sample: Sample, checks: Check[] = [], task?: string): Promise<Ballot> {
  const asStated = readBallot(sample, checks, task);
  const proposed = asStated.answer && proposeRepair(asStated.solution, { task });
  if (!proposed) return asStated;
  const repaired = { ...readBallot(proposed, checks, task), repairs: proposed.repairs, stated: asStated.answer?.text };
  if (!repaired.answer || repaired.answer.text === repaired.stated) return asStated;
  const { isEvident } = proposed;
  return { ...(isEvident ? repaired : asStated), choice: { asStated, repaired, isEvident } };
}

const asStated = (ballot: Ballot): Ballot => ballot.choice?.asStated ?? ballot;

export const agree = (a: Pick<Ballot, "answer">, b: Pick<Ballot, "answer">): boolean =>
  !!a.answer && !!b.answer && sameAnswer(a.answer, b.answer);

/**
 * What the samples say of a repair. All that repair to one answer stand or fall together.
 * Slips scatter: a model seldom miscalculates to the same number twice. So samples that slip apart and repair to one
 * answer bear the repair out, whereas samples that agree suggest that we have misread them.
 */
export function evidenceOn(repaired: Ballot, ballots: readonly Ballot[]) {
  const alike = ballots.flatMap(({ choice }) => (choice && agree(choice.repaired, repaired) ? choice : []));
  const isShared = (ballot: Ballot) => ballots.filter((other) => agree(asStated(other), ballot)).length > 1;
  return {
    overrulesAgreement: alike.some((other) => isShared(other.asStated)),
    isBorneOut: alike.length > 1 || isShared(repaired),
    isAccepted: alike.find(({ isAccepted }) => isAccepted !== undefined)?.isAccepted,
  };
}

/** The ballots as they count beside each other, in the same order. */
export function countedBallots(ballots: readonly Ballot[]): Ballot[] {
  return ballots.map((ballot) => {
    const own = asStated(ballot);
    if (ballot.choice) {
      const { repaired, isEvident } = ballot.choice;
      const { overrulesAgreement, isBorneOut, isAccepted } = evidenceOn(repaired, ballots);
      if (overrulesAgreement ? isAccepted : isEvident || isBorneOut) return repaired;
      if (isEvident) return { ...own, refuted: false, unusedRepair: repaired };
    }
    const calculatesAlike = (other: Ballot) =>
      other.falseClaims?.[0]?.actual === own.falseClaims?.[0]?.actual && agree(other, own);
    const isMisread = own.mayBeMisread && ballots.map(asStated).filter(calculatesAlike).length > 1;
    return isMisread ? { ...own, refuted: false } : own;
  });
}
