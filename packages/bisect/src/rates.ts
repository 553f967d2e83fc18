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

/** The pairs of rates that a search considers, as indexes into `rates`, with their prior probabilities. */
export interface RateGrid {
  rates: number[];
  pairs: { before: number; after: number }[];
  withCulprit: Float64Array;
  withoutCulprit: Float64Array;
}

export function rateGrid({ flaky, failureRate }: RateHints): RateGrid {
  const steady = flaky === undefined ? STEADY.unknown : flaky ? STEADY.flaky : STEADY.steady;
  const table: WeightedRate[] = [...RATES, [1, 0, steady]];
  if (failureRate !== undefined) table.push([failureRate, 0, GIVEN]);

  const all = table.flatMap(([low, weightBefore], before) =>
    table.map(([high, , weightAfter], after) => {
      const isChange = high > low && high * (1 - low) >= LEAST_CHANGE * low * (1 - high);
      // A failure that is older than the range is often a rare one, which nobody had noticed.
      const same = before === after && high > 0 ? weightAfter + weightBefore : 0;
      return { before, after, changed: isChange ? weightBefore * weightAfter : 0, same };
    }),
  );
  const pairs = all.filter(({ changed, same }, index) => index === 0 || changed + same > 0);
  const scaled = (weights: number[], to: number) => {
    const total = weights.reduce((sum, weight) => sum + weight);
    return Float64Array.from(weights, (weight) => (to * weight) / total);
  };
  const [changed, same] = [pairs.map((pair) => pair.changed), pairs.map((pair) => pair.same)];
  const withoutCulprit = scaled(same, NO_CHANGE);
  withoutCulprit[0] = NO_FAILURE;
  const withCulprit = scaled(changed, 1 - NO_FAILURE - NO_CHANGE);
  return { rates: table.map(([rate]) => rate), pairs, withCulprit, withoutCulprit };
}
