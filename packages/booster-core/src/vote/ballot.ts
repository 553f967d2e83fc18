import { type Check, falseClaims } from "@x/claims";
import { type Answer, extractAnswer } from "../parsing/answer.js";
import { withoutReasoning } from "../parsing/reasoning.js";
import type { Sample } from "../sampling/sampler.js";

/** One sampled solution's part in a vote. */
export interface Ballot {
  /** The reply without its hidden reasoning. */
  solution: string;
  answer: Answer | undefined;
  /** The solution holds a claim that is false. */
  refuted: boolean;
  /** The slips that were recomputed in `solution`. */
  repairs: { claim: string; stated: string; actual: string }[];
}

export function readBallot(sample: Sample, checks: Check[] = []): Ballot {
  const solution = withoutReasoning(sample.text);
  const answer = extractAnswer(sample.text, sample);
  return {
    solution,
    answer,
    repairs: [],
    refuted: answer !== undefined && falseClaims(solution, { checks }).length > 0,
  };
}

export async function castBallot(sample: Sample, checks: Check[] = [], _task?: string): Promise<Ballot> {
  return readBallot(sample, checks);
}
