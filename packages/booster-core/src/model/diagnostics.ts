import type { Engine } from "../engine.js";
import type { Session } from "../session/session.js";
import { shorten, sum } from "../text.js";
import type { Diagnostics } from "../types.js";
import { isRunning } from "./attempt.js";

/** Enough of a reply to see what shape it has. The session keeps every one whole. */
const SHOWN_SAMPLES = 3;
const SHOWN_LENGTH = 200;
const SHOWN_ERRORS = 5;

export const rawSamples = (session: Session): string[] => session.calls.flatMap((call) => call.sample?.text ?? []);

export function diagnose(engine: Engine, session: Session): Diagnostics {
  const { calls, config } = session;
  const usages = calls.flatMap((call) => call.sample?.usage ?? []);
  const pendingCalls = calls.filter(isRunning).length;
  const notes = [...engine.notes];
  if (config.useSampling && !engine.sampler) notes.push("useSampling is on, but no model is configured.");
  return {
    provider: calls.at(-1)?.provider ?? (config.useSampling && engine.sampler ? engine.provider : "heuristic"),
    lastModel: calls.findLast((call) => call.sample?.model)?.sample?.model ?? null,
    totalCalls: calls.length,
    ...(pendingCalls > 0 && { pendingCalls }),
    tokenUsage: {
      inputTokens: sum(usages.map((usage) => usage.inputTokens)),
      outputTokens: sum(usages.map((usage) => usage.outputTokens)),
    },
    errors: countedErrors(session).slice(-SHOWN_ERRORS),
    stoppedBecause: session.stoppedBecause ?? null,
    rawSamples: rawSamples(session)
      .slice(-SHOWN_SAMPLES)
      .map((text) => shorten(text, SHOWN_LENGTH)),
    ...(notes.length > 0 && { notes }),
  };
}

function countedErrors({ calls }: Session): string[] {
  const counts = new Map<string, number>();
  for (const call of calls) {
    const error = call.ended || isRunning(call) ? call.error : "A call was lost when its process ended.";
    if (error) counts.set(error, (counts.get(error) ?? 0) + 1);
  }
  return [...counts].map(([error, count]) => (count > 1 ? `${error} (${count} times)` : error));
}
