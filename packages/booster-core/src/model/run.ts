import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pTimeout from "p-timeout";
import type { Engine } from "../engine.js";
import type { SessionLog } from "../session/log.js";
import type { CallOptions } from "../types.js";

/** One tool call at work on a session. */
export class Run {
  readonly #endsAt: number;

  constructor(
    readonly engine: Engine,
    readonly log: SessionLog,
    /** Aborted when the caller cancels before the reply, or the run fails. The deadline does not abort it. */
    readonly signal: AbortSignal,
  ) {
    this.#endsAt = performance.now() + engine.deadlineMs;
  }

  timeLeftMs(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  /** The work's result, or undefined at the deadline. The work itself goes on. */
  untilDeadline<Result>(work: Promise<Result>): Promise<Result | undefined> {
    // A timer may fire up to a millisecond early.
    return pTimeout(work, { milliseconds: this.timeLeftMs() + 1, signal: this.signal, message: false });
  }

  /** Waits, but not past the deadline. */
  pause(ms: number): Promise<void> {
    return this.untilDeadline(sleep(ms, undefined, { ref: false }));
  }
}

export async function withRun<Result>(
  engine: Engine,
  log: SessionLog,
  options: CallOptions,
  work: (run: Run) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const unlink = abortWith(controller, [options.signal, engine.signal]);
  try {
    controller.signal.throwIfAborted();
    return await work(new Run(engine, log, controller.signal));
  } catch (error) {
    controller.abort(error);
    throw error;
  } finally {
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
