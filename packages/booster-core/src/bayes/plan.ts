import { meanRate, type Posterior, perCount } from "./posterior.js";

/** A hypothesis to run, how many times at most, and what that is expected to reveal and to cost. */
export interface Plan {
  index: number;
  runs: number;
  bits: number;
  cost: number;
}

/**
 * What one more call costs, in mean waits for a failure. Less means fewer runs and more calls. Chosen on the tuning
 * seed of `bench -- search`.
 */
const CALL_COST = 2;
/** Run counts to consider, in mean waits for a failure. Past 8, a bad state all but never passes. */
const WAITS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3, 4, 6, 8];

const binaryEntropy = (p: number) => (p > 0 && p < 1 ? -p * Math.log2(p) - (1 - p) * Math.log2(1 - p) : 0);

/** The test and run count that reveal most about the culprit for their cost. `costOf` is Infinity for no test. */
export function bestPlan(posterior: Posterior, ordered: boolean, costOf: (index: number) => number): Plan | undefined {
  const { probs, passes, rate, noisy } = posterior;
  const mean = meanRate(posterior);
  const counts = noisy ? new Set(WAITS.map((waits) => Math.ceil(waits / mean))) : [1];
  let best: Plan | undefined;
  let bestValue = 1e-12;
  for (const runs of counts) {
    const ifBad = perCount((count) => {
      const belief = rate.after(count);
      const fails = -Math.expm1(belief.logClean(runs));
      return { fails, luck: binaryEntropy(fails), saved: runs - belief.expectedRuns(runs) };
    });
    // Sums over the hypotheses that a test puts in play: in an ordered search, all up to it.
    let [fails, luck, saved] = [0, 0, 0];
    for (let index = 0; index < probs.length; index++) {
      const [prob, one] = [probs[index] ?? 0, ifBad(passes[index] ?? 0)];
      if (!ordered) fails = luck = saved = 0;
      fails += prob * one.fails;
      luck += prob * one.luck;
      saved += prob * one.saved;
      const price = costOf(index) * (runs - saved + CALL_COST / mean);
      // Most tests lose even on this upper bound of the entropy, which needs no logarithm.
      if (2 * Math.sqrt(fails * (1 - fails)) - luck < bestValue * price) continue;
      const bits = binaryEntropy(fails) - luck;
      // Of equals the first stands, whatever rounding does to the sums.
      if (bits / price <= bestValue * (1 + 1e-9)) continue;
      bestValue = bits / price;
      best = { index, runs, bits, cost: costOf(index) * (runs - saved) };
    }
  }
  return best;
}
