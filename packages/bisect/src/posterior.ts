// Bayes' rule over the culprit and both failure rates. There is one culprit or none, and runs are independent.

import type { Span } from "./history.js";
import { type RateHints, type RatePair, rateGrid } from "./rates.js";

/** "some" is a failure within that many runs, when it is not known at which. */
export interface Runs {
  runs: number;
  failures: number | "some";
}

/** Suspects that were in play in the same runs are weighed as one. That keeps 10,000 as cheap as a few dozen. */
interface Cell {
  suspects: number[];
  pairs: RatePair[];
  /** At each rate, the log of the chance of the runs without these suspects, and of those with them. */
  before: number[];
  after: number[];
}

/** The last suspect stands for "no culprit", and is never in play. */
export type Posterior = { rates: number[]; priors: number[]; cells: Cell[] };

/** A report of more runs than this took care, and is doubted less. */
const CAREFUL_RUNS = 10;
/** Runs never rule a suspect out, so its weight stays above 0. */
const LEAST_WEIGHT = 1e-200;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The mean of one value for each rate. */
export function expected(shares: readonly number[], values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < shares.length; i++) total += (shares[i] ?? 0) * (values[i] ?? 0);
  return total;
}

/** All 0 if the weights are. */
function sharesOf(weights: number[]): number[] {
  const total = sum(weights) || 1;
  return weights.map((weight) => weight / total);
}

function flagsOf(spans: readonly Span[], size: number): Uint8Array {
  const flags = new Uint8Array(size);
  for (const [from, to] of spans) flags.fill(1, from, to + 1);
  return flags;
}

/** `none` scales the grid's chance that there is no culprit. */
export function priorOf(hints: RateHints, weights: readonly number[], none: number): Posterior {
  const { rates, withCulprit, withoutCulprit } = rateGrid(hints);
  const noRuns = rates.map(() => 0);
  const cell = (suspects: number[], pairs: RatePair[]) => ({ suspects, pairs, before: noRuns, after: noRuns });
  const cells = [cell([...weights.keys()], withCulprit), cell([weights.length], withoutCulprit)];
  return { rates, priors: [...weights, none * sum(weights)], cells };
}

/** Rules out every other suspect. "No culprit" keeps its share, or a small one once a single suspect is named. */
export function restricted(posterior: Posterior, among: readonly Span[]): Posterior {
  const kept = flagsOf(among, posterior.priors.length);
  const priors = posterior.priors.map((prior, i) => (kept[i] ? prior : 0));
  const share = priors.filter(Boolean).length > 1 ? 1 : 0.02;
  return { ...posterior, priors: priors.with(-1, posterior.priors.at(-1) ? share * sum(priors) : 0) };
}

export function weighed(posterior: Posterior, inPlay: readonly Span[], { runs, failures }: Runs, doubt: number) {
  const times = (count: number, chance: number) => (count === 0 ? 0 : count * Math.log(chance));
  const logChance = (rate: number) =>
    failures === "some" ? Math.log1p(-((1 - rate) ** runs)) : times(failures, rate) + times(runs - failures, 1 - rate);
  const best = Math.max(...posterior.rates.map(logChance));
  const chances = posterior.rates.map((rate) => Math.exp(logChance(rate) - best));
  // A mistaken report could have come from any rate.
  const mistaken = (Math.min(1, CAREFUL_RUNS / runs) * sum(chances)) / chances.length;
  const logs = chances.map((chance) => Math.log((1 - doubt) * chance + doubt * mistaken));
  const plusReport = (earlier: number[]) => earlier.map((log, i) => log + (logs[i] ?? 0));

  const isBad = flagsOf(inPlay, posterior.priors.length);
  const halves = posterior.cells.flatMap((cell) => [
    { ...cell, suspects: cell.suspects.filter((i) => !isBad[i]), before: plusReport(cell.before) },
    { ...cell, suspects: cell.suspects.filter((i) => isBad[i]), after: plusReport(cell.after) },
  ]);
  return { ...posterior, cells: halves.filter(({ suspects }) => suspects.length > 0) };
}

/** The log of the chance of all runs if the culprit is in this cell, and then the probability of each rate. */
function ratesIn({ suspects, pairs, before, after }: Cell) {
  const logOf = (pair: RatePair) => (before[pair.before] ?? 0) + (after[pair.after] ?? 0);
  const best = pairs.reduce((soFar, pair) => Math.max(soFar, logOf(pair)), -Infinity);
  const [low, high] = [before.map(() => 0), after.map(() => 0)];
  for (const pair of pairs) {
    const weight = pair.prior * Math.exp(logOf(pair) - best);
    low[pair.before] = (low[pair.before] ?? 0) + weight;
    high[pair.after] = (high[pair.after] ?? 0) + weight;
  }
  return { suspects, log: best + Math.log(sum(low)), before: sharesOf(low), after: sharesOf(high) };
}

/** The probability of each suspect, and as `mass` that of each cell. All are 0 once everything is ruled out. */
export function marginalsOf({ rates, priors, cells }: Posterior) {
  const rated = cells.map(ratesIn);
  const best = Math.max(...rated.map(({ log }) => log));
  const weights = priors.slice();
  for (const { suspects, log } of rated) {
    const chance = Math.max(LEAST_WEIGHT, Math.exp(log - best));
    for (const i of suspects) weights[i] = chance * (priors[i] ?? 0);
  }
  const probabilities = sharesOf(weights);
  const massOf = (suspects: number[]) => sum(suspects.map((i) => probabilities[i] ?? 0));
  const massed = rated.map(({ suspects, before, after }) => ({ suspects, before, after, mass: massOf(suspects) }));
  const mean = (side: "before" | "after") => sum(massed.map((cell) => cell.mass * expected(cell[side], rates)));
  return { rates, probabilities, cells: massed, meanRates: { before: mean("before"), after: mean("after") } };
}

export type Marginals = ReturnType<typeof marginalsOf>;
