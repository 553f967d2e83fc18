import { type Probe, spansOf } from "@x/bisect";
import type { Session } from "../session/session.js";
import { rounded } from "../text.js";
import type { Culprit, Hypothesis, SearchStatus } from "../types.js";
import { inForce, type Posterior } from "./posterior.js";

/** What a call costs, in mean waits for a failure. Less means fewer runs and more calls. */
const CALL_COST = 3;
const MOST_RUNS = 60;

export const hasSuspects = ({ hypotheses, choosing }: Session): boolean => !choosing && hypotheses.length > 1;

export const isProbing = (session: Session): boolean => hasSuspects(session) && session.posterior.byRuns;

/** "3", "5-9", with `prefix` before each position. */
export const positionsOf = (indexes: readonly number[], prefix = ""): string[] =>
  spansOf(indexes).map(([from, to]) => `${prefix}${from + 1}${to > from ? `-${prefix}${to + 1}` : ""}`);

/** Their names, with bare numbers run together as "1-32". */
export const namesOf = ({ hypotheses, search }: Session, indexes: readonly number[]): string[] =>
  search?.count ? positionsOf(indexes) : indexes.map((i) => hypotheses[i]?.name ?? "");

/** The open hypotheses that lead, likeliest first. */
export const likeliest = (hypotheses: readonly Hypothesis[], count: number): Hypothesis[] =>
  hypotheses
    .filter(({ prob }) => prob > 0)
    .sort((a, b) => b.prob - a.prob)
    .slice(0, count);

export function culpritOf(session: Session): Culprit | undefined {
  const { verdict, noCulprit } = session.posterior.search.standing;
  if (!hasSuspects(session) || !verdict) return undefined;
  const [first, [leader]] = [session.hypotheses[0], likeliest(session.hypotheses, 1)];
  // As with `git bisect`, a steady failure of the first in a range is laid to it.
  const isFirst = verdict === "no-change" && session.search?.ordered && !session.posterior.isFlaky && first?.prob;
  const found = isFirst ? { ...first, prob: first.prob + noCulprit } : verdict === "found" && leader;
  if (!found || (found.prob < 1 && !isProbing(session))) return undefined;
  // Only what is certain shows as 1.
  return { name: found.name, probability: found.prob < 1 ? Math.min(0.999, rounded(found.prob)) : 1 };
}

/** The reports of runs of one hypothesis. */
export const reportsOn = ({ observed }: Session, index: number) =>
  inForce(observed).flatMap(({ evidence }) =>
    evidence && "inPlay" in evidence && evidence.inPlay.at(-1)?.[1] === index ? evidence : [],
  );

function cleanRunsOf(session: Session, index: number): number {
  const reports = reportsOn(session, index);
  return reports.some(({ failures }) => failures) ? 0 : (reports.at(-1)?.runs ?? 0);
}

const plans = new WeakMap<Posterior, Probe | undefined>();

/** What to run next. It follows from the evidence alone, so every call and replica names the same. */
export function planOf(session: Session): Probe | undefined {
  const { posterior, hypotheses } = session;
  if (!isProbing(session)) return undefined;
  if (!plans.has(posterior)) {
    const rate = Math.max(0.05, posterior.search.standing.rates.after);
    const costs = (at: number) => {
      const run = hypotheses[at]?.cost ?? 1;
      return { run, change: posterior.isFlaky || rate < 0.5 ? (run * CALL_COST) / rate : 0 };
    };
    const plan = posterior.search.next(costs);
    // Probes of one length could keep in step with a test that fails at every nth run, so a second look is longer.
    const least = plan && posterior.isFlaky ? Math.min(MOST_RUNS, 2 * cleanRunsOf(session, plan.at)) : 0;
    plans.set(posterior, plan && { ...plan, runs: Math.max(plan.runs, least) });
  }
  return plans.get(posterior);
}

export function statusOf(session: Session): SearchStatus {
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const { verdict } = session.posterior.search.standing;
  if (plan) return { probe: { test: session.hypotheses[plan.at]?.name ?? "", runs: plan.runs } };
  if (culprit) return { culprit };
  return verdict && verdict !== "found" && isProbing(session) ? { verdict } : {};
}
