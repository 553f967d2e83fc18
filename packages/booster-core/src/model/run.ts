import { setMaxListeners } from "node:events";
import type { Engine } from "../engine.js";
import type { SessionLog } from "../session/log.js";
import type { CallOptions } from "../types.js";

/** One tool call at work on a session. */
export interface Run extends Pick<CallOptions, "onProgress"> {
  engine: Engine;
  log: SessionLog;
  /** Aborted when the caller cancels before the reply, or the run fails. The deadline does not abort it. */
  signal: AbortSignal;
  timeLeftMs(): number;
  /** The work's result, or undefined at the deadline. The work itself goes on. */
  untilDeadline<Result>(work: Promise<Result>): Promise<Result | undefined>;
}

export async function withRun<Result>(
  engine: Engine,
  log: SessionLog,
  options: CallOptions,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { signal } = controller;
  const unlink = abortWith(controller, [options.signal, engine.signal]);
  const endsAt = performance.now() + engine.deadlineMs;
  let timer: NodeJS.Timeout | undefined;
  let expired = false;
  const deadline = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => {
      // A timer may fire up to a millisecond early.
      expired = true;
      resolve(undefined);
    }, engine.deadlineMs);
  });
  const timeLeftMs = () => (expired ? 0 : Math.max(0, endsAt - performance.now()));
  const untilDeadline = <Value>(pending: Promise<Value>) => abortable(Promise.race([pending, deadline]), signal);
  try {
    signal.throwIfAborted();
    return await work({ engine, log, signal, timeLeftMs, untilDeadline, onProgress: options.onProgress });
  } catch (error) {
    controller.abort(error);
    throw error;
  } finally {
    clearTimeout(timer);
    // A transport may abort its signal once the reply is sent, which must not end the calls that outlive it.
    unlink();
  }
}

/** Aborts `controller` with the first of `signals`, until the function that it returns is called. */
export function abortWith(controller: AbortController, signals: (AbortSignal | undefined)[]): () => void {
  // AbortSignal.any would keep every call's signal for as long as the shutdown signal lives.
  const sources = signals.filter((signal) => signal !== undefined);
  const forward = () => controller.abort(sources.find((source) => source.aborted)?.reason);
  setMaxListeners(0, controller.signal, ...sources);
  for (const source of sources) source.addEventListener("abort", forward);
  if (sources.some((source) => source.aborted)) forward();
  return () => {
    for (const source of sources) source.removeEventListener("abort", forward);
  };
}

/** Rejects as soon as `signal` aborts, whether or not the work heeds it. */
export function abortable<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
