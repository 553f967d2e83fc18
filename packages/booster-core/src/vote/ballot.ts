import { type Check, type FalseClaim, falseClaims, proposeRepair } from "@x/claims";
import { type Answer, withoutFollowUp } from "@x/claims/answers";
import { clip } from "@x/similarity";
import { extractAnswer } from "../parsing/answer.js";
import { visibleText } from "../parsing/reasoning.js";
import type { Sample } from "../sampling/sampler.js";
import { numbersIn } from "../task/numbers.js";
import { MAX_STEP_LENGTH } from "../text.js";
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

export const shownSlips = (repairs: Slip[]): Slip[] =>
  repairs.slice(0, SHOWN_SLIPS).map((slip) => ({ ...slip, claim: clip(slip.claim, MAX_STEP_LENGTH) }));

/** A sample as it stands. */
export function readBallot(sample: Sample, checks: Check[] = [], task = ""): Ballot {
  const solution = withoutFollowUp(visibleText(sample.text, sample)).trimEnd();
  const answer = extractAnswer(sample.text, { ...sample, task });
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
