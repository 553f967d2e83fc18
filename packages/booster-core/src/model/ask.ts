import { setTimeout as sleep } from "node:timers/promises";
import { withoutReasoning } from "../parsing/reply.js";
import { ProviderError, type Sample, type Sampler } from "../sampling/sampler.js";
import type { CallEnded } from "../session/events.js";
import type { ModelCall, Session } from "../session/session.js";
import { shorten } from "../text.js";
import { abortable, abortWith, type Run } from "./run.js";

export interface Question {
  /** Names the question within the session. A key that has been answered is never paid for again. */
  key: string;
  system: string;
  prompt: string;
  temperature: number;
  /** Whether a reply that the token limit cut short is of use all the same. */
  salvageable(sample: Sample): boolean;
}

/** Why a question has no reply: the budget is spent, time is up, the provider says to come back later, or it failed. */
export type Missing = "budget" | "deadline" | "rate-limited" | "failed";

/** Three ride out a passing fault, and leave most of the default budget of 8 when the fault stays. */
const ATTEMPTS_PER_QUESTION = 3;
const FIRST_BACKOFF_MS = 200;
/** How often to look whether another call or process has the reply. */
const POLL_MS = 50;
/** Four doublings of the default limit, and within what current reasoning models accept. */
const MAX_GROWN_TOKENS = 32_000;
/** The OpenAI client's own default, which slow reasoning models need. It ends a reply that has stalled. */
const CALL_TIMEOUT_MS = 600_000;
const HEARTBEAT_MS = 5_000;
/** A call that has missed three heartbeats died with its process. */
const LEASE_MS = 3 * HEARTBEAT_MS + 1_000;

export const isRunning = (call: ModelCall): boolean => !call.ended && Date.now() - call.aliveAt < LEASE_MS;

/** Why a call will never give a reply of any use. */
export const errorOf = (call: ModelCall): string | undefined =>
  call.ended || isRunning(call) ? call.error : "A call was lost when its process ended.";

export const callsLeft = ({ config, calls }: Session): number => Math.max(0, config.llmMaxCalls - calls.length);

/**
 * The one way to the model. It takes the reply from the session when it is there or on its way, and otherwise makes
 * attempts within the session's budget. It throws on a fatal provider error and on cancellation.
 */
export async function ask(run: Run, question: Question): Promise<{ sample?: Sample; missing?: Missing }> {
  const { engine, log } = run;
  const { key } = question;
  const usableCall = ({ calls }: Session) => calls.findLast((call) => call.key === key && !errorOf(call));
  const pause = (ms: number) => run.untilDeadline(sleep(ms, undefined, { ref: false }));

  for (let attempts = 0; ; ) {
    run.signal.throwIfAborted();
    const known = usableCall(log.session);
    if (known?.sample) return { sample: known.sample };
    if (run.timeLeftMs() === 0) return { missing: "deadline" };
    if (known) {
      await pause(POLL_MS);
      await log.refresh();
      continue;
    }
    if (!engine.sampler) return { missing: "failed" };
    if (callsLeft(log.session) === 0) return { missing: "budget" };

    const slot = { call: 0, maxTokens: 0 };
    const claimed = await log.append((session) => {
      if (usableCall(session) || callsLeft(session) === 0) return [];
      slot.call = session.calls.length;
      slot.maxTokens = tokenLimit(session);
      return [{ type: "call-started", key, provider: engine.provider, maxTokens: slot.maxTokens }];
    });
    const failure = claimed && (await run.untilDeadline(attempt(run, engine.sampler, question, slot)));
    if (!failure) continue;
    if (failure.fatal) throw failure;
    const waitMs = failure.retryAfterMs ?? FIRST_BACKOFF_MS * 2 ** attempts;
    const givesUp = !failure.retryable || ++attempts === ATTEMPTS_PER_QUESTION;
    if (failure.retryAfterMs && (givesUp || waitMs >= run.timeLeftMs())) return { missing: "rate-limited" };
    if (givesUp) return { missing: "failed" };
    if (waitMs > 0 && callsLeft(log.session) > 0) await pause(waitMs);
  }
}

function tokenLimit({ config, fixedTokenLimit, calls }: Session): number {
  const grown = fixedTokenLimit ? [] : calls.filter((call) => call.starved).map((call) => 2 * call.maxTokens);
  return Math.max(config.samplingMaxTokens, Math.min(MAX_GROWN_TOKENS, Math.max(...grown)));
}

/** Makes a call that the session has already counted, stores how it ended, and returns its failure, if any. */
async function attempt(run: Run, sampler: Sampler, question: Question, slot: { call: number; maxTokens: number }) {
  const { engine, log } = run;
  const { call, maxTokens } = slot;
  const controller = new AbortController();
  const unlink = abortWith(controller, [run.signal, engine.signal]);
  const giveUp = () => controller.abort(new Error(`No reply came within ${CALL_TIMEOUT_MS / 60_000} minutes.`));
  const timeout = setTimeout(giveUp, CALL_TIMEOUT_MS).unref();
  // A store that is down is reported by the append that ends the call.
  const beat = () => log.append(() => [{ type: "call-alive", call }]).catch(() => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();

  let ended: Omit<CallEnded, "type" | "call">;
  let failure: ProviderError | undefined;
  try {
    const { signal } = controller;
    signal.throwIfAborted();
    const { system, prompt, temperature } = question;
    const reply = await abortable(sampler({ system, prompt, temperature, maxTokens, signal }), signal);
    ended = judge(reply, question, maxTokens);
    // With a fixed limit, a second attempt would starve like the first.
    const retryable = !(ended.starved && log.session.fixedTokenLimit);
    if (ended.error) failure = new ProviderError(ended.error, { retryable, retryAfterMs: 0 });
  } catch (error) {
    const message = shorten(error instanceof Error ? error.message : String(error), 500) || "The sampler failed.";
    failure = error instanceof ProviderError ? error : new ProviderError(message, { retryable: true });
    ended = { error: run.signal.aborted || engine.signal?.aborted ? "The call was cancelled." : message };
  } finally {
    clearTimeout(timeout);
    clearInterval(heartbeat);
    unlink();
  }
  await log.append(() => [{ type: "call-ended", call, ...ended }]);
  return failure;
}

function judge(reply: Sample, question: Question, maxTokens: number) {
  if (typeof reply?.text !== "string") {
    throw new ProviderError("The sampler must resolve to an object such as { text: string }.", { fatal: true });
  }
  const sample = { text: reply.text, truncated: reply.truncated, model: reply.model, usage: reply.usage };
  const empty = withoutReasoning(sample.text) === "";
  if (sample.truncated && (empty || !question.salvageable(sample))) {
    const error =
      `The reply hit the token limit of ${maxTokens} (finish_reason "length") before it said anything of use. ` +
      "Hidden reasoning spends samplingMaxTokens too.";
    return { sample, error, starved: true };
  }
  return empty ? { sample, error: "The reply was empty." } : { sample };
}
