import type { Engine } from "./engine.js";
import { BoosterError } from "./errors.js";
import { observe } from "./hypotheses/observe.js";
import { openingOf } from "./hypotheses/opening.js";
import { statusOf } from "./hypotheses/search.js";
import { diagnose, rawSamples } from "./model/diagnostics.js";
import { withRun } from "./model/run.js";
import { fallbackNotice, observationNotice, stopAdvice, tieNotice } from "./replies/advice.js";
import { fit, MAX_REPLY_BYTES } from "./replies/fit.js";
import { isSearch, type RunStatus, type StepResult, searchReply, shown, stateOf } from "./replies/state.js";
import { arbiterPicks, summaryOf } from "./replies/summary.js";
import type { MultiStepInput, SolveInput, StartInput, StepRequest } from "./schema.js";
import { DEFAULT_ITERATIONS, MAX_MODEL_CALLS } from "./schema.js";
import type { SessionEvent } from "./session/events.js";
import { continueSession, createSession, type SessionLog } from "./session/log.js";
import { isPaused, type Session } from "./session/session.js";
import { advance, type Progress } from "./steps/advance.js";
import { derive } from "./steps/derive.js";
import { allHints } from "./steps/hints.js";
import { createJob, type Order } from "./steps/job.js";
import { shorten } from "./text.js";
import type { CallOptions, StopReason } from "./types.js";

export type StartResult = Awaited<ReturnType<typeof start>>;
export type SolveResult = Awaited<ReturnType<typeof solve>>;
export type MultiStepResult = Awaited<ReturnType<typeof multiStep>>;

/** A default `solve` of 8 steps stays under 12,000 characters, with room for the server to add a file's path. */
const SOLVE_BYTES_PER_STEP = 1_450;
/** Each `step` repeats the state, which its caller has seen. About 10 steps fit before their remarks are shortened. */
const STEP_STATE_BYTES = 5_000;
const LAST_RESPONSE_LENGTH = 1_000;

export async function start(engine: Engine, input: StartInput) {
  const { session } = await begin(engine, input);
  return fit({ sessionId: session.id, state: stateOf(session), config: session.config });
}

export async function solve(engine: Engine, input: SolveInput, options: CallOptions) {
  const { sessionId, task, config, seedHints, iterations: lastStep = DEFAULT_ITERATIONS } = input;
  const log = sessionId ? await continueSession(engine, sessionId, "steps", task) : await begin(engine, input);
  if (sessionId && config) await log.append(() => [{ type: "configured", config }]);
  // `iterations` counts from the session's start, so the same call again finishes the job and no more.
  const iterations = Math.max(1, lastStep - log.session.history.length);
  await proceed(engine, log, { addHints: seedHints, iterations, lastStep, isSolving: true }, options);

  const { session } = log;
  const picks = arbiterPicks(session);
  const lastResponse = rawSamples(session).at(-1);
  const result = {
    sessionId: session.id,
    summary: summaryOf(session, picks),
    steps: session.steps,
    hints: allHints(session),
    config: session.config,
    diagnostics: diagnose(engine, session),
    /** The final answers of the model's replies, most agreed first. Those of whole solutions have been repaired. */
    arbiterPicks: picks,
    lastRawResponse: lastResponse === undefined ? null : shorten(lastResponse, LAST_RESPONSE_LENGTH),
  };
  const room = SOLVE_BYTES_PER_STEP * Math.max(DEFAULT_ITERATIONS, session.steps.length);
  return fit(result, Math.min(room, MAX_REPLY_BYTES));
}

export async function step(engine: Engine, input: StepRequest, options: CallOptions): Promise<StepResult> {
  const log = await continueSession(engine, input.sessionId, "steps");
  const before = log.session;
  const { stop, last, rejected = [] } = await proceed(engine, log, { ...input, iterations: 1 }, options);
  const { session } = log;
  const notices = [input.observation && observationNotice(input.observation, before, session), tieNotice(last)];
  const status = statusAfter(session, stop, notices);
  const refused = rejected.length > 0 ? { rejected } : {};
  const isOwnStep = !input.candidates?.length && last?.chosen.proposal.source !== "model";
  if (isOwnStep && isSearch(session)) return searchReply({ ...refused, ...status }, last?.chosen.proposal, session);
  const choice = { chosen: last ? shown(last.chosen) : null, candidates: last?.candidates.map(shown) ?? [] };
  return fit({ ...choice, ...refused, state: fit(stateOf(session), STEP_STATE_BYTES), ...status });
}

export async function multiStep(engine: Engine, input: MultiStepInput, options: CallOptions) {
  const log = await continueSession(engine, input.sessionId, "steps");
  const lastStep = log.session.history.length + input.iterations;
  const { stop } = await proceed(engine, log, { ...input, lastStep }, options);
  return fit({ state: stateOf(log.session), ...statusAfter(log.session, stop) });
}

async function begin(engine: Engine, input: StartInput): Promise<SessionLog> {
  const { task, config, seedHints } = input;
  const log = await createSession(engine, { kind: "steps", task, config, ...openingOf(input) });
  await log.append((session) => newHints(session, seedHints));
  return log;
}

/** Stores what the caller adds, all of it or none, then iterates. */
function proceed(engine: Engine, log: SessionLog, order: Order, options: CallOptions): Promise<Progress> {
  const { addHints, addCalls, observation, isSolving } = order;
  return withRun(engine, log, options, async (run) => {
    const job = createJob(run, order);
    await log.append((session) => [
      ...newHints(session, addHints),
      ...(addCalls ? [raisedBudget(session, addCalls)] : []),
      ...(observation ? [observe(session, observation, job.names)] : []),
    ]);
    const stop = isSolving && (await derive(job));
    const progress = stop ? { stop } : await advance(job);
    await log.append(() => [{ type: "stopped", reason: progress.stop }]);
    return progress;
  });
}

function newHints(session: Session, sent: string[] = []): SessionEvent[] {
  const hints = [...new Set(sent)].filter((hint) => !session.hints.includes(hint));
  return hints.length > 0 ? [{ type: "hinted", hints }] : [];
}

function raisedBudget({ config }: Session, addCalls: number): SessionEvent {
  const room = MAX_MODEL_CALLS - config.llmMaxCalls;
  if (addCalls <= room) return { type: "configured", config: { llmMaxCalls: config.llmMaxCalls + addCalls } };
  throw new BoosterError(`addCalls: the limit is ${MAX_MODEL_CALLS} model calls in a session. Send ${room} at most.`);
}

function statusAfter(session: Session, stop: StopReason, notices: (string | undefined)[] = []): RunStatus {
  const fallback = isPaused(stop) || stop === "max-steps" ? undefined : fallbackNotice(session);
  const message = [...notices, fallback, stopAdvice(session, stop)].filter(Boolean).join("\n");
  const { probe, ...ending } = statusOf(session);
  return {
    ...(probe && stop !== "max-steps" && { probe }),
    ...ending,
    ...(stop !== "iterations" && { stoppedBecause: stop }),
    ...(message && { message }),
  };
}
