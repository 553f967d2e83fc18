import { setImmediate } from "node:timers/promises";
import { probeStep } from "../heuristics/probe.js";
import { isSearching, remaining } from "../hypotheses/belief.js";
import { culpritOf, isProbing } from "../hypotheses/search.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import type { CallOptions, Iteration, Rejection, StopReason } from "../types.js";
import { searchBeam } from "./beam.js";
import { backtrack, iterationOf, recordOf } from "./iteration.js";
import { type Job, position } from "./job.js";
import { propose } from "./propose.js";
import { score } from "./score.js";
import { type Ranking, rank, topUp } from "./verifier.js";

type Stop = { stop: StopReason; rejected?: Rejection[] };

export interface Progress extends Stop {
  /** The last iteration that this call applied. */
  last?: Iteration;
}

/** Applies up to `iterations` steps, and tells why it stopped. */
export async function advance(
  job: Job,
  iterations: number,
  { candidates = [], onProgress }: { candidates?: CandidateInput[] } & Pick<CallOptions, "onProgress">,
): Promise<Progress> {
  const { run } = job;
  let progress: Progress = { stop: "iterations" };
  for (let done = 0; done < iterations && progress.stop === "iterations"; done++) {
    const result =
      done > 0 && run.timeLeftMs() === 0 ? ({ stop: "deadline" } as const) : await iterate(job, candidates);
    if ("stop" in result) {
      progress = { last: progress.last, ...result };
      break;
    }
    const { text, final } = result.chosen.proposal;
    progress = { last: result, rejected: result.rejected, stop: final ? "final-step" : "iterations" };
    onProgress?.({ progress: done + 1, total: iterations, message: text });
    // Without a model nothing here waits, and a cancellation or another client's call would not get a turn.
    await setImmediate();
    run.signal.throwIfAborted();
  }
  return progress;
}

/** Plans again whenever a parallel call moved the session on in the meantime, so neither step is lost. */
async function iterate(job: Job, supplied: CandidateInput[]): Promise<Iteration | Stop> {
  const { log } = job.run;
  for (;;) {
    const { session } = log;
    // A rare failure takes more probes than the default allows, and they cost no model call.
    const isFull = session.steps.length >= session.config.maxSteps && (session.fixedStepLimit || !isProbing(session));
    const stop = job.finished?.(session) ?? (isFull && "max-steps");
    if (stop) return { stop };
    const planned = await plan(job, session, supplied);
    if ("stop" in planned) return planned;
    const stands = (now: Session) => position(now) === position(session);
    if (await log.append((now) => (stands(now) ? [{ type: "iterated", iteration: planned }] : []))) return planned;
  }
}

async function plan(job: Job, session: Session, supplied: CandidateInput[]): Promise<Iteration | Stop> {
  const { context, count, run } = job;
  const filled = (ranking: Ranking) => topUp(ranking, Math.min(count, session.config.topM), session, job);
  if (supplied.length > 0) {
    const ranking = rank(supplied, "caller", session, context);
    return choose(session, ranking.candidates.length > 0 ? ranking : filled(ranking));
  }
  if (isProbing(session) && remaining(session.hypotheses).length > 0) return probe(job, session);
  // A model can say nothing of hypotheses that are only numbers.
  if (!session.config.useSampling || !run.engine.sampler || session.search?.count) return planAlone(job, session);

  const ranking = await propose(job, session);
  // The model will have an answer later, so the session's steps are not spent on heuristics now.
  if (ranking.missing === "deadline" || ranking.missing === "rate-limited") return { stop: ranking.missing };
  const retreat = backtrack(session, ranking);
  if (retreat) return retreat;
  return (await searchBeam((future) => propose(job, future), session, ranking)) ?? choose(session, filled(ranking));
}

/** With no model, heuristic steps are ranked and looked ahead from as a model's are. */
async function planAlone(job: Job, session: Session): Promise<Iteration | Stop> {
  const offer = async (at: Session) => topUp({ candidates: [], rejected: [] }, job.count, at, job);
  const ranking = await offer(session);
  // No look-ahead may put off an exact value or a check of suspects.
  const isOpenChoice = ranking.candidates[0]?.proposal.method !== undefined;
  return (isOpenChoice && (await searchBeam(offer, session, ranking))) || choose(session, ranking);
}

/** The same probe may be due twice, so it is not checked for being a repeat. */
function probe({ context }: Job, session: Session): Iteration | Stop {
  const step = probeStep(session);
  if (!step) return { stop: "no-new-steps" };
  const { text, final } = step.proposal;
  if (session.pending.some((waiting) => waiting.text === text))
    return { stop: final ? "final-step" : "awaiting-observation" };
  const scored = score({ ...step, length: text.length, verified: false }, session, context);
  return recordOf(session, { candidates: [], rejected: [] }, scored, final ? "only" : "information");
}

function choose(session: Session, ranking: Ranking): Iteration | Stop {
  const [best] = ranking.candidates;
  if (best) return iterationOf(session, ranking, best);
  const idle = culpritOf(session) ? "final-step" : "no-new-steps";
  return { stop: isSearching(session) ? "awaiting-observation" : idle, rejected: ranking.rejected };
}
