// A search assumes that the bad end fails, and every commit from the culprit on. These checks test that.

import { type History, isInPlay } from "./history.js";
import type { Standing } from "./search.js";

export type Tally = ReturnType<typeof tallyOf>;
/** A run of a commit, or of `START`. */
export type Trial = { at: number; result: "pass" | "fail" | "skip" };

export const tallyOf = (trials: readonly Pick<Trial, "result">[]) => ({
  runs: trials.filter(({ result }) => result !== "skip").length,
  failures: trials.filter(({ result }) => result === "fail").length,
});

/** How much likelier a commit's runs must be if it is good than if it is bad. */
const ODDS = { suspicious: 5, decisive: 1000 };
export const MOST_CHECKS = 200;
/** A search opens at the bad end and waits for so many. They show the rate, which saves more runs than they cost. */
const FIRST_FAILURES = 3;
/** With a steady failure, no longer share of the range is left untested after the culprit. */
const LONGEST_GAP = 1 / 4;
/** Checks of a steady failure begin before the verdict, since their runs also confirm it. */
const NEARLY_SURE = { probability: 0.8, rate: 0.9 };

/** The log of the chance of `own`, at a rate of which only the runs of `others` are known. */
function logChance(own: Tally, others: Tally): number {
  let log = 0;
  for (let i = 0; i < own.runs; i++) {
    const alike = i < own.failures ? others.failures + i : others.runs - others.failures + i - own.failures;
    log += Math.log((alike + 0.5) / (others.runs + i + 1));
  }
  return log;
}

/** How much likelier a commit's own runs are if it is as those without the culprit than as the others with it. */
export function oddsOfGood(history: History, culprit: number, others: readonly Trial[], own: Tally): number {
  const side = (isBad: boolean) => tallyOf(others.filter(({ at }) => isInPlay(history, at, culprit) === isBad));
  return Math.exp(logChance(own, side(false)) - logChance(own, side(true)));
}

/** Gives a commit to `run` ahead of any probe, or one after the culprit at which the failure was `fixed`, or neither. */
export function checkOf(history: History, standing: Standing, trials: readonly Trial[]) {
  const { verdict, probabilities, rates } = standing;
  const [last, culprit] = [history.length - 1, standing.remaining[0] ?? 0];
  const skipped = new Set(trials.filter(({ result }) => result === "skip").map(({ at }) => at));
  if (!verdict && !skipped.has(last) && tallyOf(trials).failures < FIRST_FAILURES) return { run: last };
  const isNearlySure = (probabilities[culprit] ?? 0) > NEARLY_SURE.probability && rates.after > NEARLY_SURE.rate;
  if (verdict ? verdict !== "found" : !isNearlySure) return {};

  const later = [...history.keys()].filter((at) => isInPlay(history, at, culprit));
  const tried = later.filter((at) => at === culprit || at === last || trials.some((trial) => trial.at === at));
  for (const at of tried.filter((one) => one !== culprit && !skipped.has(one)).reverse()) {
    const own = tallyOf(trials.filter((trial) => trial.at === at));
    const others = trials.filter((trial) => trial.at !== at);
    const odds = oddsOfGood(history, culprit, others, own);
    if (odds > ODDS.decisive) return { fixed: at };
    const isInDoubt = odds > ODDS.suspicious || (at === last && own.failures === 0);
    if (isInDoubt && own.runs < MOST_CHECKS) return { run: at };
  }
  // One run says little of a flaky failure. A flaky end alone is no such sign: it may have another cause.
  if (trials.some(({ at, result }) => result === "pass" && at !== last && tried.includes(at))) return {};
  const marks = tried.map((at) => later.indexOf(at));
  for (const [index, to] of marks.entries()) {
    const from = marks[index - 1] ?? to;
    if (to - from - 1 > LONGEST_GAP * history.length) return { run: later[(from + to) >> 1] };
  }
  return {};
}
