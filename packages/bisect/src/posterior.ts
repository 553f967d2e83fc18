// Bayes' rule over the culprit and both failure rates. There is one culprit or none, and runs are independent.

import type { Span } from "./history.js";
import type { RateGrid } from "./rates.js";

/** "some" is a failure within that many runs, when it is not known at which. */
export interface Runs {
  runs: number;
  failures: number | "some";
}

/**
 * Suspects that were in play in the same runs share a cell, and so one weight for each pair of rates. That keeps
 * 10,000 commits as cheap as a few dozen. The last suspect stands for "no culprit", and is never in play.
 */
export interface Posterior {
  grid: RateGrid;
  priors: Float64Array;
  cellOf: Int32Array;
  cells: Float64Array[];
}

export const sum = (values: ArrayLike<number>): number => {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i] ?? 0;
  return total;
};

/** `none` scales the grid's chance that there is no culprit. */
export function priorOf(grid: RateGrid, weights: readonly number[], none: number): Posterior {
  const priors = Float64Array.from([...weights, none * sum(weights)]);
  const cellOf = new Int32Array(priors.length).fill(1, -1);
  return { grid, priors, cellOf, cells: [grid.withCulprit, grid.withoutCulprit] };
}

function flagsOf(spans: readonly Span[], size: number): Uint8Array {
  const flags = new Uint8Array(size);
  for (const [from, to] of spans) flags.fill(1, from, to + 1);
  return flags;
}

/** Rules out every other suspect. "No culprit" keeps its share, or a small one once a single suspect is named. */
export function restricted(posterior: Posterior, among: readonly Span[]): Posterior {
  const kept = flagsOf(among, posterior.priors.length);
  const priors = posterior.priors.map((prior, i) => prior * (kept[i] ?? 0));
  const share = priors.filter(Boolean).length > 1 ? 1 : 0.02;
  return { ...posterior, priors: priors.fill(posterior.priors.at(-1) ? share * sum(priors) : 0, -1) };
}

/** A report of more runs than this took care, and is doubted less. */
const CAREFUL_RUNS = 10;

/** The chance of these runs at each rate, up to a factor. A mistaken report could have come from any rate. */
function likelihoods(rates: number[], { runs, failures }: Runs, doubt: number): number[] {
  const times = (count: number, chance: number) => (count === 0 ? 0 : count * Math.log(chance));
  const logs = rates.map((rate) =>
    failures === "some" ? Math.log1p(-((1 - rate) ** runs)) : times(failures, rate) + times(runs - failures, 1 - rate),
  );
  const best = Math.max(...logs);
  const chances = logs.map((log) => Math.exp(log - best));
  const mistaken = (Math.min(1, CAREFUL_RUNS / runs) * sum(chances)) / chances.length;
  return chances.map((chance) => (1 - doubt) * chance + doubt * mistaken);
}

function multiplied(weights: Float64Array, factors: number[]): Float64Array {
  const products = new Float64Array(weights.length);
  for (let i = 0; i < products.length; i++) products[i] = (weights[i] ?? 0) * (factors[i] ?? 0);
  return products;
}

export function weighed(posterior: Posterior, inPlay: readonly Span[], runs: Runs, doubt: number): Posterior {
  const { grid, cellOf } = posterior;
  const chances = likelihoods(grid.rates, runs, doubt);
  // Keeps the weights from sinking to 0 over thousands of runs.
  const scale = 1 / Math.max(...posterior.cells.map(sum));
  const ifGood = grid.pairs.map(({ before }) => scale * (chances[before] ?? 0));
  const ifBad = grid.pairs.map(({ after }) => scale * (chances[after] ?? 0));
  const isBad = flagsOf(inPlay, cellOf.length);
  const cells: Float64Array[] = [];
  const halves = new Int32Array(2 * posterior.cells.length).fill(-1);
  const split = new Int32Array(cellOf.length);
  for (let i = 0; i < split.length; i++) {
    const cell = cellOf[i] ?? 0;
    const half = 2 * cell + (isBad[i] ?? 0);
    if (halves[half] === -1) {
      halves[half] = cells.length;
      cells.push(multiplied(posterior.cells[cell] as Float64Array, isBad[i] ? ifBad : ifGood));
    }
    split[i] = halves[half] ?? 0;
  }
  return { ...posterior, cellOf: split, cells };
}

export interface Marginals {
  /** Of each suspect, and last of "no culprit". All are 0 once everything is ruled out. */
  probabilities: Float64Array;
  /** For each cell, its probability, and that of each rate if the culprit is in it. */
  cells: { mass: number; before: Float64Array; after: Float64Array }[];
}

/** Runs never rule a suspect out, so its weight stays above 0. */
const LEAST_WEIGHT = 1e-200;

export function marginalsOf({ grid, priors, cellOf, cells }: Posterior): Marginals {
  const totals = cells.map((cell) => Math.max(LEAST_WEIGHT, sum(cell)));
  const weights = priors.map((prior, i) => prior * (totals[cellOf[i] ?? 0] ?? 0));
  const whole = sum(weights) || 1;
  const probabilities = weights.map((weight) => weight / whole);
  const masses = new Float64Array(cells.length);
  cellOf.forEach((cell, i) => {
    masses[cell] = (masses[cell] ?? 0) + (probabilities[i] ?? 0);
  });
  const ratesIn = (cell: Float64Array, index: number) => {
    const [before, after] = [new Float64Array(grid.rates.length), new Float64Array(grid.rates.length)];
    grid.pairs.forEach((pair, i) => {
      const share = (cell[i] ?? 0) / (totals[index] ?? 1);
      before[pair.before] = (before[pair.before] ?? 0) + share;
      after[pair.after] = (after[pair.after] ?? 0) + share;
    });
    return { mass: masses[index] ?? 0, before, after };
  };
  return { probabilities, cells: cells.map(ratesIn) };
}

/** The mean of one value for each rate. */
export function expected(shares: Float64Array, values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < shares.length; i++) total += (shares[i] ?? 0) * (values[i] ?? 0);
  return total;
}
