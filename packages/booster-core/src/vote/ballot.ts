import { type Check, falseClaims, repair } from "@x/claims";
import { type Answer, readAnswerWithAlgebra, withoutFollowUp } from "@x/claims/answers";
import { extractAnswer } from "../parsing/answer.js";
import { visibleText } from "../parsing/reasoning.js";
import type { Sample } from "../sampling/sampler.js";
import { MAX_STEP_LENGTH, shorten } from "../text.js";
import type { Slip } from "../types.js";

/** One sampled solution's part in a vote. */
export interface Ballot {
  /** The reply without its hidden reasoning, and with the real values if it was repaired. */
  solution: string;
  answer: Answer | undefined;
  /** The solution holds a claim that is false. */
  refuted: boolean;
  /** What was recomputed in `solution`. */
  repairs?: Slip[] | undefined;
  /** The answer before repair. */
  stated?: string | undefined;
}

/** Enough to see what went wrong in a sample. Its whole text is in the session. */
export const SHOWN_SLIPS = 5;

export const shownSlips = (repairs: Slip[]): Slip[] =>
  repairs.slice(0, SHOWN_SLIPS).map((slip) => ({ ...slip, claim: shorten(slip.claim, MAX_STEP_LENGTH) }));

const solutionOf = (sample: Sample): string => withoutFollowUp(visibleText(sample.text, sample)).trimEnd();

/** A sample as it stands. */
export function readBallot(sample: Sample, checks: Check[] = []): Ballot {
  const solution = solutionOf(sample);
  const answer = extractAnswer(sample.text, sample);
  return { solution, answer, refuted: answer !== undefined && falseClaims(solution, { checks }).length > 0 };
}

/** A sample as `vote` counts it: with its arithmetic repaired, and its answer read with algebra, in the task's light. */
export async function castBallot(sample: Sample, checks: Check[] = [], task?: string): Promise<Ballot> {
  const stated = extractAnswer(sample.text, sample)?.text;
  const repaired = stated === undefined ? undefined : repair(solutionOf(sample), { task });
  const { answer, ...ballot } = readBallot(repaired ?? sample, checks);
  return {
    ...ballot,
    answer: answer && (await readAnswerWithAlgebra(answer.text, { task, context: answer.context })),
    ...(repaired && answer?.text !== stated && { repairs: repaired.repairs, stated }),
  };
}
