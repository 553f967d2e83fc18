import { historyOf, Search } from "@x/bisect";
import { createBooster } from "@x/booster-core";
import { type Benchmark, ms, percent, printTable, quantile } from "../benchmark.js";
import { NO_PEER, peerProgram, searchByPeer } from "../search/peer.js";
import { type Outcome, type Setting, searchByEngine, searchByTools, type World, worldOf } from "../search/world.js";

/** The engine's constants were chosen on the seeds from 1,000,000, so no figure comes from those. */
const SEED = 52_907_000;
const BUILD_COST = 10;

const NEVER_BEFORE: Setting = { before: [0, 0], after: [0.1, 0.8] };
const STEADY: Setting = { before: [0, 0], after: [1, 1] };
const FLAKY: [string, Setting][] = [
  ["0, 10–80%", NEVER_BEFORE],
  ["2%, 20–80%", { before: [0.02, 0.02], after: [0.2, 0.8] }],
  ["10%, 40–90%", { before: [0.1, 0.1], after: [0.4, 0.9] }],
];

const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;

function row(rates: string, method: string, outcomes: Outcome[], checkoutCost = BUILD_COST) {
  const stated = outcomes.flatMap(({ probability }) => probability ?? []);
  const [runs, checkouts] = [mean(outcomes.map((one) => one.runs)), mean(outcomes.map((one) => one.checkouts))];
  return {
    "Rates before, after": rates,
    Method: method,
    Right: percent(outcomes.filter(({ isRight }) => isRight).length, outcomes.length),
    Stated: percent(mean(stated), 1),
    Unnamed: outcomes.length - stated.length,
    Runs: runs.toFixed(1),
    Checkouts: checkouts.toFixed(1),
    Cost: Math.round(runs + checkoutCost * checkouts),
  };
}

/** The median time to take in a run and plan the next. */
function stepTime(world: World): number {
  let search = Search.over(historyOf(world.parents));
  const times: number[] = [];
  for (let probe = search.next(); probe && times.length < 60; ) {
    const began = performance.now();
    search = search.with({ at: probe.at, runs: 1, failures: Number(world.fails(probe.at)) });
    probe = search.next();
    times.push(performance.now() - began);
  }
  return quantile(times, 0.5);
}

export const run: Benchmark = async ({ size = 200 }) => {
  const python = peerProgram("python");
  let settings = 0;
  /** Both tools meet the same histories, and each table row has its own. */
  function compared(name: string, setting: Setting, cost: number) {
    const first = SEED + size * settings++;
    const worlds = Array.from({ length: size }, (_, i) => worldOf(setting, first + i));
    const ours = worlds.map((world) => searchByEngine(world, cost));
    const theirs = python ? [row(name, "git-bayesect", searchByPeer(python, worlds), cost)] : [];
    return [row(name, "bisect", ours, cost), ...theirs];
  }
  const few = (setting: Setting) => Array.from({ length: size / 4 }, (_, i) => worldOf(setting, SEED - 1 - i));

  printTable(`64 commits, ${size} histories a row. A build costs ${BUILD_COST} runs`, [
    ...FLAKY.flatMap(([name, setting]) => compared(name, setting, BUILD_COST)),
    ...FLAKY.flatMap(([name, setting]) => compared(`${name}, merges`, { ...setting, merges: true }, BUILD_COST)),
    ...compared("0, 100%", STEADY, BUILD_COST),
  ]);
  printTable("Builds are free", [...compared("0, 10–80%", NEVER_BEFORE, 0), ...compared("0, 100%", STEADY, 0)]);

  const booster = createBooster();
  const byTools = async (setting: Setting, failureRate?: number) => {
    const outcomes = [];
    for (const world of few(setting)) outcomes.push(await searchByTools(booster, world, failureRate));
    return outcomes;
  };
  const rare = few({ before: [0, 0], after: [0.03, 0.1] }).map((world) => searchByEngine(world, BUILD_COST));
  const others = [row("0, 3–10%", "bisect", rare)];
  for (const [name, setting] of FLAKY) others.push(row(name, "start and step", await byTools(setting)));
  others.push(row("0, 15%", "start, told 50%", await byTools({ before: [0, 0], after: [0.15, 0.15] }, 0.5)));
  printTable(`${Math.floor(size / 4)} histories a row`, others);

  const began = performance.now();
  const { checkouts } = await searchByTools(booster, worldOf({ ...NEVER_BEFORE, commits: 10_000 }, SEED));
  console.log(`\nThe step tool, at 10,000 commits: ${ms((performance.now() - began) / (checkouts + 1))} a call`);
  printTable(
    "Its own time for a step",
    [1_000, 10_000, 100_000].map((commits) => ({
      Commits: commits,
      Linear: ms(stepTime(worldOf({ ...NEVER_BEFORE, commits }, SEED))),
      "With merges": ms(stepTime(worldOf({ ...NEVER_BEFORE, commits, merges: true }, SEED))),
    })),
  );
  if (!python) console.log(NO_PEER);
};
