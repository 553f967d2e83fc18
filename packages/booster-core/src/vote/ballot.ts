import { type Check, falseClaims, repair } from "@x/claims";
import { type Answer, extractAnswer } from "../parsing/answer.js";
import { visibleText, withoutReasoning } from "../parsing/reasoning.js";
import type { Sample } from "../sampling/sampler.js";
import type { Slip } from "../types.js";

/** One sampled solution's part in a vote. */
export interface Ballot {
  /** The reply without its hidden reasoning, and with the real values if it was repaired. */
  solution: string;
  answer: Answer | undefined;
  /** The solution holds a claim that is false. */
  refuted: boolean;
  /** The slips that were recomputed in `solution`. */
  repairs: Slip[];
  /** The answer before repair. */
  stated?: string;
}

/** A sample as it stands. */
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

/** A sample as `vote` counts it: with its arithmetic repaired. */
export async function castBallot(sample: Sample, checks: Check[] = [], task?: string): Promise<Ballot> {
  const stated = extractAnswer(sample.text, sample);
  const repaired = stated && repair(visibleText(sample.text, sample), { task });
  if (!repaired) return readBallot(sample, checks);
  return { ...readBallot(repaired, checks), repairs: repaired.repairs, stated: stated.text };
}
