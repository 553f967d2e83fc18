// Where a session's search stands, and for one that goes by runs, what to run next.

import { narrowingOf, type Probe, spansOf } from "@x/bisect";
import type { Session } from "../session/session.js";
import { listed, percent, rounded } from "../text.js";
import type { Hypothesis, Proposal } from "../types.js";
import { inForce, type Posterior, posteriorOf } from "./posterior.js";

/** What a call costs, in mean waits for a failure. Less means fewer runs and more calls. */
const CALL_COST = 3;
const MOST_RUNS = 60;
/** A longer name goes by its position. The reply gives it beside the step, in `probe` or `culprit`. */
const NAME_LENGTH = 45;
/** From this chance on, the caller is told that there may be no culprit, and can spare the runs that would prove it. */
const LIKELY = 0.25;

export const remaining = (hypotheses: readonly Hypothesis[]): Hypothesis[] => hypotheses.filter(({ prob }) => prob > 0);

/** The open hypotheses that lead, likeliest first. */
export const likeliest = (hypotheses: readonly Hypothesis[], count: number): Hypothesis[] =>
  remaining(hypotheses)
    .sort((a, b) => b.prob - a.prob)
    .slice(0, count);

export const hasSuspects = ({ hypotheses, choosing }: Session): boolean => !choosing && hypotheses.length > 1;
export const isProbing = (session: Session): boolean => hasSuspects(session) && session.posterior.byRuns;
/** Whether there is still a culprit to find among the hypotheses. */
export const isSearching = (session: Session): boolean => !session.choosing && remaining(session.hypotheses).length > 1;

/** "3", "5-9", with `prefix` before each position. */
export const positionsOf = (indexes: readonly number[], prefix = ""): string[] =>
  spansOf(indexes).map(([from, to]) => `${prefix}${from + 1}${to > from ? `-${prefix}${to + 1}` : ""}`);

/** Their names, with bare numbers run together as "1-32". */
export const namesOf = ({ hypotheses, search }: Session, indexes: readonly number[]): string[] =>
  search?.count ? positionsOf(indexes) : indexes.map((i) => hypotheses[i]?.name ?? "");

function nameOf({ hypotheses }: Session, index: number): string {
  const { name = "" } = hypotheses[index] ?? {};
  return name.length <= NAME_LENGTH ? name : `#${index + 1}`;
}

export function culpritOf(session: Session) {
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
const reportsOn = ({ observed }: Session, index: number) =>
  inForce(observed).flatMap(({ evidence }) =>
    evidence && "inPlay" in evidence && evidence.inPlay.at(-1)?.[1] === index ? evidence : [],
  );

const plans = new WeakMap<Posterior, Probe | undefined>();

/** What to run next. It follows from the evidence alone, so every call and replica names the same. */
export function planOf(session: Session): Probe | undefined {
  const { posterior, hypotheses } = session;
  if (!isProbing(session) || plans.has(posterior)) return plans.get(posterior);
  const rate = Math.max(0.05, posterior.search.standing.rates.after);
  const plan = posterior.search.next((at) => {
    const run = hypotheses[at]?.cost ?? 1;
    return { run, change: posterior.isFlaky || rate < 0.5 ? (run * CALL_COST) / rate : 0 };
  });
  // Probes of one length could keep in step with a test that fails at every nth run, so a second look is longer.
  const earlier = plan && posterior.isFlaky ? reportsOn(session, plan.at) : [];
  const cleanRuns = earlier.some(({ failures }) => failures) ? 0 : (earlier.at(-1)?.runs ?? 0);
  if (plan) plan.runs = Math.max(plan.runs, Math.min(MOST_RUNS, 2 * cleanRuns));
  plans.set(posterior, plan);
  return plan;
}

/** The `probe` to run next: up to `runs` times, stopping at a failure. At the end, the `culprit` or why there is none. */
export function statusOf(session: Session) {
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const { verdict } = session.posterior.search.standing;
  return {
    ...(plan && { probe: { test: session.hypotheses[plan.at]?.name ?? "", runs: plan.runs } }),
    ...(culprit && { culprit }),
    ...(!culprit && verdict && verdict !== "found" && isProbing(session) && { verdict }),
  };
}

export type SearchStatus = ReturnType<typeof statusOf>;

/** Why a search by runs has no culprit, or seems to have none. */
export function withoutCulprit(session: Session): string | undefined {
  const { verdict, remaining, noCulprit, probabilities } = session.posterior.search.standing;
  const leaders = remaining.slice(0, 3).map((index) => nameOf(session, index));
  const named = listed(remaining.length > 3 ? [...leaders, `${remaining.length - 3} more`] : leaders);
  if (verdict === "no-failure") return "No culprit: nothing has failed. Check that the test can show the failure.";
  if (verdict === "skipped") return `What was skipped keeps ${named} from being told apart.`;
  if (verdict === "undecided") return `No culprit stands out, and more runs are unlikely to help. Left: ${named}.`;
  const [first, isOrdered] = [nameOf(session, 0), session.search?.ordered === true];
  const failsAtFirst = reportsOn(session, 0).some(({ failures }) => failures);
  const isLikely = failsAtFirst && noCulprit + (isOrdered ? (probabilities[0] ?? 0) : 0) >= LIKELY;
  if (verdict === "found" || !(verdict || (isLikely && session.posterior.isFlaky))) return undefined;
  const why = isOrdered
    ? `it fails about as often at ${first}, so the failure may be older than the range, or begin at ${first}`
    : "it fails about as often with each suspect, so the cause may be none of them";
  if (!verdict) return `No culprit so far: ${why}.`;
  return `No culprit: ${why}.${isOrdered ? " To tell which, start again from an older one." : ""}`;
}

/** The next step of a search that goes by runs, with what it is expected to reveal and to cost. */
export function probeStep(session: Session) {
  const [plan, culprit] = [planOf(session), culpritOf(session)];
  const step = (text: string, howToVerify: string) => ({
    proposal: { text, rationale: "", howToVerify, source: "heuristic", ...(culprit && { final: true }) } as Proposal,
    information: { bits: plan?.bits ?? 0, cost: rounded(plan?.cost ?? 1) },
  });
  if (culprit) {
    const index = session.hypotheses.findIndex(({ name }) => name === culprit.name);
    const older = session.posterior.search.standing.verdict === "no-change" ? " or is older than the range" : "";
    const odds = culprit.probability < 1 ? `, with probability ${percent(culprit.probability)}` : "";
    return step(`The culprit is ${nameOf(session, index)}${older}${odds}.`, "Revert it alone, and run again.");
  }
  if (!plan) return undefined;
  const name = nameOf(session, plan.at);
  const question = session.search?.ordered ? `Does it fail at ${name}?` : `Does it fail with only ${name} in play?`;
  return plan.runs > 1
    ? step(`${question} Run up to ${plan.runs} times; stop at a failure.`, 'Send observation "failed F of N".')
    : step(question, 'Send observation "good" or "bad".');
}

/** Replays the observations, for a page that draws how the probabilities moved. */
export function replayedSearch({ priors, observed, search = {} }: Session) {
  const standingAfter = (count: number) => posteriorOf(priors, observed.slice(0, count), search).search.standing;
  const points = observed.map(({ observation: { text }, evidence }, index) => {
    const { runs = 0, failures = "some" } = evidence && "runs" in evidence ? evidence : {};
    const trial = failures !== "some" && { test: text.slice(0, text.lastIndexOf(":")), runs, failures };
    return { observation: text, ...(trial && { trial }), standing: standingAfter(index + 1) };
  });
  const names = priors.map(({ name }) => name);
  return narrowingOf(names, search.ordered === true, [{ standing: standingAfter(0) }, ...points]);
}
