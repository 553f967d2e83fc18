import { linearHistory, Search, separateSuspects } from "@x/bisect";
import type { Evidence, Observed, SearchSettings } from "../session/events.js";
import type { Hypothesis } from "../types.js";

/** One report in fifty is taken to be mistaken. */
const DOUBT = 0.02;
/** Calls are dear, so a flaky search stops a little early. Not so where one report or a given rate may mislead. */
const CONFIDENCE = { early: 0.98, full: 0.993 };

export type Posterior = ReturnType<typeof posteriorOf>;

/** The observations that bear on the hypotheses, and have not been undone. */
export function inForce(observed: readonly Observed[]): Observed[] {
  const kept: Observed[] = [];
  for (const one of observed) {
    if (one.evidence && "undo" in one.evidence) kept.pop();
    else if (one.evidence) kept.push(one);
  }
  return kept;
}

export function posteriorOf(priors: Hypothesis[], observed: readonly Observed[], settings: SearchSettings) {
  const { ordered = false, flaky, failureRate } = settings;
  const all = inForce(observed).flatMap(({ evidence }) => evidence ?? []);
  const reports = all.filter((one) => "inPlay" in one);
  // Nobody repeats a run that always agrees.
  const isRepeated = reports.some(({ runs, failures }) => failures !== "some" && runs > 1 && failures < runs);
  const isFlaky = (flaky ?? isRepeated) || (failureRate ?? 1) < 1;
  // It goes by runs of one hypothesis at a time, and not by questions about groups.
  const byRuns = ordered || isFlaky || reports.length > 0;
  const history = (ordered ? linearHistory : separateSuspects)(priors.length);
  const options = { flaky: isFlaky, failureRate, mayBeNone: byRuns, canTestStart: false, doubt: DOUBT };
  const confidence = isFlaky && failureRate === undefined ? CONFIDENCE.early : CONFIDENCE.full;
  const startingAt = (weights?: number[]) => Search.over(history, { ...options, priors: weights, confidence });
  function weigh(search: Search, evidence: Evidence): Search {
    if ("undo" in evidence) return search;
    if ("weights" in evidence) return startingAt(evidence.weights);
    if (!("inPlay" in evidence)) return ("corrects" in evidence ? startingAt() : search).with(evidence);
    const [[from, to] = [0, 0], ...others] = evidence.inPlay;
    const isOne = ordered || (from === to && others.length === 0);
    return search.with(isOne ? { at: to, runs: evidence.runs, failures: evidence.failures } : evidence);
  }
  return { search: all.reduce(weigh, startingAt(priors.map(({ prob }) => prob))), isFlaky, byRuns };
}
