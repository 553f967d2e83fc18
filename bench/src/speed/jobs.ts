import type { DeadEnd } from "@x/coconut-core";
import { medianMs } from "../benchmark.js";
import { thoughtWriter } from "../memory/thoughts.js";
import { slipsTask } from "./instant-model.js";
import type { Caller } from "./interfaces.js";

const RUNS = 7;
const DEAD_END_EVERY = 10;
export const MAX_BRANCHES = 5 * RUNS;
export const USUAL = { thoughts: 100, iterations: 8, samples: 16, slips: 10, hypotheses: 1_000, loop: 1e5, jobs: 8 };
export const TASK = "Latency rose after the deploy. Suspects: the ORM, the cache TTL or the pool size.";

/** Median milliseconds by job. A job that the interface lacks is absent. */
export type Times = Map<string, number>;

function timer(caller: Caller, times: Times) {
  return async (job: string, tool: string, input: (run: number) => object) => {
    let supported = true;
    const time = await medianMs(RUNS, async (run) => {
      supported = (await caller.call(tool, input(run))) !== undefined;
    });
    if (supported) times.set(job, time);
  };
}

/** `scale` multiplies the thoughts in the chain, and the length of those that are timed. */
export async function timeCoconut(caller: Caller, scale: number, times: Times): Promise<void> {
  const writer = thoughtWriter(scale);
  const text = () => Array.from({ length: scale }, writer.observation).join(" ");
  const { chainId } = (await caller.call("CoConuT", { thought: TASK })) as { chainId: string };
  const think = (more = {}) => caller.call("CoConuT", { chainId, thought: writer.observation(), ...more });
  for (let count = 1; count < USUAL.thoughts * scale; count++) {
    await think(count % DEAD_END_EVERY === 0 ? { thought: `Raising limit_${count} did not help`, deadEnd: true } : {});
  }

  const time = timer(caller, times);
  for (const tool of ["CoConuT", "CoConuT-MD", "CoConuT-HTML"]) {
    await time(`\`${tool}\``, tool, () => ({ chainId, thought: text() }));
  }
  for (const action of ["list", "switch", "compare", "merge", "abandon"]) {
    // Each run has a branch of its own, since the last two actions close it.
    const branchOf = (run: number) => `${action}-${run}`;
    for (let run = 0; run < RUNS; run++) await think({ branchId: branchOf(run), branchFromThought: 10 });
    const input = (run: number) => ({
      chainId,
      action,
      branchId: branchOf(run),
      otherBranchId: "main",
      reason: text(),
    });
    await time(`Branch \`${action}\``, "CoConuT-Branch", input);
  }
  await time("Recall `resume`", "CoConuT-Recall", () => ({ action: "resume", chainId }));
  await time("Recall `search`", "CoConuT-Recall", () => ({ action: "search", query: text() }));
  await time("Recall `list`", "CoConuT-Recall", () => ({ action: "list" }));
  await time("Recall `dead-ends`", "CoConuT-Recall", () => ({ action: "dead-ends" }));
  const { deadEnds } = (await caller.call("CoConuT-Recall", { action: "dead-ends" })) as { deadEnds: DeadEnd[] };
  for (const action of ["retract", "restore"]) {
    await time(`Recall \`${action}\``, "CoConuT-Recall", (run) => ({ action, id: deadEnds[run]?.id }));
  }
  for (const format of ["json", "markdown", "html", "mermaid"]) {
    await time(`Recall \`export\`, ${format}`, "CoConuT-Recall", () => ({ action: "export", chainId, format }));
  }
}

/** `scale` multiplies the task's length and each of the other sizes in `USUAL`. */
export async function timeBooster(caller: Caller, scale: number, times: Times): Promise<void> {
  const task = [TASK, ...Array.from({ length: scale }, thoughtWriter(scale).observation)].join(" ");
  const iterations = USUAL.iterations * scale;
  const opening = { task, config: { maxSteps: 1_000, llmMaxCalls: 200 } };
  const sessions: string[] = [];
  for (let run = 0; run < RUNS; run++)
    sessions.push(((await caller.call("start", opening)) as { sessionId: string }).sessionId);
  const session = (run: number) => ({ sessionId: sessions[run] });

  const time = timer(caller, times);
  await time("`start`", "start", () => opening);
  await time("`multi-step`", "multi-step", (run) => ({ ...session(run), iterations }));
  for (const tool of ["step", "get-state", "summarize"]) await time(`\`${tool}\``, tool, session);
  for (const tool of ["solve", "solve-text"]) await time(`\`${tool}\``, tool, () => ({ ...opening, iterations }));
  await time("`vote`", "vote", () => ({ task, maxSamples: USUAL.samples * scale }));
  await time("`vote`, repairing every line", "vote", () => ({ task: slipsTask(USUAL.slips * scale) }));

  const search = { task: TASK, count: USUAL.hypotheses * scale, ordered: true, flaky: true };
  await time("`start`, a flaky bisection", "start", () => search);
  const { sessionId } = (await caller.call("start", search)) as { sessionId: string };
  await caller.call("step", { sessionId });
  await time("`step`, a flaky bisection", "step", (run) => ({
    sessionId,
    observation: { runs: 2, failures: run % 2 },
  }));

  const program = `let n = 0; for (let i = 0; i < ${USUAL.loop * scale}; i++) if (i % 7 === 3) n++; n`;
  await time("`compute`, a program", "compute", () => ({ program }));
  const jobs = USUAL.jobs * scale;
  const model = `array[1..${jobs}] of var 1..${jobs}: at; constraint all_different(at); solve minimize at[1] + at[2];`;
  await time("`compute`, a model", "compute", () => ({ model }));
  await time("`usage`", "usage", () => ({}));
}

const LONG = "x".repeat(32_001);

/** One call just past each stated limit. */
export const PAST_LIMITS: [limit: string, tool: string, input: object][] = [
  ["32,000 characters in a thought", "CoConuT", { thought: LONG }],
  ["100 items in a list", "CoConuT", { thought: "x", options: Array(101).fill("x") }],
  ["32,000 characters in a task", "solve", { task: LONG }],
  ["32,000 characters in a hint", "solve", { task: TASK, seedHints: [LONG] }],
  ["100 iterations", "solve", { task: TASK, iterations: 101 }],
  ["20 candidates", "solve", { task: TASK, config: { numCandidates: 21 } }],
  ["Beam width 8", "solve", { task: TASK, config: { beamWidth: 9 } }],
  ["Beam depth 8", "solve", { task: TASK, config: { beamDepth: 9 } }],
  ["200 model calls", "solve", { task: TASK, config: { llmMaxCalls: 201 } }],
  ["10,000 hypotheses", "start", { task: TASK, count: 10_001 }],
  ["32,000 characters in a program", "compute", { program: LONG }],
  ["200 samples", "vote", { task: TASK, maxSamples: 201 }],
];
