// The search of a range. Where its runs show a second, unrelated failure, that part of the range is dropped.

import { checkOf, MOST_CHECKS, oddsOfGood, type Trial, tallyOf } from "../checks.js";
import { type History, historyOf, isInPlay, START } from "../history.js";
import { narrowingOf, type Point } from "../narrowing.js";
import type { Costs } from "../plan.js";
import { MAX_RUNS, Search, type Verdict } from "../search.js";
import type { Run } from "./journal.js";
import type { Commit, Range } from "./repository.js";

/** The odds at which the commit that a branch forked from is taken to be good, or bad. */
const FORK_ODDS = 100;
/** A search gives up after this many skipped commits, and sooner if none has run. */
const MOST_SKIPS = { inAll: 100, beforeAnyRun: 12 };

const withTrial = (search: Search, { at, result }: Trial): Search =>
  search.with(result === "skip" ? { skipped: at } : { at, runs: 1, failures: Number(result === "fail") });

export class RangeSearch {
  readonly places: ReadonlyMap<string, number>;
  private readonly history: History;
  /** The runs of commits in the range. */
  private readonly trials: (Run & Trial)[] = [];
  private readonly runs: Run[] = [];
  private search: Search;

  constructor(
    private readonly range: Range,
    earlier: readonly Run[],
  ) {
    const indexes = new Map(range.commits.map(({ commit }, at) => [commit, at]));
    const parentsOf = ({ commit }: Commit) => range.parents.get(commit)?.flatMap((hash) => indexes.get(hash) ?? []);
    this.history = historyOf(range.commits.map((commit) => parentsOf(commit) ?? []));
    this.places = new Map([[range.start, START], ...indexes]);
    // An undecided search gets as many runs again.
    const made = tallyOf(earlier.filter(({ commit }) => this.places.has(commit))).runs;
    this.search = Search.over(this.history, { maxRuns: MAX_RUNS * (1 + Math.floor(made / MAX_RUNS)) });
    for (const run of earlier) this.add(run);
  }

  add(run: Run): void {
    this.runs.push(run);
    const at = this.places.get(run.commit);
    if (at === undefined) return;
    this.trials.push({ ...run, at });
    this.search = withTrial(this.search, { ...run, at });
  }

  /** The search to go on with. */
  narrowed(): RangeSearch {
    const { narrower } = this.check();
    return narrower?.commits.length ? new RangeSearch(narrower, this.runs).narrowed() : this;
  }

  /** The commit to run next, or nothing once the search is over. */
  next(underWay: string[], costs: Costs): string | undefined {
    const { run, narrower } = this.check();
    if (narrower || run) return run;
    const made = tallyOf(this.runs).runs;
    const hasGivenUp = this.runs.length - made >= (made > 0 ? MOST_SKIPS.inAll : MOST_SKIPS.beforeAnyRun);
    if (hasGivenUp || this.search.standing.verdict) return undefined;
    // Runs that are under way are taken to pass, so that the jobs do not all ask the same question.
    const places = underWay.flatMap((commit) => this.places.get(commit) ?? []);
    const ahead = places.reduce((search, at) => withTrial(search, { at, result: "pass" }), this.search);
    const probe = ahead.next(costs) ?? this.search.next(costs);
    return probe && this.hashOf(probe.at);
  }

  progress() {
    const { remaining, probabilities } = this.search.standing;
    const [at = 0] = remaining;
    const leader = { ...(this.range.commits[at] as Commit), probability: probabilities[at] ?? 0 };
    return { remaining: remaining.length, leader, ...tallyOf(this.runs) };
  }

  result() {
    const { trials, runs, range } = this;
    const { probabilities, remaining, verdict: reached = "skipped" } = this.search.standing;
    // Nothing is left of a range whose bad end fails no more often than its start.
    const verdict: Verdict = this.check().narrower?.commits.length === 0 ? "no-change" : reached;
    const [leader = 0] = remaining;
    const found = verdict === "found" ? range.commits[leader] : undefined;
    const isAfter = ({ at }: Trial) => (found ? isInPlay(this.history, at, leader) : at !== START);
    const shown = trials.filter(({ result }) => result === (verdict === "skipped" ? "skip" : "fail"));
    const output = (shown.findLast(({ at }) => at === leader) ?? shown.findLast(isAfter) ?? shown.at(-1))?.output;
    // Rounded down, since nothing is certain.
    const probability = Math.min(0.999, Math.floor(1000 * (probabilities[leader] ?? 0)) / 1000);
    const isOpen = verdict === "skipped" || verdict === "undecided";
    return {
      verdict,
      ...(found && { culprit: { ...found, probability } }),
      /** Those of an interrupted search are included, and those of commits that were dropped from the range. */
      runs: tallyOf(runs).runs,
      checkouts: runs.filter(({ isFirst }) => isFirst).length,
      /** Without the culprit and with it. If there is none: at the start of the range, and within it. */
      before: tallyOf(trials.filter((trial) => !isAfter(trial))),
      after: tallyOf(trials.filter(isAfter)),
      // The commits that may be the culprit, likeliest first.
      ...(isOpen && { remaining: remaining.flatMap((at) => range.commits[at] ?? []) }),
      // The end of a failing run's output, or why a commit was skipped.
      ...(output && { output }),
      ...(range.note && { note: range.note }),
      narrowing: () => this.replayed(),
    };
  }

  /** How the probabilities moved, with one row for each stay at a commit. */
  private replayed() {
    const names = this.range.commits.map(({ commit }) => commit.slice(0, 7));
    let search = Search.over(this.history);
    const points: Point[] = [{ standing: search.standing }];
    let arrival = 0;
    for (const [index, run] of this.trials.entries()) {
      search = withTrial(search, run);
      if (this.trials[index + 1]?.at === run.at) continue;
      const trial = { test: names[run.at] ?? "The start", ...tallyOf(this.trials.slice(arrival, index + 1)) };
      const event = trial.runs > 0 ? { trial } : { observation: `${trial.test}: skipped` };
      points.push({ ...event, standing: search.standing });
      arrival = index + 1;
    }
    return narrowingOf(names, true, points);
  }

  private hashOf(at: number): string {
    return this.range.commits[at]?.commit ?? this.range.start;
  }

  /** A commit to `run` ahead of any probe, or a `narrower` range to search in place of this one. */
  private check(): { run?: string; narrower?: Range } {
    const { range, history, search, trials } = this;
    const { run, fixed } = checkOf(history, search.standing, trials);
    if (run !== undefined) return { run: this.hashOf(run) };
    if (fixed === undefined) return search.standing.verdict === "found" ? this.checkFork() : {};
    const [start, commits] = [this.hashOf(fixed), range.commits.filter((_, at) => !isInPlay(history, fixed, at))];
    const note = `An earlier failure is gone at ${start.slice(0, 12)}, so only later commits were searched.`;
    return { narrower: { ...range, start, commits, note } };
  }

  /** A branch that forked before the start may fail for a reason that the start has since fixed. */
  private checkFork() {
    const { range, history, places, trials } = this;
    const [culprit = 0] = this.search.standing.remaining;
    const parents = range.parents.get(this.hashOf(culprit)) ?? [];
    // A commit with no parent opens an unrelated history, where the test means nothing.
    const [fork] = parents;
    const own = this.runs.filter(({ commit }) => commit === fork);
    if (parents.some((hash) => places.has(hash)) || own.at(-1)?.result === "skip") return {};
    const odds = fork ? oddsOfGood(history, culprit, trials, tallyOf(own)) : 0;
    if (odds < FORK_ODDS && odds > 1 / FORK_ODDS && own.length < MOST_CHECKS) return { run: fork };
    if (odds > 1) return {};
    const kept = new Set([range.start]);
    for (const { commit } of range.commits) {
      if (range.parents.get(commit)?.some((hash) => kept.has(hash))) kept.add(commit);
    }
    const note = "A branch that forked before the good commit fails from its start, so only its merge was searched.";
    return { narrower: { ...range, commits: range.commits.filter(({ commit }) => kept.has(commit)), note } };
  }
}
