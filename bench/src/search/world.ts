import type { Booster, Culprit } from "@x/booster-core";

/** A history in which one commit made a test fail at some rate. It counts what a search spends. */
export class World {
  runs = 0;
  calls = 0;
  readonly culprit: number;
  readonly rate: number;

  constructor(
    readonly commits: number,
    [least, most]: readonly [number, number],
    private readonly random: () => number,
  ) {
    this.culprit = 1 + Math.floor(random() * commits);
    this.rate = least + (most - least) * random();
  }

  /** Runs the test at a commit, and stops at the first failure. */
  test(commit: number, limit: number) {
    let [runs, failures] = [0, 0];
    for (; runs < limit && failures === 0; runs++)
      failures = Number(commit >= this.culprit && this.random() < this.rate);
    this.runs += runs;
    this.calls++;
    return { runs, failures };
  }
}

/** Plain bisection, which calls a commit good after `repeats` clean runs. */
export function bisect(world: World, repeats: number): string {
  let [good, bad] = [0, world.commits];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (world.test(middle, repeats).failures > 0) bad = middle;
    else good = middle;
  }
  return `${bad}`;
}

export async function search(booster: Booster, world: World, failureRate?: number) {
  const opening = { task: "Which commit made the test flaky?", count: world.commits, ordered: true, flaky: true };
  const { sessionId } = await booster.start({ ...opening, failureRate });
  let reply = await booster.step({ sessionId });
  let longest = 0;
  for (;;) {
    longest = Math.max(longest, JSON.stringify(reply).length);
    if (!reply.probe) return { ...(reply.culprit as Culprit), longest };
    reply = await booster.step({ sessionId, observation: world.test(Number(reply.probe.test), reply.probe.runs) });
  }
}
