import { setImmediate } from "node:timers/promises";
import type { Engine } from "../engine.js";
import { BoosterError } from "../errors.js";
import { ask, errorOf } from "../model/ask.js";
import { diagnose } from "../model/diagnostics.js";
import { type Run, withRun } from "../model/run.js";
import { DEFAULT_MAX_SAMPLES, type VoteInput } from "../schema.js";
import { continueSession, createSession } from "../session/log.js";
import type { CallOptions, VoteOutcome, VoteStop } from "../types.js";
import { type Ballot, castBallot } from "./ballot.js";
import { outcomeOf } from "./outcome.js";
import { confirmRepairs, isRepairKey, solutionQuestion } from "./questions.js";
import { samplesSureToNeed, verdictOf } from "./stopping.js";
import { tallyBallots } from "./tally.js";

const NO_MODEL =
  "vote needs a model, and none is configured. For the server, set OPENAI_MODEL with OPENAI_API_KEY (or with " +
  "OPENAI_BASE_URL for a local server), or CEREBRAS_MODEL with CEREBRAS_API_KEY, in the environment or secrets.txt, " +
  "or use a client that offers MCP sampling. For the library, pass a sampler to createBooster.";

export type VoteResult = Awaited<ReturnType<typeof vote>>;

export async function vote(engine: Engine, { task, maxSamples, sessionId }: VoteInput, options: CallOptions) {
  if (!engine.sampler) throw new BoosterError(NO_MODEL);
  const llmMaxCalls = maxSamples ?? DEFAULT_MAX_SAMPLES;
  const log = await (sessionId === undefined
    ? createSession(engine, { kind: "vote", task, config: { llmMaxCalls, useSampling: true } })
    : continueSession(engine, sessionId, "vote", task));
  // `maxSamples` is the whole session's budget, so a vote that is continued without it keeps the one that it had.
  if (sessionId !== undefined && maxSamples) await log.append(() => [{ type: "configured", config: { llmMaxCalls } }]);

  const outcome = await withRun(engine, log, options, drawBallots);
  await log.append(() => [{ type: "voted", outcome }]);
  const { repairs: _, ...reply } = outcome;
  return { sessionId: log.session.id, ...reply, diagnostics: diagnose(engine, log.session) };
}

/** Draws samples until the stopping rule, the deadline or the provider ends the vote. The session's own count first. */
async function drawBallots(run: Run): Promise<VoteOutcome> {
  const { engine, log, onProgress } = run;
  const { task } = log.session;
  const ballots = new Map<string, Ballot>();
  for (const { key, sample, error } of log.session.calls) {
    if (!sample || error || isRepairKey(key)) continue;
    ballots.set(key, await castBallot(sample, engine.checks, task));
    // Checking or comparing 200 stored samples in one go would hold up other callers. Comparisons are remembered.
    tallyBallots([...ballots.values()]);
    await setImmediate();
  }
  await confirmRepairs(run, [...ballots.values()]);
  const drawing = new Map<string, Promise<void>>();
  const failed = new Set<string>();
  let halt: VoteStop | undefined;

  async function draw(key: string) {
    const { sample, missing } = await ask(run, solutionQuestion(task, key));
    if (sample) {
      ballots.set(key, await castBallot(sample, engine.checks, task));
      const total = log.session.config.llmMaxCalls;
      onProgress?.({ progress: ballots.size, total, message: `Sample ${ballots.size} of at most ${total}` });
      await confirmRepairs(run, [...ballots.values()]);
    } else if (missing === "failed" || missing === "budget") failed.add(key);
    else halt ??= missing;
    drawing.delete(key);
  }

  for (;;) {
    const cast = [...ballots.values()];
    const standings = tallyBallots(cast);
    const { config, calls } = log.session;
    // The budget counts attempts, so each one that failed, was lost or asked about a repair is a sample less.
    const budget = config.llmMaxCalls - calls.filter((call) => isRepairKey(call.key) || errorOf(call)).length;
    // One bad sample does not end a vote, but a provider that fails more often than it answers does.
    const stop = failed.size > cast.length ? "failed" : (verdictOf(standings, cast.length, budget) ?? halt);
    if (stop && drawing.size === 0) return outcomeOf(cast, stop);

    const wanted = stop ? 0 : samplesSureToNeed(standings, cast.length, budget);
    for (let number = 1; drawing.size < wanted; number++) {
      const key = `sample-${number}`;
      if (!ballots.has(key) && !drawing.has(key) && !failed.has(key)) drawing.set(key, draw(key));
    }
    await Promise.race(drawing.values());
  }
}
