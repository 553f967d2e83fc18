import { createBooster } from "@x/booster-core";
import { type Benchmark, elapsedMs, ms, percent, printTable, seededRandom } from "../benchmark.js";
import { bisect, search, World } from "../search/world.js";

/** The engine's constants were chosen on seed 1, so no figure comes from it. */
const SEED = 77_113;
const RATES = [0.1, 0.8] as const;
const BINS = [0.95, 0.97, 0.99, 1.01];

type Method = (world: World) => Promise<{ name: string; probability?: number }>;

const mean = (values: number[]) => values.reduce((total, value) => total + value, 0) / values.length;

/** Every method meets the same culprits and rates. */
async function trials(count: number, method: Method, rates: readonly [number, number] = RATES) {
  const seeds = seededRandom(SEED);
  const results = [];
  for (let trial = 0; trial < count; trial++) {
    // Scrambled, or each world's numbers would be those of the one before, shifted by one.
    const world = new World(64, rates, seededRandom(Math.imul(seeds() * 2 ** 32, 0x9e3779b1) >>> 3));
    const { name, probability = Number.NaN } = await method(world);
    results.push({ isRight: name === `${world.culprit}`, probability, runs: world.runs, calls: world.calls });
  }
  return results;
}

type Results = Awaited<ReturnType<typeof trials>>;

const right = (results: Results) => percent(results.filter(({ isRight }) => isRight).length, results.length);
const row = (name: string, results: Results) => ({
  Method: name,
  Searches: results.length,
  Right: right(results),
  "Mean runs": mean(results.map(({ runs }) => runs)).toFixed(1),
  "Mean probes": mean(results.map(({ calls }) => calls)).toFixed(1),
});

export const run: Benchmark = async ({ size = 2_000 }) => {
  const booster = createBooster();
  const inferring: Method = (world) => search(booster, world);
  const few = Math.ceil(size / 4);
  const inferred = await trials(size, inferring);
  const rows = [
    row("Booster, rate inferred", inferred),
    row("Booster, rate given", await trials(few, (world) => search(booster, world, world.rate))),
  ];
  for (const repeats of [1, 10, 20]) {
    rows.push(
      row(
        `Bisection, up to ${repeats} a commit`,
        await trials(size, async (world) => ({ name: bisect(world, repeats) })),
      ),
    );
  }
  rows.push(row("Booster, inferred, rate 10–20%", await trials(few, inferring, [0.1, 0.2])));
  rows.push(row("Booster, inferred, rate 2–10%", await trials(few, inferring, [0.02, 0.1])));
  printTable("64 commits, failing at an unknown rate from 10% to 80%", rows);

  printTable(
    "Calibration, rate inferred",
    BINS.slice(1).map((to, i) => {
      const from = BINS[i] ?? 0;
      const bin = inferred.filter(({ probability }) => probability >= from && probability < to);
      const stated = percent(mean(bin.map(({ probability }) => probability)), 1);
      return { "Stated from": percent(from, 1), Searches: bin.length, "Mean stated": stated, Right: right(bin) };
    }),
  );

  const scales = [];
  for (const commits of [100, 1_000, 10_000]) {
    const world = new World(commits, [0.3, 0.3], seededRandom(SEED));
    let longest = 0;
    const time = await elapsedMs(async () => ({ longest } = await search(booster, world)));
    scales.push({
      Commits: commits,
      Probes: world.calls,
      "Time a step": ms(time / (world.calls + 1)),
      "Longest reply": longest,
    });
  }
  printTable("One search at a rate of 30%", scales);
};
