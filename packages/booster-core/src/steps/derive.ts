import { sentences } from "@x/similarity";
import { hasSuspects } from "../hypotheses/search.js";
import { ask } from "../model/ask.js";
import { statedAnswer } from "../parsing/answer.js";
import { findJson } from "../parsing/json.js";
import { withoutReasoning } from "../parsing/reasoning.js";
import { parseSteps } from "../parsing/steps.js";
import type { Sample } from "../sampling/sampler.js";
import { applyEvent, type Session } from "../session/session.js";
import type { CallOptions, Iteration, StopReason } from "../types.js";
import { type Ballot, castBallot, SHOWN_SLIPS, shownSlips } from "../vote/ballot.js";
import { solutionQuestion } from "../vote/question.js";
import { type Standing, tallyBallots } from "../vote/tally.js";
import type { Context } from "./context.js";
import { recordOf } from "./iteration.js";
import { taskWithHints } from "./prompt.js";
import { position, type Search } from "./propose.js";
import { type Ranking, rank, topUp } from "./verifier.js";

/** Two solutions that agree settle it, and a third breaks a tie. `vote` is for more. */
const MOST_SOLUTIONS = 3;
const MARKUP = /^(?:[-*+•]|#+|\d{1,3}[.)]) |(?<![\w)])\*\*(?=\S)|(?<=\S)\*\*(?![\w(])|\\[[\]()]|\$\$/g;

/**
 * A model writes a whole solution far better than it writes one step at a time. So where a task has one right answer,
 * and the caller has neither begun to steer nor asked for the beam, `solve` takes its steps from whole solutions.
 */
export function suitsDerivation({ run, context }: Search): boolean {
  const { session } = run.log;
  const { config, history, observations, derived } = session;
  const isFresh = history.length === 0 && observations.length === 0 && !derived;
  const hasModel = config.useSampling && run.engine.sampler !== undefined;
  return isFresh && hasModel && config.beamWidth === 1 && !hasSuspects(session) && context.facts().isDefinite;
}

/** Applies up to `room` steps of the best solution. Undefined leaves the session to go on step by step. */
export async function derive(search: Search, room: number, options: CallOptions): Promise<StopReason | undefined> {
  const { run, context } = search;
  const { session } = run.log;
  const ballots = await drawSolutions(search, options);
  if (typeof ballots === "string") return ballots;
  const standings = tallyBallots(ballots);
  if (standings.length === 0) return undefined;

  const size = Math.min(room, session.config.maxSteps);
  const paths = standings.map((standing) => stepsOf(standing, size, session, context));
  const holding = paths.findIndex((path) => path.at(-1)?.chosen.proposal.final);
  const best = Math.max(0, holding);
  const answers = [...standings.splice(best, 1), ...standings].map(({ answer }) => answer.text);
  const applied = await run.log.append((now) =>
    position(now) === position(session) && !now.derived
      ? [
          { type: "derived", answers },
          ...(paths[best] ?? []).map((iteration) => ({ type: "iterated" as const, iteration })),
        ]
      : [],
  );
  if (!applied) return undefined;
  return holding < 0 ? "no-new-steps" : "final-step";
}

async function drawSolutions(search: Search, { onProgress }: CallOptions): Promise<Ballot[] | StopReason> {
  const { run, count } = search;
  const { session } = run.log;
  const total = Math.min(count, MOST_SOLUTIONS);
  const ballots: Ballot[] = [];
  while (ballots.length < total && !tallyBallots(ballots).some(({ votes, refuted }) => votes - refuted > 1)) {
    // The first goes by the key of the first step, so a reply that is a list of steps serves as that, and is not wasted.
    const key = ballots.length === 0 ? position(session) : `${position(session)}/${ballots.length + 1}`;
    const { sample, missing } = await ask(run, solutionQuestion(taskWithHints(session), key));
    if (ballots.length === 0 && (missing === "deadline" || missing === "rate-limited")) return missing;
    if (missing === "failed") search.failedAt = key;
    if (!sample || isListOfSteps(sample)) break;
    const ballot = await castBallot(sample, run.engine.checks, session.task);
    if (!ballot.answer && ballots.length === 0) break;
    ballots.push(ballot);
    onProgress?.({ progress: ballots.length, total, message: `Solution ${ballots.length} of at most ${total}` });
  }
  return ballots;
}

function isListOfSteps(sample: Sample): boolean {
  const text = withoutReasoning(sample.text);
  if (parseSteps(sample.text, sample).length === 0) return false;
  return (
    findJson(text).length > 0 ||
    (!statedAnswer(text) && text.split("\n").every((line) => /^(?:[-*•\s]|\d+[.)]|$)/.test(line)))
  );
}

/** The last of a solution's working and then its answer, each checked as any step is. */
function stepsOf(
  { solution, answer, repairs, votes }: Standing,
  size: number,
  start: Session,
  context: Context,
): Iteration[] {
  const lines = sentences(solution)
    .map((line) => line.replace(MARKUP, "").trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !line.endsWith(":") && !statedAnswer(line));
  const verdicts = (line: string) => context.claims(line).map(({ verdict }) => verdict);
  const refuted = lines.filter((line) => verdicts(line).includes("false"));
  const working = lines.filter((line) => verdicts(line).includes("holds") && !refuted.includes(line));
  const shown = working.length + refuted.length > 0 ? working : lines;

  const path: Iteration[] = [];
  let session = start;
  const apply = (ranking: Ranking) => {
    const [chosen] = ranking.candidates;
    if (!chosen) return;
    const iteration = recordOf(session, ranking, chosen, chosen.proposal.source === "model" ? "agreement" : "only");
    path.push(iteration);
    session = applyEvent(session, { type: "iterated", iteration }, 0);
  };
  for (const text of shown.slice(Math.max(0, shown.length - size + 1)))
    apply(rank([{ text }], "model", session, context));

  const final = {
    text: `Final answer: ${answer.text}`,
    rationale: votes > 1 ? `${votes} solutions agree.` : "Only one solution gave it.",
  };
  const ending = rank([...refuted.slice(0, SHOWN_SLIPS).map((text) => ({ text })), final], "model", session, context);
  const slips = shownSlips(repairs);
  if (slips.length > 0) for (const { proposal } of ending.candidates) proposal.repairs = slips;
  apply(topUp(ending, 1, session, context));
  return path;
}
