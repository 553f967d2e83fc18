import { checkOf, historyOf, plannedChange, Search, START, type Trial } from "@x/bisect";
import type { Booster } from "@x/booster-core";

type Range = readonly [least: number, most: number];

export interface Setting {
  before: Range;
  after: Range;
  merges?: boolean;
  commits?: number;
}

/** Neighbouring seeds give unrelated numbers, which a linear generator's would not. */
function scrambled(seed: number): () => number {
  let state = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Each commit's parents, by date. Up to four branches are open at once, fork from each other and merge into any. */
function randomMerges(count: number, random: () => number): number[][] {
  const tips = [START];
  const anyTip = () => Math.floor(random() * tips.length);
  return Array.from({ length: count }, (_, commit) => {
    const left = count - commit;
    const mustMerge = tips.length > left;
    if (tips.length < Math.min(4, left) && commit > 0 && random() < 0.2) tips.push(tips[anyTip()] ?? START);
    const isMerge = tips.length > 1 && (mustMerge || random() < 0.15);
    const merged = isMerge ? tips.splice(1 + Math.floor(random() * (tips.length - 1)), 1) : [];
    const branch = anyTip();
    const parents = [tips[branch] ?? START, ...merged];
    tips[branch] = commit;
    return [...new Set(parents)].filter((parent) => parent !== START);
  });
}

/** A history in which one commit changed how often a test fails. Both rates are drawn evenly from their ranges. */
export function worldOf({ before, after, merges, commits = 64 }: Setting, seed: number) {
  const random = scrambled(seed);
  const draw = ([least, most]: Range) => least + (most - least) * random();
  const [culprit, good, bad] = [Math.floor(random() * commits), draw(before), draw(after)];
  const parents = merges
    ? randomMerges(commits, random)
    : Array.from({ length: commits }, (_, commit) => (commit > 0 ? [commit - 1] : []));
  const isBad: boolean[] = [];
  for (const [commit, own] of parents.entries()) isBad.push(commit === culprit || own.some((parent) => isBad[parent]));
  const rateAt = (commit: number) => (isBad[commit] ? bad : good);
  return { parents, culprit, rateAt, fails: (commit: number) => random() < rateAt(commit) };
}

export type World = ReturnType<typeof worldOf>;

export interface Outcome {
  isRight: boolean;
  /** Absent when no commit was named. */
  probability?: number;
  verdict?: string;
  runs: number;
  checkouts: number;
}

/** As the command searches: one run at a time, planning for a checkout of so many runs, and at least one. */
export function searchByEngine(world: World, checkoutCost: number): Outcome {
  const history = historyOf(world.parents);
  let search = Search.over(history);
  let [checkouts, current] = [0, Number.NaN];
  const trials: Trial[] = [];
  const costs = (at: number) => ({ change: at === current ? 0 : plannedChange(checkoutCost, 1), run: 1 });
  for (;;) {
    const { run, fixed } = checkOf(history, search.standing, trials);
    // No failure is ever fixed here, so the command would go on in the wrong part of the range.
    if (fixed !== undefined) return { isRight: false, runs: trials.length, checkouts };
    const at = run ?? search.next(costs)?.at;
    if (at === undefined) break;
    checkouts += Number(at !== current);
    current = at;
    const failures = Number(world.fails(at));
    trials.push({ at, result: failures ? "fail" : "pass" });
    search = search.with({ at, runs: 1, failures });
  }
  const { verdict, probabilities, remaining } = search.standing;
  const [named, runs] = [verdict === "found" ? remaining[0] : undefined, trials.length];
  return { isRight: named === world.culprit, probability: probabilities[named ?? -1], verdict, runs, checkouts };
}

/** As an agent searches, through `start` and `step`. Each probe counts as a checkout. */
export async function searchByTools(booster: Booster, world: World, failureRate?: number): Promise<Outcome> {
  const opening = { task: "Which commit?", count: world.parents.length, ordered: true, flaky: true, failureRate };
  const { sessionId } = await booster.start(opening);
  let reply = await booster.step({ sessionId });
  let [total, checkouts] = [0, 0];
  for (; reply.probe; checkouts++) {
    let [runs, failures] = [0, 0];
    for (; runs < reply.probe.runs && !failures; runs++) failures = Number(world.fails(Number(reply.probe.test) - 1));
    total += runs;
    reply = await booster.step({ sessionId, observation: { runs, failures } });
  }
  const isRight = reply.culprit?.name === `${world.culprit + 1}`;
  return { isRight, probability: reply.culprit?.probability, runs: total, checkouts };
}
