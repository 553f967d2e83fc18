import { terms } from "@x/similarity";
import { hasSuspects } from "../hypotheses/search.js";
import { ask } from "../model/ask.js";
import { findJson } from "../parsing/json.js";
import { statedAnswer, withoutReasoning } from "../parsing/reply.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import type { SessionEvent } from "../session/events.js";
import { numbersIn } from "../task/numbers.js";
import type { CallOptions, StopReason } from "../types.js";
import { type Ballot, castBallot } from "../vote/ballot.js";
import { outcomeOf } from "../vote/outcome.js";
import { confirmRepairs, solutionQuestion } from "../vote/questions.js";
import { tallyBallots } from "../vote/tally.js";
import { type Job, position } from "./job.js";
import { taskWithHints } from "./prompt.js";
import { replaySolution } from "./replay.js";

// A model writes a whole solution far better than it writes one step at a time. So for a task with one right answer,
// `solve` draws whole solutions, tallies them as a vote does, and applies the lines of the best one as its steps.

/** Two solutions that agree settle it, and a third breaks a tie. `vote` is for more. */
const MOST_SOLUTIONS = 3;
/** An answer with more words that carry meaning is a plan or an opinion, on which solutions cannot be tallied. */
const MOST_ANSWER_WORDS = 4;
const LETTERED_CHOICES = /\bA\) [\s\S]{1,400}\bB\) /;

/** Whether to ask for whole solutions: the caller has not begun to steer, and the task may have one right answer. */
export function suitsDerivation({ run, context }: Job): boolean {
  const { session } = run.log;
  const { task, config, history, observations, derived } = session;
  const isFresh = history.length === 0 && observations.length === 0 && !derived;
  const hasModel = config.useSampling && run.engine.sampler !== undefined;
  if (!isFresh || !hasModel || config.beamWidth > 1 || hasSuspects(session)) return false;
  // The task's form only makes it worth asking. The first reply shows whether there is such an answer.
  return numbersIn(task).length >= (context.phrases().question ? 1 : 2) || LETTERED_CHOICES.test(task);
}

/** Applies up to `room` steps of the best solution. Undefined leaves the session to go on step by step. */
export async function derive(job: Job, room: number, options: CallOptions): Promise<StopReason | undefined> {
  const { log } = job.run;
  const start = log.session;
  const { ballots, pause } = await drawSolutions(job, options);
  if (ballots.length === 0) return pause;

  const standings = tallyBallots(ballots);
  const size = Math.min(room, start.config.maxSteps);
  const replays = standings.map((standing) => replaySolution(standing, standings, size, start, job));
  // The verifier refuses an answer that rests on a false calculation, and then the next best stands in.
  const best = replays.find(({ isUpheld }) => isUpheld) ?? replays[0];
  if (!best) return undefined;

  const answers = [best, ...replays.filter((other) => other !== best)].map(({ answer }) => answer);
  const { tally, samples, repairs, solutionRepaired, message } = outcomeOf(ballots, "decided");
  const events: SessionEvent[] = [
    { type: "derived", answers, solutions: { tally, samples, repairs, solutionRepaired, message } },
    ...best.iterations.map((iteration) => ({ type: "iterated" as const, iteration })),
  ];
  // A parallel call may have moved the session on while the model was writing.
  const isApplied = await log.append((now) => (position(now) === position(start) && !now.derived ? events : []));
  if (!isApplied) return undefined;
  return best.isUpheld ? "final-step" : "no-new-steps";
}

/** No ballots mean that the session must pause, or else that the task is better taken step by step. */
async function drawSolutions(
  job: Job,
  { onProgress }: CallOptions,
): Promise<{ ballots: Ballot[]; pause?: StopReason }> {
  const { run } = job;
  const { session } = run.log;
  const total = Math.min(job.count, MOST_SOLUTIONS);
  const ballots: Ballot[] = [];
  while (ballots.length < total && !twoAgree(ballots)) {
    const isFirst = ballots.length === 0;
    // The first goes by the key of the first step, so a reply that is no solution serves as that, and is not wasted.
    const key = isFirst ? position(session) : `${position(session)}/${ballots.length + 1}`;
    const { sample, missing } = await ask(run, solutionQuestion(taskWithHints(session), key));
    if (missing === "deadline" || missing === "rate-limited") return { ballots, pause: missing };
    if (missing === "failed") job.failedAt = key;
    if (!sample || isListOfSteps(sample)) break;

    const ballot = await castBallot(sample, run.engine.checks, session.task);
    if (isFirst && !ballot.answer) break;
    if (isFirst && isPlan(ballot)) {
      job.setAsideAt = key;
      break;
    }
    ballots.push(ballot);
    onProgress?.({ progress: ballots.length, total, message: `Solution ${ballots.length} of at most ${total}` });
    const unanswered = await confirmRepairs(run, ballots);
    if (unanswered === "deadline" || unanswered === "rate-limited") return { ballots: [], pause: unanswered };
  }
  return { ballots };
}

const twoAgree = (ballots: Ballot[]) => tallyBallots(ballots).some(({ votes, refuted }) => votes - refuted > 1);

const isPlan = ({ answer }: Ballot) =>
  terms(answer?.text ?? "").filter((term) => /^\p{L}{2}/u.test(term)).length > MOST_ANSWER_WORDS;

function isListOfSteps(sample: Sample): boolean {
  if (parseSteps(sample.text, sample).length === 0) return false;
  const text = withoutReasoning(sample.text);
  const isAllBullets = text.split("\n").every((line) => /^(?:[-*•\s]|\d+[.)]|$)/.test(line));
  return findJson(text).length > 0 || (isAllBullets && !statedAnswer(text));
}
