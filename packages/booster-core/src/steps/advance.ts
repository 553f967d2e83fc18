import { setImmediate } from "node:timers/promises";
import { isSearching } from "../hypotheses/belief.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import type { CallOptions, Iteration, Rejection, StopReason } from "../types.js";
import { searchBeam } from "./beam.js";
import { backtrack, iterationOf } from "./iteration.js";
import { position, propose, type Search } from "./propose.js";
import { type Ranking, rank, topUp } from "./verifier.js";

type Stop = { stop: StopReason; rejected?: Rejection[] };

export interface Progress extends Stop {
  /** The last iteration that this call applied. */
  last?: Iteration;
}

/** Applies up to `iterations` steps, and records why it stopped. */
export async function advance(
  search: Search,
  iterations: number,
  { candidates = [], onProgress }: { candidates?: CandidateInput[] } & Pick<CallOptions, "onProgress">,
): Promise<Progress> {
  const { run } = search;
  let progress: Progress = { stop: "iterations" };
  for (let done = 0; done < iterations && progress.stop === "iterations"; done++) {
    const result =
      done > 0 && run.timeLeftMs() === 0 ? ({ stop: "deadline" } as const) : await iterate(search, candidates);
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
  await run.log.append(() => [{ type: "stopped", reason: progress.stop }]);
  return progress;
}

/** Plans again whenever a parallel call moved the session on in the meantime, so neither step is lost. */
async function iterate(search: Search, supplied: CandidateInput[]): Promise<Iteration | Stop> {
  const { log } = search.run;
  for (;;) {
    const { session } = log;
    const stop = search.finished?.(session) ?? (session.steps.length >= session.config.maxSteps && "max-steps");
    if (stop) return { stop };
    const planned = await plan(search, session, supplied);
    if ("stop" in planned) return planned;
    const stands = (now: Session) => position(now) === position(session);
    if (await log.append((now) => (stands(now) ? [{ type: "iterated", iteration: planned }] : []))) return planned;
  }
}

async function plan(search: Search, session: Session, supplied: CandidateInput[]): Promise<Iteration | Stop> {
  const { context, count, run } = search;
  const filled = (ranking: Ranking) => topUp(ranking, Math.min(count, session.config.topM), session, context);
  if (supplied.length > 0) {
    const ranking = rank(supplied, "caller", session, context);
    return choose(session, ranking.candidates.length > 0 ? ranking : filled(ranking));
  }
  if (!session.config.useSampling || !run.engine.sampler)
    return choose(session, filled({ candidates: [], rejected: [] }));

  const ranking = await propose(search, session);
  // The model will have an answer later, so the session's steps are not spent on heuristics now.
  if (ranking.missing === "deadline" || ranking.missing === "rate-limited") return { stop: ranking.missing };
  const retreat = backtrack(session, ranking);
  if (retreat) return retreat;
  const found = await searchBeam(search, session, ranking);
  if (!found?.chosen) return choose(session, filled(ranking));
  return { ...iterationOf(session, ranking, found.chosen), beam: found.beam };
}

function choose(session: Session, ranking: Ranking): Iteration | Stop {
  const [best] = ranking.candidates;
  if (best) return iterationOf(session, ranking, best);
  return { stop: isSearching(session) ? "awaiting-observation" : "no-new-steps", rejected: ranking.rejected };
}
