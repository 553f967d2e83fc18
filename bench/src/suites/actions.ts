import { createActionGuard, type LoopLimits, type ToolCall } from "@x/coconut-core/actions";
import { hostRules } from "../actions/baselines.js";
import { type Benchmark, elapsedMs, percent, printTable, readRows, seededRandom } from "../benchmark.js";

interface Run {
  id: string;
  resolved: boolean;
  steps: ToolCall[];
}

const FOLDS = 5;
const SHUFFLES = 20;
/** The share of resolved runs in which an alarm is tolerated. */
const TOLERATED = 0.01;

/** Those that speak soonest come first, and win a tie. */
const GRID: LoopLimits[] = [4, 5].flatMap((sameError) =>
  [12, 8, 6].flatMap((editSpan) => [4, 5, 6].map((recurring) => ({ sameError, editSpan, recurring }))),
);

function firstAlarm({ steps }: Run, limits?: LoopLimits) {
  const guard = createActionGuard({ limits });
  for (const [step, call] of steps.entries()) {
    const alarm = guard.observe(call);
    if (alarm) return { step, ...alarm };
  }
  return undefined;
}

function tally(runs: Run[], alarmed: (run: Run) => boolean) {
  const count = (resolved: boolean) => {
    const group = runs.filter((run) => run.resolved === resolved);
    return { hits: group.filter(alarmed).length, of: group.length };
  };
  return { resolved: count(true), unresolved: count(false) };
}

function row(rule: string, runs: Run[], alarmed: (run: Run) => boolean) {
  const { resolved, unresolved } = tally(runs, alarmed);
  const cell = ({ hits, of }: typeof resolved) => `${percent(hits, of)} (${hits} of ${of})`;
  return { rule, "resolved runs": cell(resolved), "unresolved runs": cell(unresolved) };
}

/** Each fold is judged by the limits that alarm in most unresolved runs of the other folds, within the tolerance. */
function crossValidate(runs: Run[]) {
  const candidates = GRID.map((limits) => ({
    limits,
    alarmed: new Set(runs.filter((run) => firstAlarm(run, limits))),
    chosen: 0,
  }));
  const random = seededRandom(1);
  const judged: Run[] = [];
  const alarmed = new Set<Run>();
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    const folds = runs.map(() => Math.floor(random() * FOLDS));
    for (let fold = 0; fold < FOLDS; fold++) {
      const training = runs.filter((_, index) => folds[index] !== fold);
      const merit = (candidate: (typeof candidates)[number]) => {
        const { resolved, unresolved } = tally(training, (run) => candidate.alarmed.has(run));
        return resolved.hits > TOLERATED * resolved.of ? -resolved.hits : unresolved.hits - resolved.hits / resolved.of;
      };
      const best = candidates.reduce((a, b) => (merit(b) > merit(a) ? b : a));
      best.chosen++;
      for (const run of runs.filter((_, index) => folds[index] === fold)) {
        const trial = { ...run };
        judged.push(trial);
        if (best.alarmed.has(run)) alarmed.add(trial);
      }
    }
  }
  const chosen = candidates.filter(({ chosen }) => chosen > 0).sort((a, b) => b.chosen - a.chosen);
  printTable(
    "Limits that the folds chose",
    chosen.map(({ limits, chosen }) => ({ ...limits, folds: chosen })),
  );
  return row(`guard, held-out folds of ${SHUFFLES} shuffles`, judged, (run) => alarmed.has(run));
}

/** How often the action guard raises an alarm in real runs, beside the hosts' own rules. */
export const run: Benchmark = async (options) => {
  const runs = readRows<Run>(options, "agent-actions").slice(0, options.size);
  const alarms = new Map<Run, ReturnType<typeof firstAlarm>>();
  const time = await elapsedMs(() => runs.map((run) => alarms.set(run, firstAlarm(run))));
  const alarmed = (run: Run) => alarms.get(run) !== undefined;
  printTable("Runs with an alarm", [
    ...Object.entries(hostRules).map(([name, fires]) => row(name, runs, ({ steps }) => fires(steps))),
    crossValidate(runs),
    row("guard as shipped, on the runs that chose its limits", runs, alarmed),
  ]);

  const tight = runs.filter(({ steps }) => Object.values(hostRules).some((fires) => fires(steps)));
  const steps = runs.reduce((sum, run) => sum + run.steps.length, 0);
  console.log(
    `\nOf ${tight.length} runs that a host's rule catches, the guard catches ${tight.filter(alarmed).length}.`,
  );
  console.log(`About ${Math.round((1000 * time) / steps)} µs a call. The first alarm of each run:\n`);
  for (const [{ id, resolved }, alarm] of alarms) {
    if (alarm) console.log(`- ${id} (${resolved ? "resolved" : "unresolved"}), step ${alarm.step}: ${alarm.message}`);
  }
};
