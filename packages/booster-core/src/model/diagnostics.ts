import type { Engine } from "../engine.js";
import type { Session } from "../session/session.js";
import { shorten, sum } from "../text.js";
import { errorOf, isRunning } from "./ask.js";

/** Enough of a reply to see what shape it has. The session keeps every one whole. */
const SHOWN_SAMPLES = 3;
const SHOWN_LENGTH = 200;
const SHOWN_ERRORS = 5;

export type Diagnostics = ReturnType<typeof diagnose>;

export const rawSamples = (session: Session): string[] => session.calls.flatMap((call) => call.sample?.text ?? []);

export function diagnose(engine: Engine, session: Session) {
  const { calls, config } = session;
  const usages = calls.flatMap((call) => call.sample?.usage ?? []);
  const errors = calls.flatMap((call) => errorOf(call) ?? []);
  const counted = [...new Set(errors)].map((error) => {
    const count = errors.filter((other) => other === error).length;
    return count > 1 ? `${error} (${count} times)` : error;
  });
  const pendingCalls = calls.filter(isRunning).length;
  const notes = [...engine.notes];
  if (config.useSampling && !engine.sampler) notes.push("useSampling is on, but no model is configured.");
  return {
    provider: calls.at(-1)?.provider ?? (config.useSampling && engine.sampler ? engine.provider : "heuristic"),
    lastModel: calls.findLast((call) => call.sample?.model)?.sample?.model ?? null,
    /** Attempts, failed ones included. */
    totalCalls: calls.length,
    ...(pendingCalls > 0 && { pendingCalls }),
    tokenUsage: {
      inputTokens: sum(usages.map((usage) => usage.inputTokens)),
      outputTokens: sum(usages.map((usage) => usage.outputTokens)),
    },
    errors: counted.slice(-SHOWN_ERRORS),
    /** A `StopReason` or a vote's reason; null before the first run. */
    stoppedBecause: session.stoppedBecause ?? null,
    rawSamples: rawSamples(session)
      .slice(-SHOWN_SAMPLES)
      .map((text) => shorten(text, SHOWN_LENGTH)),
    ...(notes.length > 0 && { notes }),
  };
}
