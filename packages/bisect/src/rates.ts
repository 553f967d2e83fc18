// What is believed of the failure rates before any run. The weights were chosen on tuning seeds of `bench -- search`.

export interface RateHints {
  /** Whether a bad state fails only sometimes. Left out, both are thought likely. */
  flaky?: boolean;
  /** How often a bad state is thought to fail. The runs can overrule it. */
  failureRate?: number;
}

/** A rate, with its weight before the culprit and from the culprit on. */
type WeightedRate = [rate: number, before: number, after: number];

const RATES: WeightedRate[] = [
  [0, 50, 0],
  [0.005, 4, 0.1],
  [0.01, 6, 0.3],
  [0.02, 8, 1.5],
  [0.035, 7, 3],
  [0.06, 6, 5],
  [0.1, 7, 8],
  [0.15, 4, 10],
  [0.22, 2, 11],
  [0.3, 1, 11],
  [0.4, 0.5, 11],
  [0.5, 0.3, 10],
  [0.6, 0.2, 9],
  [0.7, 0.1, 8],
  [0.8, 0.05, 6],
  [0.9, 0.02, 4],
  [0.96, 0.01, 1],
];

/** The weight of failing every time, where the other rates have 100 together. */
const STEADY = { flaky: 3, unknown: 70, steady: 500 };
/** The weight of a rate that the caller gives. */
const GIVEN = 80;
/** A culprit multiplies the odds of a failure by at least this. A smaller change would take thousands of runs. */
const LEAST_CHANGE = 2;
/** The chances that there is no culprit. */
const NO_FAILURE = 0.04;
const NO_CHANGE = 0.04;

/** A rate before the culprit and one from it on, as indexes of the rates, with their prior probability. */
export type RatePair = { before: number; after: number; prior: number };

function scaled(pairs: RatePair[], to: number): RatePair[] {
  const total = pairs.reduce((sum, { prior }) => sum + prior, 0);
  return pairs.filter(({ prior }) => prior > 0).map((pair) => ({ ...pair, prior: (to * pair.prior) / total }));
}

export function rateGrid({ flaky, failureRate }: RateHints) {
  const steady = flaky === undefined ? STEADY.unknown : flaky ? STEADY.flaky : STEADY.steady;
  const table: WeightedRate[] = [...RATES, [1, 0, steady]];
  if (failureRate !== undefined) table.push([failureRate, 0, GIVEN]);

  const changed = table.flatMap(([low, weightBefore], before) =>
    table.map(([high, , weightAfter], after) => {
      const isChange = high > low && high * (1 - low) >= LEAST_CHANGE * low * (1 - high);
      return { before, after, prior: isChange ? weightBefore * weightAfter : 0 };
    }),
  );
  // A failure that is older than the range is often a rare one, which nobody had noticed.
  const same = table.map(([rate, before, after], i) => ({ before: i, after: i, prior: rate > 0 ? before + after : 0 }));
  return {
    rates: table.map(([rate]) => rate),
    withCulprit: scaled(changed, 1 - NO_FAILURE - NO_CHANGE),
    withoutCulprit: [{ before: 0, after: 0, prior: NO_FAILURE }, ...scaled(same, NO_CHANGE)],
  };
}
