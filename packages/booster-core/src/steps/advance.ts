import { setImmediate } from "node:timers/promises";
import { culpritOf, isProbing, isSearching, probeStep, remaining } from "../hypotheses/search.js";
import { isPaused, type Session, widestLead } from "../session/session.js";
import type { Iteration, Rejection, StopReason, WonBy } from "../types.js";
import { searchBeam } from "./beam.js";
import { type Job, position } from "./job.js";
import { propose } from "./propose.js";
import { iterationOf, NO_CANDIDATES, type Ranking, rank, topUp } from "./ranking.js";
import { type Scored, score } from "./score.js";

export interface Progress {
  stop: StopReason;
  /** The last iteration that this call applied. */
  last?: Iteration;
  rejected?: Rejection[];
}

/** Applies the job's steps one by one, and tells why it stopped. */
export async function advance(job: Job): Promise<Progress> {
  const { run, iterations } = job;
  let last: Iteration | undefined;
  for (let done = 0; done < iterations && !last?.chosen.proposal.final; done++) {
    if (last && run.timeLeftMs() === 0) return { stop: "deadline", last };
    const result = await iterate(job);
    if ("stop" in result) return { ...result, last };
    last = result;
    run.onProgress?.({ progress: done + 1, total: iterations, message: last.chosen.proposal.text });
    // Without a model nothing here waits, and a cancellation or another client's call would not get a turn.
    await setImmediate();
    run.signal.throwIfAborted();
  }
  return { stop: last?.chosen.proposal.final ? "final-step" : "iterations", last, rejected: last?.rejected };
}

/** Plans again whenever a parallel call moved the session on in the meantime, so neither step is lost. */
async function iterate(job: Job): Promise<Iteration | Progress> {
  const { log } = job.run;
  for (;;) {
    const { session } = log;
    const planned = limitReached(job, session) ?? (await plan(job, session));
    if ("stop" in planned) return planned;
    const stands = (now: Session) => position(now) === position(session);
    if (await log.append((now) => (stands(now) ? [{ type: "iterated", iteration: planned }] : []))) return planned;
  }
}

function limitReached({ isSolving, lastStep = 0 }: Job, session: Session): Progress | undefined {
  const { steps, history, config, fixedStepLimit } = session;
  if (isSolving && steps.at(-1)?.final) return { stop: "final-step" };
  if (isSolving && history.length >= lastStep) return { stop: "iterations" };
  // A rare failure takes more probes than the default allows, and they cost no model call.
  return steps.length >= config.maxSteps && (fixedStepLimit || !isProbing(session)) ? { stop: "max-steps" } : undefined;
}

/** The next step is the caller's, or a search's probe, or the model's, or else heuristic. */
async function plan(job: Job, session: Session): Promise<Iteration | Progress> {
  const filled = (ranking: Ranking) => topUp(ranking, Math.min(job.count, session.config.topM), session, job);
  if (job.candidates?.length) {
    const ranking = rank(job.candidates, "caller", session, job);
    return choose(session, ranking.candidates.length > 0 ? ranking : filled(ranking));
  }
  if (isProbing(session) && remaining(session.hypotheses).length > 0) return probe(job, session);

  const offer = async (at: Session) => (job.hasModel ? propose(job, at) : topUp(NO_CANDIDATES, job.count, at, job));
  const ranking = await offer(session);
  // The model will have an answer later, so the session's steps are not spent on heuristics now.
  if (isPaused(ranking.missing)) return { stop: ranking.missing };
  return backtrack(session, ranking) ?? (await searchBeam(offer, session, ranking)) ?? choose(session, filled(ranking));
}

/** The same probe may be due twice, so it is not checked for being a repeat. */
function probe(job: Job, session: Session): Iteration | Progress {
  const step = probeStep(session);
  if (!step) return { stop: "no-new-steps" };
  const { text, final } = step.proposal;
  const isPending = session.pending.some((waiting) => waiting.text === text);
  if (isPending) return { stop: final ? "final-step" : "awaiting-observation" };
  return iterationOf(session, NO_CANDIDATES, score(step, session, job), final ? "only" : "information");
}

/**
 * When the model can only repeat itself, the last step led nowhere: its runner-up takes its place. A step stays when
 * it has no runner-up from the model, or when something has been observed since.
 */
function backtrack(session: Session, { candidates, rejected }: Ranking): Iteration | undefined {
  const last = session.history.at(-1);
  const isLoop = candidates.length === 0 && rejected.some(({ kind }) => kind === "repeat");
  if (!session.config.allowBacktrack || !isLoop || !last || session.pending.length === 0) return undefined;
  const others = last.candidates.slice(1).filter(({ proposal }) => proposal.source === "model");
  const iteration = others[0] && iterationOf(session, { candidates: others, rejected }, others[0], "backtrack");
  return iteration && { ...iteration, backtracked: last.chosen.proposal.text };
}

function choose(session: Session, ranking: Ranking): Iteration | Progress {
  const [best, second] = ranking.candidates;
  if (best) {
    const iteration = iterationOf(session, ranking, best, second ? whyAhead(best, second) : "only");
    return iteration.wonBy === "score" ? { ...iteration, wonOn: widestLead(ranking.candidates) } : iteration;
  }
  const idle = culpritOf(session) ? "final-step" : "no-new-steps";
  return { stop: isSearching(session) ? "awaiting-observation" : idle, rejected: ranking.rejected };
}

function whyAhead(best: Scored, second: Scored): WonBy {
  if (best.narrowing > second.narrowing) return "information";
  const isSameStage = best.proposal.method && second.parts.rank === 0;
  if (isSameStage) return best.score.totalScore > second.score.totalScore ? "score" : "tie";
  if (second.proposal.source !== "heuristic") return best.findings === second.findings ? "tie" : "score";
  return best.narrowing > 0 && best.narrowing === second.narrowing ? "tie" : "playbook";
}
