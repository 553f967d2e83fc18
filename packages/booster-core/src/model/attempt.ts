import { withoutReasoning } from "../parsing/reasoning.js";
import { ProviderError } from "../sampling/errors.js";
import type { Sample, Sampler } from "../sampling/sampler.js";
import type { CallEnded } from "../session/events.js";
import type { ModelCall } from "../session/session.js";
import { shorten } from "../text.js";
import { abortable, abortWith, type Run } from "./run.js";

export interface Question {
  /** Names the question within the session. A key that has been answered is never paid for again. */
  key: string;
  system: string;
  prompt: string;
  temperature: number;
  /** Whether a reply that the token limit cut short is of use all the same. By default, any visible text is. */
  salvageable?(sample: Sample): boolean;
}

/** The OpenAI client's own default, which slow reasoning models need. It ends a reply that has stalled. */
const CALL_TIMEOUT_MS = 600_000;
const HEARTBEAT_MS = 5_000;
/** A call that has missed three heartbeats died with its process. */
const LEASE_MS = 3 * HEARTBEAT_MS + 1_000;

export const isRunning = (call: ModelCall): boolean => !call.ended && Date.now() - call.aliveAt < LEASE_MS;

/** Makes a call that the session has already counted, stores how it ended, and returns its failure, if any. */
export async function attempt(
  { engine, log, signal }: Run,
  sampler: Sampler,
  question: Question,
  { call, maxTokens }: { call: number; maxTokens: number },
): Promise<ProviderError | undefined> {
  const controller = new AbortController();
  const unlink = abortWith(controller, [signal, engine.signal]);
  const giveUp = () => controller.abort(new Error(`No reply came within ${CALL_TIMEOUT_MS / 60_000} minutes.`));
  const timeout = setTimeout(giveUp, CALL_TIMEOUT_MS).unref();
  // A store that is down is reported by the append that ends the call.
  const beat = () => log.append(() => [{ type: "call-alive", call }]).catch(() => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();

  let ended: Omit<CallEnded, "type" | "call">;
  let failure: ProviderError | undefined;
  try {
    controller.signal.throwIfAborted();
    const { system, prompt, temperature } = question;
    const request = { system, prompt, temperature, maxTokens, signal: controller.signal };
    ended = judge(await abortable(sampler(request), controller.signal), question, maxTokens);
    // With a fixed limit, a second attempt would starve like the first.
    const retryable = !(ended.starved && log.session.fixedTokenLimit);
    if (ended.error) failure = new ProviderError(ended.error, { retryable, retryAfterMs: 0 });
  } catch (error) {
    const message = shorten(error instanceof Error ? error.message : String(error), 500) || "The sampler failed.";
    failure = error instanceof ProviderError ? error : new ProviderError(message, { retryable: true });
    ended = { error: signal.aborted || engine.signal?.aborted ? "The call was cancelled." : message };
  } finally {
    clearTimeout(timeout);
    clearInterval(heartbeat);
    unlink();
  }
  await log.append(() => [{ type: "call-ended", call, ...ended }]);
  return failure;
}

function judge(reply: Sample, question: Question, maxTokens: number): Omit<CallEnded, "type" | "call"> {
  if (typeof reply?.text !== "string") {
    throw new ProviderError("The sampler must resolve to an object such as { text: string }.", { fatal: true });
  }
  const sample = { text: reply.text, truncated: reply.truncated, model: reply.model, usage: reply.usage };
  const empty = withoutReasoning(sample.text) === "";
  if (sample.truncated && (empty || question.salvageable?.(sample) === false)) {
    const error =
      `The reply hit the token limit of ${maxTokens} (finish_reason "length") before it said anything of use. ` +
      "Hidden reasoning spends samplingMaxTokens too.";
    return { sample, error, starved: true };
  }
  return empty ? { sample, error: "The reply was empty." } : { sample };
}
