import { type Tally, tallyOf } from "../checks.js";
import { isInPlay, START } from "../history.js";
import { type Narrowing, narrowingOf } from "../narrowing.js";
import { Search } from "../search.js";
import type { Verdict } from "../standing.js";
import type { Run } from "./journal.js";
import { type PlacedRun, type RangeSearch, withRun } from "./range.js";
import type { Commit } from "./repository.js";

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
  /** Why a part of the range was left out. */
  note?: string;
  /** How the probabilities moved. */
  narrowing(): Narrowing;
}

/** One row for each stay at a commit. */
function replayed({ history, range: { commits }, runs }: RangeSearch): Narrowing {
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

/** `paid` has every run, also those of commits that were dropped from the range. */
export function resultOf(searched: RangeSearch, paid: Run[]): BisectResult {
  const { history, runs, range, search } = searched;
  const { commits, note } = range;
  const { probabilities, remaining } = search.standing;
  // Nothing is left of a range whose bad end fails no more often than its start.
  const isEmptied = searched.check().narrower?.commits.length === 0;
  const verdict = isEmptied ? "no-change" : (search.standing.verdict ?? "skipped");
  const [leader = 0] = remaining;
  const found = verdict === "found" ? commits[leader] : undefined;
  const isAfter = ({ at }: PlacedRun) => (found ? isInPlay(history, at, leader) : at !== START);
  const shown = runs.filter(({ result }) => result === (verdict === "skipped" ? "skip" : "fail"));
  const output = (shown.findLast(({ at }) => at === leader) ?? shown.findLast(isAfter) ?? shown.at(-1))?.output;
  // Rounded down, since nothing is certain.
  const probability = Math.min(0.999, Math.floor(1000 * (probabilities[leader] ?? 0)) / 1000);
  return {
    verdict,
    ...(found && { culprit: { ...found, probability } }),
    runs: tallyOf(paid).runs,
    checkouts: paid.filter(({ isFirst }) => isFirst).length,
    before: tallyOf(runs.filter((run) => !isAfter(run))),
    after: tallyOf(runs.filter(isAfter)),
    ...(["skipped", "undecided"].includes(verdict) && { remaining: remaining.flatMap((at) => commits[at] ?? []) }),
    ...(output && { output }),
    ...(note && { note }),
    narrowing: () => replayed(searched),
  };
}
