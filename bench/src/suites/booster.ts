import { setTimeout } from "node:timers/promises";
import { type Booster, createBooster, type Sampler } from "@x/booster-core";
import { type Benchmark, medianMs, ms, printTable } from "../benchmark.js";

const TASK = "Latency rose after the deploy. Suspects: the ORM, the cache TTL or the pool size";
const LATENCY_MS = 100;
const RUNS = 9;

/** Five new steps for every call, each field about `length` characters long. */
function scriptedModel(length = 60): Sampler {
  let calls = 0;
  return async () => {
    const call = calls++;
    const field = (n: number) => `Measure stage_${call}_${n} `.padEnd(length, "of the request under load ");
    const steps = [1, 2, 3, 4, 5].map((n) => ({ text: field(n), rationale: field(n), how_to_verify: field(n) }));
    return { text: JSON.stringify(steps) };
  };
}

/** The longest chain of calls that each began after the one before had ended. */
async function roundTrips(beamWidth: number, beamDepth: number) {
  const model = scriptedModel();
  let trips = 0;
  const sampler: Sampler = async (request) => {
    const trip = trips + 1;
    await setTimeout(LATENCY_MS);
    trips = Math.max(trips, trip);
    return model(request);
  };
  const config = { beamWidth, beamDepth, llmMaxCalls: 200 };
  const { diagnostics } = await createBooster({ sampler }).solve({ task: TASK, config });
  return {
    Beam: beamWidth === 1 ? "off" : `${beamWidth}×${beamDepth}`,
    "Model calls": diagnostics.totalCalls,
    "Round trips": trips,
  };
}

async function replySizes(name: string, booster: Booster) {
  const solved = await booster.solve({ task: TASK });
  const size = (reply: unknown) => JSON.stringify(reply).length.toLocaleString("en-US");
  return {
    Model: name,
    solve: size(solved),
    summarize: size(await booster.summarize(solved)),
    "get-state": size(await booster.getState(solved)),
    "first step": size(await booster.step(await booster.start({ task: TASK }))),
  };
}

async function findCulprit(suspects: number): Promise<void> {
  const booster = createBooster();
  const hypotheses = Array.from({ length: suspects }, (_, n) => ({ name: `module_${n}` }));
  const { sessionId } = await booster.start({ task: "Find the fault", hypotheses });
  let result = await booster.step({ sessionId });
  while (!result.stoppedBecause) result = await booster.step({ sessionId, observation: "no" });
}

function solveWithModel(iterations: number, length?: number) {
  const config = { maxSteps: iterations, llmMaxCalls: iterations };
  return createBooster({ sampler: scriptedModel(length) }).solve({ task: TASK, iterations, config });
}

const taskOf = (length: number) =>
  `${TASK}. `.padEnd(length, "Node 7 served 1,200 requests in 90 ms, and it must not restart. ");

const JOBS: [name: string, usual: number, work: (size: number) => Promise<unknown>][] = [
  ["`solve`, no model: characters in the task", 3_200, (size) => createBooster().solve({ task: taskOf(size) })],
  ["`solve`, instant model: iterations", 8, (size) => solveWithModel(size)],
  ["`solve`, instant model: characters in a field", 200, (size) => solveWithModel(8, size)],
  ["Find a culprit: suspects", 10, findCulprit],
];

export const run: Benchmark = async () => {
  printTable("8 iterations against a scripted model", [
    await roundTrips(1, 2),
    await roundTrips(2, 2),
    await roundTrips(4, 2),
    await roundTrips(2, 3),
  ]);

  printTable("Characters in a reply, default config", [
    await replySizes("none", createBooster()),
    await replySizes("scripted, 60 characters a field", createBooster({ sampler: scriptedModel() })),
    await replySizes("scripted, 2,000 characters a field", createBooster({ sampler: scriptedModel(2_000) })),
  ]);

  const times = [];
  for (const [name, usual, work] of JOBS) {
    const [small, large] = [await medianMs(RUNS, () => work(usual)), await medianMs(RUNS, () => work(10 * usual))];
    times.push({ Job: name, "Usual size": usual, Time: ms(small), "At ten times": ms(large) });
  }
  printTable(`The engine's own time, median of ${RUNS}`, times);
};
