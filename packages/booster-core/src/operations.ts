import type { Engine } from "./engine.js";
import { BoosterError } from "./errors.js";
import { observe } from "./hypotheses/observe.js";
import { openingOf } from "./hypotheses/opening.js";
import { statusOf } from "./hypotheses/search.js";
import { diagnose, rawSamples } from "./model/diagnostics.js";
import { withRun } from "./model/run.js";
import { fallbackNotice, isPaused, observationNotice, stopAdvice, tieNotice } from "./replies/advice.js";
import { brief, isSearch } from "./replies/brief.js";
import { fit, MAX_REPLY_BYTES } from "./replies/fit.js";
import { arbiterPicks } from "./replies/picks.js";
import { shown, stateOf } from "./replies/state.js";
import { summaryOf } from "./replies/summary.js";
import {
  DEFAULT_ITERATIONS,
  MAX_MODEL_CALLS,
  type MultiStepInput,
  type SolveInput,
  type StartInput,
  type StepRequest,
} from "./schema.js";
import type { SessionEvent } from "./session/events.js";
import type { SessionLog } from "./session/log.js";
import { continueSession, createSession } from "./session/open.js";
import type { Session } from "./session/session.js";
import { advance, type Progress } from "./steps/advance.js";
import { createContext } from "./steps/context.js";
import { derive, suitsDerivation } from "./steps/derive.js";
import { allHints } from "./steps/hints.js";
import type { Job } from "./steps/job.js";
import { shorten } from "./text.js";
import type { CallOptions, MultiStepResult, SolveResult, StartResult, StepResult } from "./types.js";

/** A default `solve` of 8 steps stays under 12,000 characters, with room for the server to add a file's path. */
const SOLVE_BYTES_PER_STEP = 1_450;
/** Each `step` repeats the state, which its caller has seen. About 10 steps fit before their remarks are shortened. */
const STEP_STATE_BYTES = 5_000;
const LAST_RESPONSE_LENGTH = 1_000;

export async function start(engine: Engine, input: StartInput): Promise<StartResult> {
  const { session } = await begin(engine, input);
  return fit({ sessionId: session.id, state: stateOf(session), config: session.config });
}

export async function solve(engine: Engine, input: SolveInput, options: CallOptions): Promise<SolveResult> {
  const { sessionId, task, config, seedHints, iterations = DEFAULT_ITERATIONS } = input;
  const log = sessionId ? await continueSession(engine, sessionId, "steps", task) : await begin(engine, input);
  if (sessionId && config) await log.append(() => [{ type: "configured", config }]);
  // `iterations` counts from the session's start, so the same call again finishes the job and no more.
  const finished: Job["finished"] = ({ steps, history }) => {
    if (steps.at(-1)?.final) return "final-step";
    return history.length >= iterations ? "iterations" : undefined;
  };
  const left = Math.max(1, iterations - log.session.history.length);
  await proceed(engine, log, left, { addHints: seedHints, finished, lastStep: iterations, isSolving: true }, options);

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
    arbiterPicks: picks,
    lastRawResponse: lastResponse === undefined ? null : shorten(lastResponse, LAST_RESPONSE_LENGTH),
  };
  const room = SOLVE_BYTES_PER_STEP * Math.max(DEFAULT_ITERATIONS, session.steps.length);
  return fit(result, Math.min(room, MAX_REPLY_BYTES));
}

export async function step(engine: Engine, input: StepRequest, options: CallOptions): Promise<StepResult> {
  const log = await continueSession(engine, input.sessionId, "steps");
  const before = log.session;
  const progress = await proceed(engine, log, 1, input, options);
  const { session } = log;
  const { last, rejected = [] } = progress;
  const notices = [input.observation && observationNotice(input.observation, before, session), tieNotice(last)];
  const { state, ...status } = standing(session, progress, notices);
  const result = {
    chosen: last ? shown(last.chosen) : null,
    candidates: last?.candidates.map(shown) ?? [],
    ...(rejected.length > 0 && { rejected }),
    state,
    ...status,
  };
  const isOwnStep = !input.candidates?.length && last?.chosen.proposal.source !== "model";
  if (isOwnStep && isSearch(session)) return brief(result, session);
  return fit({ ...result, state: fit(state, STEP_STATE_BYTES) });
}

export async function multiStep(engine: Engine, input: MultiStepInput, options: CallOptions): Promise<MultiStepResult> {
  const log = await continueSession(engine, input.sessionId, "steps");
  const lastStep = log.session.history.length + input.iterations;
  const progress = await proceed(engine, log, input.iterations, { ...input, lastStep }, options);
  return fit(standing(log.session, progress));
}

async function begin(engine: Engine, input: StartInput): Promise<SessionLog> {
  const { task, config, seedHints } = input;
  const log = await createSession(engine, { kind: "steps", task, config, ...openingOf(input) });
  await log.append((session) => newHints(session, seedHints));
  return log;
}

/** Stores what the caller adds, all of it or none, then iterates. */
function proceed(
  engine: Engine,
  log: SessionLog,
  iterations: number,
  input: Omit<StepRequest, "sessionId"> & Pick<Job, "finished" | "lastStep"> & { isSolving?: true },
  options: CallOptions,
): Promise<Progress> {
  const { addHints, addCalls, observation, candidates, overrideNumCandidates, finished, lastStep, isSolving } = input;
  return withRun(engine, log, options, async (run) => {
    const context = createContext(log.session, engine.checks);
    await log.append((session) => [
      ...newHints(session, addHints),
      ...(addCalls ? [raisedBudget(session, addCalls)] : []),
      ...(observation ? [observe(session, observation, context.names)] : []),
    ]);
    const count = overrideNumCandidates ?? log.session.config.numCandidates;
    const job = { run, context, count, finished, lastStep };
    const stop = isSolving && suitsDerivation(job) ? await derive(job, iterations, options) : undefined;
    const progress = stop ? { stop } : await advance(job, iterations, { candidates, onProgress: options.onProgress });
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
  if (addCalls > room) {
    throw new BoosterError(`addCalls: the limit is ${MAX_MODEL_CALLS} model calls in a session. Send ${room} at most.`);
  }
  return { type: "configured", config: { llmMaxCalls: config.llmMaxCalls + addCalls } };
}

function standing(session: Session, { stop }: Progress, notices: (string | undefined)[] = []): MultiStepResult {
  const message = [
    ...notices,
    isPaused(stop) || stop === "max-steps" ? undefined : fallbackNotice(session),
    stopAdvice(session, stop),
  ]
    .filter(Boolean)
    .join("\n");
  const { probe, ...ending } = statusOf(session);
  return {
    ...(probe && stop !== "max-steps" && { probe }),
    ...ending,
    state: stateOf(session),
    ...(stop !== "iterations" && { stoppedBecause: stop }),
    ...(message && { message }),
  };
}
