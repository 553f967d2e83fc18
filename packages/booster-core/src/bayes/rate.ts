/** What is believed of how often a bad state fails. */
export interface Rate {
  mean: number;
  /** The log of the chance that a bad state passes `runs` times running. */
  logClean(runs: number): number;
  /** The runs that a bad state takes on average, when they stop at the first failure or at `limit`. */
  expectedRuns(limit: number): number;
  /** The belief once a bad state has passed so many times more. */
  after(passes: number): Rate;
}

/**
 * The Beta prior of a rate that is not given, as failures and passes already seen. It leans to rare failures, so that
 * a few clean runs clear little. The cheapest on a tuning seed that is right in 95% at rates of 2–10% too.
 */
const PRIOR = { failures: 0.5, passes: 1.5 };

export function knownRate(mean: number): Rate {
  const logClean = (runs: number) => (runs === 0 ? 0 : runs * Math.log1p(-mean));
  const rate: Rate = {
    mean,
    logClean,
    expectedRuns: (limit) => -Math.expm1(logClean(limit)) / mean,
    after: () => rate,
  };
  return rate;
}

export function inferredRate(failures: number, passes = 0): Rate {
  const [a, b] = [PRIOR.failures + failures, PRIOR.passes + passes];
  const base = logGamma(a + b) - logGamma(b);
  const logClean = (runs: number) => base + logGamma(b + runs) - logGamma(a + b + runs);
  return {
    mean: a / (a + b),
    logClean,
    expectedRuns: (limit) => (a + b - 1 - Math.exp(logClean(limit)) * (a + b + limit - 1)) / (a - 1),
    after: (more) => inferredRate(failures, passes + more),
  };
}

/** Stirling's series, good to eight digits from 8 up. */
function logGamma(x: number): number {
  if (x < 8) return logGamma(x + 1) - Math.log(x);
  return (x - 0.5) * Math.log(x) - x + Math.log(2 * Math.PI) / 2 + 1 / (12 * x) - 1 / (360 * x ** 3);
}
