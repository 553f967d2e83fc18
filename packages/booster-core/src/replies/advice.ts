import { isSearching } from "../hypotheses/belief.js";
import { callsLeft } from "../model/ask.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import type { StopReason } from "../types.js";

/** What to do about a run that stopped early. */
export function stopAdvice({ id, config }: Session, reason: string | undefined): string | undefined {
  const again = `Call again with sessionId "${id}"`;
  const advice: Partial<Record<StopReason, string>> = {
    deadline: `Time ran out. ${again}: a model call still in flight finishes into the session and is not paid for twice.`,
    "rate-limited": `The provider is rate-limiting. ${again} later, or send step your own candidates.`,
    "max-steps": `The session has reached maxSteps (${config.maxSteps}). Write your answer, or start another.`,
    "no-new-steps": "There is no new step to propose. Write your answer, or send step your own candidates.",
    "awaiting-observation": "Run the checks already proposed, and send step what they showed as observation.",
  };
  return advice[reason as StopReason];
}

/** An observation that narrowed nothing must not pass for one that did. */
export function observationNotice(session: Session): string | undefined {
  return isSearching(session) && !session.observations.at(-1)?.ruledOut
    ? 'The observation is recorded, but rules out no suspect. If it should, send "ruled out: …" or "confirmed: …".'
    : undefined;
}

/** Why a session that should have had the model's steps has a heuristic one last. */
export function fallbackNotice(session: Session): string | undefined {
  const { config, calls, steps } = session;
  if (!config.useSampling || steps.at(-1)?.source !== "heuristic") return undefined;
  const error = calls.at(-1)?.error;
  // More calls are no cure for a model that fails, so the failure is told first.
  const failure = error && `The model failed, so the last step is heuristic: ${shorten(error, 200)}`;
  if (callsLeft(session) > 0) {
    return failure || (calls.length > 0 ? "No usable step was offered, so the last step is heuristic." : undefined);
  }
  const spent = `The model-call budget is spent (llmMaxCalls ${config.llmMaxCalls}), so steps now come from heuristics.`;
  if (failure) return `${failure}\n${spent}`;
  const helped = calls.length === 0 || steps.some(({ source }) => source === "model");
  return `${spent} ${helped ? "addCalls raises it." : "No reply held a usable step: see diagnostics.rawSamples."}`;
}
