import { inferredRate, knownRate, type Rate } from "./rate.js";
import type { Span } from "./spans.js";

/** What `start` was told of the search. */
export interface SearchSettings {
  ordered?: boolean;
  flaky?: boolean;
  failureRate?: number;
  /** The hypotheses are the numbers 1 to `count`. */
  count?: number;
}

/** What an observation was read to mean. It is stored, so that a session never depends on a later release's reader. */
export type Evidence =
  /** The culprit is among these. With `corrects`, whatever was observed before is void. */
  | { among: Span[]; corrects?: true }
  /** Runs with only these in play. */
  | { inPlay: Span[]; runs: number; failures: number }
  /** This one cannot be tested. */
  | { skipped: number };

export interface Posterior {
  probs: number[];
  /** A bad state may pass. */
  noisy: boolean;
  /** The failure rate, before any pass is counted. */
  rate: Rate;
  /** For each hypothesis, the runs that passed although, if it is the culprit, they could have failed. */
  passes: number[];
}

/** Bayes' rule, for one culprit and a state that never fails without it. */
export function posteriorOf(priors: readonly number[], all: readonly Evidence[], search: SearchSettings): Posterior {
  const correction = all.findLastIndex((one) => "corrects" in one);
  const evidence = all.slice(Math.max(0, correction));
  const trials = evidence.filter((one) => "inPlay" in one);
  const bounds = evidence.flatMap((one) =>
    "among" in one ? [one.among] : "inPlay" in one && one.failures > 0 ? [one.inPlay] : [],
  );
  const within = coverage(
    priors.length,
    bounds.map((spans) => [spans, 1]),
  );
  const passes = coverage(
    priors.length,
    trials.map(({ inPlay, runs, failures }) => [inPlay, runs - failures]),
  );
  const possible = priors.map((prior, i) => (within[i] !== bounds.length ? 0 : correction < 0 ? prior : 1));

  // A state that both passed and failed is flaky, whatever was said. And nobody repeats a run that always agrees.
  const hasFailed = search.ordered === true || trials.some(({ failures }) => failures > 0);
  const contradicted = hasFailed && possible.every((prior, i) => prior === 0 || passes[i] !== 0);
  const repeated = search.flaky !== false && trials.some(({ runs, failures }) => runs > 1 && failures < runs);
  const given = search.failureRate === 1 && contradicted ? undefined : search.failureRate;
  const noisy = given === undefined ? search.flaky === true || contradicted || repeated : given < 1;
  const failures = trials.reduce((total, one) => total + one.failures, 0);
  const rate = noisy && given === undefined ? inferredRate(failures) : knownRate(given ?? 1);

  const fewest = passes.reduce((least, count, i) => (possible[i] ? Math.min(least, count) : least), Infinity);
  // Relative to the best case, and never 0 while a pass could be luck: 0 means ruled out.
  const likelihood = perCount((count) =>
    noisy ? Math.max(1e-200, Math.exp(rate.logClean(count) - rate.logClean(fewest))) : Number(count === 0),
  );
  const weights = possible.map((prior, i) => prior && prior * likelihood(passes[i] ?? 0));
  return { probs: normalized(weights), noisy, rate, passes };
}

/** The expected failure rate, over who the culprit may be. */
export function meanRate({ probs, rate, passes }: Posterior): number {
  const mean = perCount((count) => rate.after(count).mean);
  return probs.reduce((total, prob, i) => total + prob * mean(passes[i] ?? 0), 0);
}

export function normalized(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

/** Neighbours mostly have the same count of passes, so a result is kept until the count changes. */
export function perCount<Result>(compute: (count: number) => Result): (count: number) => Result {
  let last: { count: number; result: Result } | undefined;
  return (count) => {
    if (last?.count !== count) last = { count, result: compute(count) };
    return last.result;
  };
}

/** For each hypothesis, the total of the amounts whose spans hold it. */
function coverage(size: number, amounts: [readonly Span[], number][]): number[] {
  const changes = new Array<number>(size + 1).fill(0);
  for (const [spans, amount] of amounts) {
    for (const [from, to] of spans) {
      changes[from] = (changes[from] ?? 0) + amount;
      changes[to + 1] = (changes[to + 1] ?? 0) - amount;
    }
  }
  let total = 0;
  return changes.slice(0, size).map((change) => {
    total += change;
    return total;
  });
}
