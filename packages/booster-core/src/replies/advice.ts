import { clip } from "@x/similarity";
import { isProbing, isSearching, planOf, withoutCulprit } from "../hypotheses/search.js";
import { countsIn } from "../hypotheses/trials.js";
import { callsLeft } from "../model/ask.js";
import { statedAnswer, withoutReasoning } from "../parsing/reply.js";
import { isImpasse, type Session } from "../session/session.js";
import { stepsIn } from "../steps/propose.js";
import { shorten } from "../text.js";
import type { Iteration, StopReason } from "../types.js";

/** What to do about a run that stopped early. */
export function stopAdvice(session: Session, reason: string | undefined): string | undefined {
  const { id, config } = session;
  const again = `Call again with sessionId "${id}"`;
  const advice: Partial<Record<StopReason, string>> = {
    deadline: `Time ran out. ${again}: a model call still in flight finishes into the session and is not paid for twice.`,
    "rate-limited": `The provider is rate-limiting. ${again} later, or send step your own candidates.`,
    "max-steps": `The session has reached maxSteps (${config.maxSteps}). Write your answer, or start another.`,
    "no-new-steps": "There is no new step to propose. Write your answer, or send step your own candidates.",
    "awaiting-observation": "Run the checks already proposed, and send step what they showed as observation.",
  };
  if (isProbing(session)) {
    advice["no-new-steps"] = withoutCulprit(session) ?? advice["no-new-steps"];
    advice["awaiting-observation"] = "Run the probe, and send step the result as observation.";
  }
  return advice[reason as StopReason];
}

/** An observation that narrowed nothing must not pass for one that did, nor one run for many. */
export function observationNotice(sent: string, before: Session, after: Session): string | undefined {
  const { evidence, observation } = after.observed.at(-1) ?? {};
  const doubt = planOf(after) && withoutCulprit(after);
  if (doubt) return doubt;
  if (after.posterior.isFlaky && !before.posterior.isFlaky) return "The fault counts as flaky from here on.";
  const isOneOfMany = evidence && "runs" in evidence && evidence.runs === 1 && (planOf(before)?.runs ?? 1) > 1;
  if (isOneOfMany && evidence.failures === 0 && countsIn(sent).length === 0)
    return 'Counted as one run. For more, send "failed 0 of N".';
  if (!isSearching(after) || observation?.ruledOut || (evidence && !("among" in evidence))) return undefined;
  return `Recorded, but it rules out no suspect.${isProbing(after) ? "" : ' If it should, send "ruled out: …".'}`;
}

/** The caller must not take the order of its own candidates for a verdict. */
export function tieNotice(last: Iteration | undefined): string | undefined {
  return last?.wonBy === "tie" && last.chosen.proposal.source === "caller"
    ? "The booster cannot tell these candidates apart: no check separates them, so only wording or order put one first. " +
        "Choose yourself, or give each verification.outcomes with probabilities to rank them by information."
    : undefined;
}

/** Why a session that should have had the model's steps has a heuristic one last, or found none at all. */
export function fallbackNotice(session: Session): string | undefined {
  const { config, calls, steps, stoppedBecause, search } = session;
  if (!config.useSampling || isProbing(session) || search?.count) return undefined;
  const isHeuristic = steps.at(-1)?.source === "heuristic";
  if (!isHeuristic && !isImpasse(stoppedBecause)) return undefined;
  const outcome = isHeuristic ? ", so the last step is heuristic" : "";
  const failure = lastFailure(session, outcome);
  if (callsLeft(session) > 0) {
    return failure ?? (calls.length > 0 ? `The model offered only repeats or refuted steps${outcome}.` : undefined);
  }
  const spent = `The model-call budget is spent (llmMaxCalls ${config.llmMaxCalls})${outcome}.`;
  // More calls are no cure for a model that fails, so the failure is told first.
  return failure ? `${failure}\n${spent}` : `${spent} addCalls raises it.`;
}

function lastFailure({ calls }: Session, outcome: string): string | undefined {
  const { error, sample } = calls.at(-1) ?? {};
  if (error) return `The model failed${outcome}: ${shorten(error, 200)}`;
  if (!sample || stepsIn(sample).length > 0 || statedAnswer(sample.text)) return undefined;
  return `The model's reply held no step${outcome}. It said: "${clip(withoutReasoning(sample.text), 200)}"`;
}
