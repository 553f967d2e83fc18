import { clip, sentences, terms } from "@x/similarity";
import { hasSuspects } from "../hypotheses/search.js";
import { ask } from "../model/ask.js";
import { findJson } from "../parsing/json.js";
import { statedAnswer, withoutReasoning } from "../parsing/reply.js";
import type { Sample } from "../sampling/sampler.js";
import type { SessionEvent } from "../session/events.js";
import { isPaused, type Session, withIteration } from "../session/session.js";
import { listed, numbersIn, withoutMarkup } from "../text.js";
import type { StopReason } from "../types.js";
import { type Ballot, castBallot, SHOWN_SLIPS, shownSlips } from "../vote/ballot.js";
import { outcomeOf } from "../vote/outcome.js";
import { confirmRepairs, solutionQuestion } from "../vote/questions.js";
import { type Standing, tallyBallots } from "../vote/tally.js";
import { type Job, position } from "./job.js";
import { stepsIn, taskWithHints } from "./propose.js";
import { iterationOf, type Ranking, rank, topUp } from "./ranking.js";

/** Two solutions that agree settle it, and a third breaks a tie. `vote` is for more. */
const MOST_SOLUTIONS = 3;
/** An answer with more words that carry meaning is a plan or an opinion, on which solutions cannot be tallied. */
const MOST_ANSWER_WORDS = 4;
const LETTERED_CHOICES = /\bA\) [\s\S]{1,400}\bB\) /;

/**
 * A model writes a whole solution far better than it writes one step at a time. So for a task with one right answer,
 * `solve` draws whole solutions, tallies them as a vote does, and applies the lines of the best one as its steps.
 * Undefined leaves the session to go on step by step.
 */
export async function derive(job: Job): Promise<StopReason | undefined> {
  const { log } = job.run;
  const start = log.session;
  if (!suitsWholeSolutions(job, start)) return undefined;
  const ballots = await drawSolutions(job, start);
  if (isPaused(ballots)) return ballots;

  const standings = tallyBallots(ballots);
  const replays = standings.map((standing) => replay(standing, standings, start, job));
  // The verifier refuses an answer that rests on a false calculation, and then the next best stands in.
  const best = replays.find(({ isUpheld }) => isUpheld) ?? replays[0];
  if (!best) return undefined;

  const answers = [best, ...replays.filter((other) => other !== best)].map(({ answer }) => answer);
  const { tally, samples, repairs, solutionRepaired, message } = outcomeOf(ballots, "decided");
  const events: SessionEvent[] = [
    { type: "derived", answers, solutions: { tally, samples, repairs, solutionRepaired, message } },
    ...best.history.map((iteration) => ({ type: "iterated" as const, iteration })),
  ];
  // A parallel call may have moved the session on while the model was writing.
  const isApplied = await log.append((now) => (position(now) === position(start) && !now.derived ? events : []));
  if (!isApplied) return undefined;
  return best.isUpheld ? "final-step" : "no-new-steps";
}

/** The caller has not begun to steer, and the task may have one right answer. */
function suitsWholeSolutions(job: Job, session: Session): boolean {
  const { task, config, history, observed, derived } = session;
  const isFresh = history.length === 0 && observed.length === 0 && !derived;
  if (!isFresh || !job.hasModel || config.beamWidth > 1 || hasSuspects(session)) return false;
  // The task's form only makes it worth asking. The first reply shows whether there is such an answer.
  return numbersIn(task).length >= (job.phrases(task).question ? 1 : 2) || LETTERED_CHOICES.test(task);
}

/** Draws until two agree, or tells why the session must pause. None mean that the task is better taken in steps. */
async function drawSolutions(job: Job, session: Session): Promise<Ballot[] | "deadline" | "rate-limited"> {
  const total = Math.min(job.count, MOST_SOLUTIONS);
  const ballots: Ballot[] = [];
  while (ballots.length < total && !twoAgree(ballots)) {
    const isFirst = ballots.length === 0;
    // The first goes by the key of the first step, so a reply that is no solution serves as that, and is not wasted.
    const key = isFirst ? position(session) : `${position(session)}/${ballots.length + 1}`;
    const { sample, missing } = await ask(job.run, solutionQuestion(taskWithHints(session), key));
    if (isFirst && isPaused(missing)) return missing;
    if (missing === "failed") job.failedAt = key;
    if (!sample || isListOfSteps(sample)) break;

    const ballot = await castBallot(sample, job.run.engine.checks, session.task);
    if (isFirst && isPlan(ballot)) job.setAsideAt = key;
    if (isFirst && (isPlan(ballot) || !ballot.answer)) break;
    ballots.push(ballot);
    const progress = ballots.length;
    job.run.onProgress?.({ progress, total, message: `Solution ${progress} of at most ${total}` });
    const unconfirmed = await confirmRepairs(job.run, ballots);
    if (isPaused(unconfirmed)) return unconfirmed;
  }
  return ballots;
}

const twoAgree = (ballots: Ballot[]) => tallyBallots(ballots).some(({ votes, refuted }) => votes - refuted > 1);

const isPlan = ({ answer }: Ballot) =>
  terms(answer?.text ?? "").filter((term) => /^\p{L}{2}/u.test(term)).length > MOST_ANSWER_WORDS;

function isListOfSteps(sample: Sample): boolean {
  if (stepsIn(sample).length === 0) return false;
  const text = withoutReasoning(sample.text);
  const isAllBullets = text.split("\n").every((line) => /^(?:[-*•\s]|\d+[.)]|$)/.test(line));
  return findJson(text).length > 0 || (isAllBullets && !statedAnswer(text));
}

/** Turns a solution into steps, each of them checked: as much of the end of its working as fits, then its answer. */
function replay(own: Standing, all: Standing[], start: Session, job: Job) {
  let session = start;
  function apply(ranking: Ranking): void {
    const [chosen] = ranking.candidates;
    const wonBy = chosen?.proposal.source === "model" ? "agreement" : "only";
    if (chosen) session = withIteration(session, iterationOf(session, ranking, chosen, wonBy));
  }

  const { working, refuted } = sortLines(own.solution, job);
  const room = Math.min(job.iterations, session.config.maxSteps) - 1;
  for (const text of working.slice(Math.max(0, working.length - room))) apply(rank([{ text }], "model", session, job));

  // The false lines go in beside the answer, so that the verifier can tell whether it rests on one.
  // Lines that the tally did not hold against the answer stay out.
  const falseLines = refuted.slice(0, own.refuted === own.votes ? SHOWN_SLIPS : 0).map((text) => ({ text }));
  const final = { text: `Final answer: ${own.answer.text}`, rationale: supportFor(own, all) };
  const ending = rank([...falseLines, final], "model", session, job);
  for (const { proposal } of ending.candidates) {
    if (own.repairs.length > 0) proposal.repairs = shownSlips(own.repairs);
    if (own.repairs.length > SHOWN_SLIPS) proposal.moreRepairs = own.repairs.length - SHOWN_SLIPS;
  }
  apply(topUp(ending, 1, session, job));
  return { answer: own.answer.text, history: session.history, isUpheld: session.steps.at(-1)?.final };
}

/** A solution's working is its calculations that hold, or all of its prose when it has no calculation. */
function sortLines(solution: string, job: Job): { working: string[]; refuted: string[] } {
  const lines = sentences(solution)
    .map(withoutMarkup)
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":") && !statedAnswer(line));
  const has = (line: string, verdict: string) => job.claims(line).some((claim) => claim.verdict === verdict);
  const refuted = lines.filter((line) => has(line, "false"));
  const sound = lines.filter((line) => has(line, "holds") && !has(line, "false"));
  return { working: sound.length + refuted.length > 0 ? sound : lines, refuted };
}

function supportFor(own: Standing, all: Standing[]): string {
  if (own.votes > 1) return `${own.votes} solutions agree.`;
  const others = all.filter((other) => other !== own).map(({ answer }) => clip(answer.text, 50));
  return `Only one solution gave it.${others.length > 0 ? ` The rest gave ${listed(others)}.` : ""}`;
}
