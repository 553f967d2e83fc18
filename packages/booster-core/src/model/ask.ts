import type { Sample } from "../sampling/sampler.js";
import type { Session } from "../session/session.js";
import { attempt, isRunning, type Question } from "./attempt.js";
import type { Run } from "./run.js";

/** Why a question has no reply: the budget is spent, time is up, the provider says to come back later, or it failed. */
export type Missing = "budget" | "deadline" | "rate-limited" | "failed";

export type Reply = { sample: Sample; missing?: undefined } | { sample?: undefined; missing: Missing };

/** Three ride out a passing fault, and leave most of the default budget of 8 when the fault stays. */
const ATTEMPTS_PER_QUESTION = 3;
const FIRST_BACKOFF_MS = 200;
/** How often to look whether another call or process has the reply. */
const POLL_MS = 50;
/** Four doublings of the default limit, and within what current reasoning models accept. */
const MAX_GROWN_TOKENS = 32_000;

export const callsLeft = ({ config, calls }: Session): number => Math.max(0, config.llmMaxCalls - calls.length);

/**
 * The one way to the model. It takes the reply from the session when it is there or on its way, and otherwise makes
 * attempts within the session's budget. It throws on a fatal provider error and on cancellation.
 */
export async function ask(run: Run, question: Question): Promise<Reply> {
  const { engine, log } = run;
  const latest = (session: Session) => session.calls.findLast((call) => call.key === question.key);
  const isOpen = (session: Session) => {
    const call = latest(session);
    return !call || (call.ended ? call.error !== undefined : !isRunning(call));
  };

  for (let attempts = 0; ; ) {
    run.signal.throwIfAborted();
    const known = latest(log.session);
    if (known?.sample && !known.error) return { sample: known.sample };
    if (run.timeLeftMs() === 0) return { missing: "deadline" };
    if (known && isRunning(known)) {
      await run.pause(POLL_MS);
      await log.refresh();
      continue;
    }
    if (!engine.sampler) return { missing: "failed" };
    if (callsLeft(log.session) === 0) return { missing: "budget" };

    const slot = { call: 0, maxTokens: 0 };
    const claimed = await log.append((session) => {
      if (!isOpen(session) || callsLeft(session) === 0) return [];
      slot.call = session.calls.length;
      slot.maxTokens = tokenLimit(session);
      return [{ type: "call-started", key: question.key, provider: engine.provider, maxTokens: slot.maxTokens }];
    });
    if (!claimed) continue;

    const failure = await run.untilDeadline(attempt(run, engine.sampler, question, slot));
    if (!failure) continue;
    if (failure.fatal) throw failure;
    const waitMs = failure.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** attempts;
    if (failure.retryAfterMs && waitMs >= run.timeLeftMs()) return { missing: "rate-limited" };
    if (!failure.retryable || ++attempts === ATTEMPTS_PER_QUESTION) {
      return { missing: failure.retryAfterMs ? "rate-limited" : "failed" };
    }
    if (waitMs > 0 && callsLeft(log.session) > 0) await run.pause(waitMs);
  }
}

function tokenLimit({ config, fixedTokenLimit, calls }: Session): number {
  const grown = fixedTokenLimit ? [] : calls.filter((call) => call.starved).map((call) => 2 * call.maxTokens);
  return Math.max(config.samplingMaxTokens, Math.min(MAX_GROWN_TOKENS, Math.max(...grown)));
}
