import { type History, START, summing } from "./history.js";
import { expected, type Marginals, type Posterior } from "./posterior.js";

/** Run the suspect `at` up to `runs` times, and stop at a failure. */
export interface Probe {
  at: number;
  runs: number;
  /** What it is expected to reveal about the culprit, and to cost. */
  bits: number;
  cost: number;
}

/** What testing a suspect costs, in any one unit: once to get there, and for each run. */
export type Costs = (at: number) => { change: number; run: number };

/**
 * The cost of a change to plan with. Never less than a run: to switch after every run could keep in step with a test
 * that fails every other time. What is above a run counts twice, since a plan of one probe does not foresee the return
 * to a commit that was left too soon. Chosen on tuning seeds of `bench -- search`.
 */
export const plannedChange = (change: number, run: number): number => Math.max(run, 2 * change - run);

const RUN_COUNTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 40, 60, 100];
/** Between two suspects that could not be tested, the chance that a third can. */
const LEAST_TESTABLE = 0.05;

const entropyOf = (p: number) => (p > 0 && p < 1 ? -p * Math.log2(p) - (1 - p) * Math.log2(1 - p) : 0);

/** A broken build tends to last, so the chance that a commit can be tested falls towards one that could not. */
export function testableChances(count: number, known: ReadonlyMap<number, boolean>): Float64Array {
  const chances = new Float64Array(count).fill(1);
  const marks = [START, ...known.keys(), count].sort((a, b) => a - b);
  const chanceAt = (at: number) => (known.get(at) === false ? LEAST_TESTABLE : 1);
  marks.forEach((to, index) => {
    const from = marks[index - 1] ?? to;
    const slope = (chanceAt(to) - chanceAt(from)) / (to - from);
    for (let at = from + 1; at < to; at++) chances[at] = chanceAt(from) + slope * (at - from);
  });
  return chances;
}

/** The probe that reveals most about the culprit for its expected cost. */
export function bestProbe(
  history: History,
  { grid, cellOf }: Posterior,
  { probabilities, cells }: Marginals,
  options: { at: number; change: number; run: number }[],
): Probe | undefined {
  /** Gives the mean of a measure over who the culprit may be, for a test of any suspect. */
  function meanOf(measure: (rates: Float64Array) => number): (at: number) => number {
    let ifAllGood = 0;
    const rises = cells.map(({ mass, before, after }) => {
      const good = measure(before);
      ifAllGood += mass * good;
      return measure(after) - good;
    });
    const weighted = new Float64Array(probabilities.length);
    for (let i = 0; i < weighted.length; i++) weighted[i] = (probabilities[i] ?? 0) * (rises[cellOf[i] ?? 0] ?? 0);
    const within = summing(weighted);
    return (at) => ifAllGood + (at === START ? 0 : within(history[at] ?? []));
  }

  let best: Probe | undefined;
  let bestValue = 0;
  for (const runs of RUN_COUNTS) {
    const failing = grid.rates.map((rate) => 1 - (1 - rate) ** runs);
    const lengths = grid.rates.map((rate, i) => (rate > 0 ? (failing[i] ?? 0) / rate : runs));
    const chanceOfFailure = meanOf((rates) => expected(rates, failing));
    const luck = meanOf((rates) => entropyOf(expected(rates, failing)));
    const length = meanOf((rates) => expected(rates, lengths));
    for (const { at, change, run } of options) {
      const bits = entropyOf(chanceOfFailure(at)) - luck(at);
      const cost = change + run * length(at);
      // Of equals the first stands, whatever rounding does to the sums.
      if (bits < 1e-9 || bits / cost <= bestValue * (1 + 1e-9)) continue;
      bestValue = bits / cost;
      best = { at, runs, bits, cost };
    }
  }
  return best;
}
