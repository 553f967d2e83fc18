import { setImmediate } from "node:timers/promises";
import { ask } from "../model/ask.js";
import { isRunning } from "../model/attempt.js";
import type { Run } from "../model/run.js";
import type { Session } from "../session/session.js";
import type { CallOptions, VoteStop } from "../types.js";
import { type Ballot, castBallot } from "./ballot.js";
import { isRepairKey, solutionQuestion } from "./question.js";
import { confirmRepairs } from "./repairs.js";
import { samplesSureToNeed, verdictOf } from "./stopping.js";
import { tallyBallots } from "./tally.js";

/** Draws samples until the stopping rule, the deadline or the provider ends the vote. The session's own count first. */
export async function drawBallots(
  run: Run,
  { onProgress }: CallOptions,
): Promise<{ ballots: Ballot[]; stop: VoteStop }> {
  const { engine, log } = run;
  const ballots = new Map<string, Ballot>();
  for (const { key, sample, error } of log.session.calls) {
    if (!sample || error || isRepairKey(key)) continue;
    ballots.set(key, await castBallot(sample, engine.checks, log.session.task));
    // Checking or comparing 200 stored samples in one go would hold up other callers. Comparisons are remembered.
    tallyBallots([...ballots.values()]);
    await setImmediate();
  }
  await confirmRepairs(run, [...ballots.values()]);
  const drawing = new Map<string, Promise<void>>();
  const failed = new Set<string>();
  let halt: VoteStop | undefined;

  const draw = async (key: string) => {
    const { sample, missing } = await ask(run, solutionQuestion(log.session.task, key));
    if (sample) {
      ballots.set(key, await castBallot(sample, engine.checks, log.session.task));
      const total = log.session.config.llmMaxCalls;
      onProgress?.({ progress: ballots.size, total, message: `Sample ${ballots.size} of at most ${total}` });
      await confirmRepairs(run, [...ballots.values()]);
    } else if (missing === "failed" || missing === "budget") failed.add(key);
    else halt ??= missing;
    drawing.delete(key);
  };

  for (;;) {
    const cast = [...ballots.values()];
    const standings = tallyBallots(cast);
    const budget = samplesAffordable(log.session);
    // One bad sample does not end a vote, but a provider that fails more often than it answers does.
    const stop = failed.size > cast.length ? "failed" : (verdictOf(standings, cast.length, budget) ?? halt);
    if (stop && drawing.size === 0) return { ballots: cast, stop };

    const wanted = stop ? 0 : samplesSureToNeed(standings, cast.length, budget);
    for (let number = 1; drawing.size < wanted; number++) {
      const key = `sample-${number}`;
      if (!ballots.has(key) && !drawing.has(key) && !failed.has(key)) drawing.set(key, draw(key));
    }
    await Promise.race(drawing.values());
  }
}

/** The budget counts attempts, so each one that failed, was lost or asked about a repair is a sample less. */
const samplesAffordable = ({ config, calls }: Session): number =>
  config.llmMaxCalls -
  calls.filter((call) => isRepairKey(call.key) || (call.ended ? call.error : !isRunning(call))).length;
