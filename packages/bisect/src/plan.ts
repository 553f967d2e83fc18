import { type History, START } from "./history.js";
import { expected, type Marginals } from "./posterior.js";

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
function testableChances(count: number, known: ReadonlyMap<number, boolean>): Float64Array {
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
  { rates, probabilities, cells }: Marginals,
  candidates: number[],
  testable: ReadonlyMap<number, boolean>,
  costs: Costs,
): Probe | undefined {
  const chances = testableChances(history.length, testable);
  const options = candidates.map((at) => {
    const { change, run } = costs(at);
    // A try that ends in a skip costs a change and a run, for nothing.
    return { at, run, change: change + (change + run) * (1 / (chances[at] ?? 1) - 1) };
  });

  /** Gives the mean of a measure over who the culprit may be, for a test of any suspect. */
  function meanOf(measure: (shares: number[]) => number): (at: number) => number {
    let ifAllGood = 0;
    const below = new Float64Array(probabilities.length + 1);
    for (const { suspects, mass, before, after } of cells) {
      const [good, bad] = [measure(before), measure(after)];
      ifAllGood += mass * good;
      for (const i of suspects) below[i + 1] = (probabilities[i] ?? 0) * (bad - good);
    }
    // As running totals, so that a span takes no longer to add up than one suspect.
    for (let i = 1; i < below.length; i++) below[i] = (below[i] ?? 0) + (below[i - 1] ?? 0);
    return (at) => {
      let rise = 0;
      if (at !== START) for (const span of history[at] ?? []) rise += (below[span[1] + 1] ?? 0) - (below[span[0]] ?? 0);
      return ifAllGood + rise;
    };
  }

  let best: Probe | undefined;
  let bestValue = 0;
  for (const runs of RUN_COUNTS) {
    const failing = rates.map((rate) => 1 - (1 - rate) ** runs);
    const lengths = rates.map((rate, i) => (rate > 0 ? (failing[i] ?? 0) / rate : runs));
    const chanceOfFailure = meanOf((shares) => expected(shares, failing));
    const luck = meanOf((shares) => entropyOf(expected(shares, failing)));
    const length = meanOf((shares) => expected(shares, lengths));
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
