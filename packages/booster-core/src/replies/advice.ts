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

/** Why a session that should have had the model's steps has a heuristic one last. */
export function fallbackNotice(session: Session): string | undefined {
  const { config, calls, steps } = session;
  if (!config.useSampling || steps.at(-1)?.source !== "heuristic") return undefined;
  if (callsLeft(session) === 0) {
    return `The model-call budget is spent (llmMaxCalls ${config.llmMaxCalls}), so steps now come from heuristics. addCalls raises it.`;
  }
  const error = calls.at(-1)?.error;
  if (error) return `The model failed, so the last step is heuristic: ${shorten(error, 200)}`;
  return calls.length > 0 ? "The model gave no usable step, so the last step is heuristic." : undefined;
}
