import { describe, expect, it } from "vitest";
import { searchByEngine, worldOf } from "../../../bench/src/search/world.js";
import { historyOf, linearHistory, narrowingOf, Search, START } from "../src/index.js";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const searches = (count, setting, cost) =>
  Array.from({ length: count }, (_, seed) => searchByEngine(worldOf(setting, 500 + seed), cost));

/** `outcome` gives true for a failure, and undefined for a skip. */
function finish(history, outcome, options?) {
  let search = Search.over(history, options);
  const tried = [];
  for (let probe = search.next(); probe; probe = search.next()) {
    const [{ at }, failed] = [probe, outcome(probe.at)];
    tried.push(at);
    search = search.with(failed === undefined ? { skipped: at } : { at, runs: 1, failures: Number(failed) });
  }
  return { ...search.standing, tried };
}

describe("a history", () => {
  it("has in play exactly the ancestors of each commit", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { parents } = worldOf({ before: [0, 0], after: [1, 1], merges: true, commits: 30 }, seed);
      const ancestors = [];
      for (const [at, own] of parents.entries())
        ancestors.push(new Set([at, ...own.flatMap((p) => [...ancestors[p]])]));
      const spelled = (spans) =>
        spans.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, i) => from + i));
      expect(historyOf(parents).map((spans) => new Set(spelled(spans)))).toEqual(ancestors);
      expect(ancestors.at(-1).size).toBe(30);
    }
  });

  it.each([
    [() => historyOf([[1], []]), /parents before/],
    [() => Search.over(linearHistory(3), { priors: [1] }), /one prior for each/],
    [() => Search.over(linearHistory(3), { failureRate: 30 }), /at most 1/],
    [() => Search.over(linearHistory(3)).with({ at: 3, runs: 1, failures: 0 }), /0 to 2/],
    [() => Search.over(linearHistory(3)).with({ at: 1, runs: 1, failures: 2 }), /not possible/],
  ])("refuses bad input (%#)", (call, message) => expect(call).toThrow(message));
});

describe("in simulated histories, a search", () => {
  it.each([[{ before: [0, 0], after: [0.2, 0.8] }], [{ before: [0.02, 0.1], after: [0.4, 0.9], merges: true }]])(
    "is right as often as it says, at %j",
    (setting) => {
      const outcomes = searches(60, setting, 10);
      const right = mean(outcomes.map(({ isRight }) => Number(isRight)));
      expect(right).toBeGreaterThanOrEqual(0.95);
      expect(mean(outcomes.flatMap(({ probability }) => probability ?? [])) - right).toBeLessThan(0.05);
    },
  );

  it("finds every steady failure among 64 in 15 runs", () => {
    const world = worldOf({ before: [0, 0], after: [1, 1] }, 1);
    for (let culprit = 0; culprit < 64; culprit++) {
      const { isRight, runs } = searchByEngine({ ...world, culprit, fails: (at) => at >= culprit }, 0);
      expect([isRight, runs <= 15]).toEqual([true, true]);
    }
  });

  it("seldom blames a range of one for a test that was flaky before", () => {
    const outcomes = searches(30, { before: [0.5, 0.5], after: [0.5, 0.5], commits: 1 }, 1);
    expect(outcomes.filter(({ verdict }) => verdict === "found").length).toBeLessThan(3);
  });

  it("changes commit less when that is dear", () => {
    const checkouts = (cost) =>
      mean(searches(8, { before: [0, 0], after: [0.3, 0.3] }, cost).map((one) => one.checkouts));
    expect(checkouts(30)).toBeLessThan(checkouts(1) * 0.7);
  });

  it.each([
    [0, "no-failure", 250],
    [0.3, "no-change", 600],
    [1, "no-change", 15],
  ])("at a rate of %d everywhere, ends with %s", (rate, verdict, most) => {
    const [outcome] = searches(1, { before: [rate, rate], after: [rate, rate] }, 1);
    expect([outcome.verdict, outcome.runs <= most]).toEqual([verdict, true]);
  });
});

describe("a search", () => {
  it("names a merge that only its parents together break", () => {
    const { verdict, remaining } = finish(historyOf([[], [0], [0], [1, 2], [3]]), (at) => at >= 3);
    expect([verdict, remaining[0]]).toEqual(["found", 3]);
  });

  it("tests the start before it blames a range of one", () => {
    expect(finish(linearHistory(1), (at) => at === 0)).toMatchObject({
      verdict: "found",
      tried: expect.arrayContaining([START]),
    });
  });

  it("goes round a long stretch that cannot be tested", () => {
    const { remaining, tried } = finish(linearHistory(200), (at) => (at > 50 && at < 150 ? undefined : at >= 20));
    expect([remaining[0], tried.length < 25]).toEqual([20, true]);
  });

  it.each([
    ["in the middle", (at) => at === 4 || at === 5, 5, [4, 5, 6]],
    ["at the start", (at) => at <= 0, 1, [0, 1]],
    ["at the end", (at) => at === 9, 9, [9]],
  ])("lists what skips hide %s", (_, isSkipped, culprit, hidden) => {
    const { verdict, remaining } = finish(linearHistory(10), (at) => (isSkipped(at) ? undefined : at >= culprit));
    expect([verdict, remaining.slice(0, hidden.length).sort()]).toEqual(["skipped", hidden]);
  });

  it("is undecided once its runs are spent", () => {
    let runs = 0;
    expect(finish(linearHistory(64), () => ++runs % 5 === 0, { maxRuns: 20 }).verdict).toBe("undecided");
    expect(runs).toBe(20);
  });

  it("stays finite after a million runs, and is drawn in at most 100 columns", () => {
    const { standing } = Search.over(linearHistory(1000))
      .with({ at: 499, runs: 1e6, failures: 0 })
      .with({ at: 500, runs: 1e6, failures: 3e5 });
    const names = Array.from({ length: 1000 }, (_, i) => `${i}`);
    const { columns, rows } = narrowingOf(names, true, [{ standing }]);
    expect([columns.length, rows[0].leader.name, rows[0].range]).toEqual([100, "500", ["500", "500"]]);
  });
});
