import { ask, type Missing } from "../model/ask.js";
import { isRunning, type Question } from "../model/attempt.js";
import type { Run } from "../model/run.js";
import { extractAnswer } from "../parsing/answer.js";
import type { Session } from "../session/session.js";
import type { CallOptions } from "../types.js";
import { type Ballot, readBallot } from "./ballot.js";
import { samplesSureToNeed, type Verdict, verdictOf } from "./stopping.js";
import { tallyBallots } from "./tally.js";

const SYSTEM =
  "Solve the task. Reason step by step, and write out each calculation. " +
  'End with one line that starts with "Final answer:" and gives only the answer, as briefly as you can.';
/** The usual setting for self-consistency: samples must differ for their agreement to mean anything. */
const TEMPERATURE = 0.7;

export type VoteStop = Verdict | Exclude<Missing, "budget">;

/** Draws samples until the stopping rule, the deadline or the provider ends the vote. The session's own count first. */
export async function drawBallots(
  run: Run,
  { onProgress }: CallOptions,
): Promise<{ ballots: Ballot[]; stop: VoteStop }> {
  const { engine, log } = run;
  const ballots = new Map<string, Ballot>();
  for (const { key, sample, error } of log.session.calls) {
    if (sample && !error) ballots.set(key, readBallot(sample, engine.checks));
  }
  const drawing = new Map<string, Promise<void>>();
  const failed = new Set<string>();
  let halt: VoteStop | undefined;

  const draw = async (key: string) => {
    const { sample, missing } = await ask(run, questionFor(log.session, key));
    if (sample) {
      ballots.set(key, readBallot(sample, engine.checks));
      const total = log.session.config.llmMaxCalls;
      onProgress?.({ progress: ballots.size, total, message: `Sample ${ballots.size} of at most ${total}` });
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

const questionFor = ({ task }: Session, key: string): Question => ({
  key,
  system: SYSTEM,
  prompt: task,
  temperature: TEMPERATURE,
  salvageable: (sample) => extractAnswer(sample.text, sample) !== undefined,
});

/** The budget counts attempts, so each one that failed or was lost is a sample less. */
const samplesAffordable = ({ config, calls }: Session): number =>
  config.llmMaxCalls - calls.filter((call) => (call.ended ? call.error : !isRunning(call))).length;
