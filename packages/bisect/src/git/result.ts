import { START } from "../history.js";
import { type Narrowing, narrowingOf } from "../narrowing.js";
import { Search } from "../search.js";
import type { Standing, Verdict } from "../standing.js";
import type { Run } from "./journal.js";
import type { Commit, Repository } from "./repository.js";

export interface Tally {
  runs: number;
  failures: number;
}

export interface BisectResult {
  verdict: Verdict;
  culprit?: Commit & { probability: number };
  /** Those of an interrupted search are included. */
  runs: number;
  checkouts: number;
  /** Without the culprit and with it. If there is none: at the start of the range, and within it. */
  before: Tally;
  after: Tally;
  /** When the verdict is `skipped` or `undecided`: the commits that may be the culprit, likeliest first. */
  remaining?: Commit[];
  /** The end of a failing run's output, or why a commit was skipped. */
  output?: string;
  /** How the probabilities moved. */
  narrowing(): Narrowing;
}

/** A run, with its commit's place in the range. */
export type PlacedRun = Run & { at: number };

export const withRun = (search: Search, { at, result }: PlacedRun): Search =>
  search.with(result === "skip" ? { skipped: at } : { at, runs: 1, failures: Number(result === "fail") });

export const tallyOf = (runs: Run[]): Tally => ({
  runs: runs.filter(({ result }) => result !== "skip").length,
  failures: runs.filter(({ result }) => result === "fail").length,
});

/** One row for each stay at a commit. */
function replayed({ history, commits }: Repository, runs: PlacedRun[]): Narrowing {
  const names = commits.map(({ commit }) => commit.slice(0, 7));
  let search = Search.over(history);
  const points: Parameters<typeof narrowingOf>[2] = [{ standing: search.standing }];
  let arrival = 0;
  for (const [index, run] of runs.entries()) {
    search = withRun(search, run);
    if (runs[index + 1]?.at === run.at) continue;
    const trial = { test: names[run.at] ?? "The start", ...tallyOf(runs.slice(arrival, index + 1)) };
    const event = trial.runs > 0 ? { trial } : { observation: `${trial.test}: skipped` };
    points.push({ ...event, standing: search.standing });
    arrival = index + 1;
  }
  return narrowingOf(names, true, points);
}

export function resultOf(repository: Repository, standing: Standing, runs: PlacedRun[]): BisectResult {
  const { commits, history } = repository;
  const { verdict = "skipped", probabilities, remaining } = standing;
  const [leader = 0] = remaining;
  const found = verdict === "found" ? commits[leader] : undefined;
  const isAfter = ({ at }: PlacedRun) =>
    found ? history[at]?.some(([from, to]) => from <= leader && leader <= to) : at !== START;
  const shown = runs.filter(({ result }) => result === (verdict === "skipped" ? "skip" : "fail"));
  const output = (shown.findLast(({ at }) => at === leader) ?? shown.findLast(isAfter) ?? shown.at(-1))?.output;
  // Rounded down, since nothing is certain.
  const probability = Math.min(0.999, Math.floor(1000 * (probabilities[leader] ?? 0)) / 1000);
  return {
    verdict,
    ...(found && { culprit: { ...found, probability } }),
    runs: tallyOf(runs).runs,
    checkouts: runs.filter(({ isFirst }) => isFirst).length,
    before: tallyOf(runs.filter((run) => !isAfter(run))),
    after: tallyOf(runs.filter(isAfter)),
    ...(["skipped", "undecided"].includes(verdict) && { remaining: remaining.flatMap((at) => commits[at] ?? []) }),
    ...(output && { output }),
    narrowing: () => replayed(repository, runs),
  };
}
