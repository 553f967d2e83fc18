import { bestPlan, type Plan } from "../bayes/plan.js";
import type { Posterior } from "../bayes/posterior.js";
import { positionsOf } from "../bayes/spans.js";
import type { Session } from "../session/session.js";
import { rounded } from "../text.js";
import type { Culprit, Hypothesis, SearchStatus } from "../types.js";

const CONFIDENCE = 0.95;
/** When hypotheses that cannot be tested hide the culprit, runs beside them reveal less and less, but never nothing. */
const LEAST_BITS = 0.02;

export const hasSuspects = ({ hypotheses, choosing }: Session): boolean => !choosing && hypotheses.length > 1;

/** The search goes by runs of one hypothesis at a time, and not by questions about groups. */
export const isProbing = (session: Session): boolean =>
  hasSuspects(session) && (session.search?.ordered === true || session.posterior.noisy);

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
  const enough = isProbing(session) ? CONFIDENCE : 1;
  const found = hasSuspects(session) && session.hypotheses.find(({ prob }) => prob >= enough);
  if (!found) return undefined;
  // Only what is certain shows as 1.
  return { name: found.name, probability: found.prob < 1 ? Math.min(0.999, rounded(found.prob)) : 1 };
}

const plans = new WeakMap<Posterior, Plan | undefined>();

/** What to run next. It follows from the evidence alone, so every call and replica names the same. */
export function planOf(session: Session): Plan | undefined {
  const { posterior, hypotheses, observed, search } = session;
  if (!isProbing(session) || culpritOf(session)) return undefined;
  if (!plans.has(posterior)) {
    const skipped = new Set(
      observed.flatMap(({ evidence }) => (evidence && "skipped" in evidence ? evidence.skipped : [])),
    );
    const costOf = (index: number) => (skipped.has(index) ? Infinity : (hypotheses[index]?.cost ?? 1));
    const plan = bestPlan(posterior, search?.ordered === true, costOf);
    plans.set(posterior, plan && (skipped.size === 0 || plan.bits >= LEAST_BITS) ? plan : undefined);
  }
  return plans.get(posterior);
}

export function statusOf(session: Session): SearchStatus {
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const probe = plan && { test: session.hypotheses[plan.index]?.name ?? "", runs: plan.runs };
  return { ...(probe && { probe }), ...(culprit && { culprit }) };
}

/** The first and last of ordered hypotheses between which the culprit lies with 95%. */
export function likelyRange(hypotheses: readonly Hypothesis[]): [from: string, to: string] {
  const pastTail = () => {
    let mass = 0;
    return ({ prob }: Hypothesis) => {
      mass += prob;
      return mass > (1 - CONFIDENCE) / 2;
    };
  };
  return [hypotheses.find(pastTail())?.name ?? "", hypotheses.findLast(pastTail())?.name ?? ""];
}
