// The search of a range. Where its runs show a second, unrelated failure, that part of the range is dropped.

import { checkOf, MOST_CHECKS, oddsOfGood, type Trial, tallyOf } from "../checks.js";
import { type History, historyOf, isInPlay, START } from "../history.js";
import { MAX_RUNS, Search } from "../search.js";
import type { Run } from "./journal.js";
import type { Commit } from "./repository.js";

/** The odds at which the commit that a branch forked from is taken to be good, or bad. */
const FORK_ODDS = 100;

export interface Range {
  start: string;
  /** Parents come first. */
  commits: Commit[];
  parents: ReadonlyMap<string, string[]>;
  /** Why it is less than the range that was asked for. */
  note?: string;
}

/** A run, with its commit's place in the range. */
export type PlacedRun = Run & Trial;

export const withRun = (search: Search, { at, result }: Trial): Search =>
  search.with(result === "skip" ? { skipped: at } : { at, runs: 1, failures: Number(result === "fail") });

export class RangeSearch {
  readonly history: History;
  readonly places: ReadonlyMap<string, number>;
  readonly runs: PlacedRun[] = [];
  search: Search;
  /** The runs of commits outside the range. */
  readonly #outside: Run[] = [];

  constructor(
    readonly range: Range,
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
    const at = this.places.get(run.commit);
    if (at === undefined) {
      this.#outside.push(run);
      return;
    }
    this.runs.push({ ...run, at });
    this.search = withRun(this.search, { ...run, at });
  }

  hashOf(at: number): string {
    return this.range.commits[at]?.commit ?? this.range.start;
  }

  /** A commit to `run` ahead of any probe, or a `narrower` range to search in place of this one. */
  check(): { run?: string; narrower?: Range } {
    const { range, history, search, runs } = this;
    const { run, fixed } = checkOf(history, search.standing, runs);
    if (run !== undefined) return { run: this.hashOf(run) };
    if (fixed === undefined) return search.standing.verdict === "found" ? this.#checkFork() : {};
    const [start, commits] = [this.hashOf(fixed), range.commits.filter((_, at) => !isInPlay(history, fixed, at))];
    const note = `An earlier failure is gone at ${start.slice(0, 12)}, so only later commits were searched.`;
    return { narrower: { ...range, start, commits, note } };
  }

  /** A branch that forked before the start may fail for a reason that the start has since fixed. */
  #checkFork(): { run?: string; narrower?: Range } {
    const { range, history, places, runs } = this;
    const [culprit = 0] = this.search.standing.remaining;
    const parents = range.parents.get(this.hashOf(culprit)) ?? [];
    if (parents.some((hash) => places.has(hash))) return {};
    // A commit with no parent opens an unrelated history, where the test means nothing.
    const [fork] = parents;
    const own = this.#outside.filter(({ commit }) => commit === fork);
    const odds = fork ? oddsOfGood(history, culprit, runs, tallyOf(own)) : 0;
    if (own.at(-1)?.result === "skip") return {};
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
