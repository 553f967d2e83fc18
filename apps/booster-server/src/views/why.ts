import type { Iteration, StopReason, VoteStop, WonBy } from "@x/booster-core";
import { PARTS } from "./scores.js";

const REASONS: Record<WonBy, (iteration: Iteration) => string> = {
  only: ({ rejected }) =>
    rejected?.length ? "Chosen because every other candidate was rejected." : "It was the only candidate.",
  score: ({ wonOn }) => `Chosen because it had the highest total${wonOn ? `, mainly for ${PARTS[wonOn][1]}` : ""}.`,
  information: () => "Chosen because it is expected to rule out the most for its cost.",
  tie: () => "Nothing told the candidates apart: it came first by its wording or its place in the list.",
  playbook: ({ chosen }) =>
    chosen.proposal.source === "heuristic"
      ? "It comes next in the order of the heuristic steps."
      : "Chosen because the other candidates are heuristic, and those always go last.",
  "look-ahead": ({ beam: [best, ...others] = [] }) =>
    others.some(({ steps, value }) => steps[0] !== best?.steps[0] && value === best?.value)
      ? "Nothing told the candidates apart, even looking ahead: it came first in the list."
      : "Chosen because it scored best together with the steps that could follow it.",
  backtrack: () => "Chosen because the step before it led nowhere, and this was the best alternative.",
  agreement: () => "It is a line of the sampled solution that these steps follow.",
  unrecorded: () => "This session was stored without the reasons for its choices.",
};

export const whyChosen = (iteration: Iteration): string => REASONS[iteration.wonBy](iteration);

const STOPS: Record<StopReason | VoteStop, string> & Partial<Record<string, string>> = {
  iterations: "it took as many steps as were asked for",
  "final-step": "a step stated the answer",
  "max-steps": "the session holds as many steps as it may",
  "no-new-steps": "there was no further step to take",
  "awaiting-observation": "it needs the result of a test to go on",
  deadline: "time ran out",
  "rate-limited": "the provider was limiting the rate of calls",
  decided: "more samples were unlikely to change the answer",
  "no-consensus": "no answer was pulling ahead, and more samples were unlikely to change that",
  "max-samples": "it drew as many samples as it may before one answer was clearly ahead",
  failed: "the calls to the model failed",
};

export const whyStopped = (reason: string): string => `Stopped because ${STOPS[reason] ?? reason}.`;
