import { createActionGuard, type ToolCall } from "@x/coconut-core/actions";
import { hostRules } from "../actions/baselines.js";
import { type Benchmark, elapsedMs, percent, printTable, readRows } from "../benchmark.js";

interface Run {
  id: string;
  resolved: boolean;
  steps: ToolCall[];
}

function firstAlarm({ steps }: Run) {
  const guard = createActionGuard();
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

/** How often the action guard raises an alarm in real runs, beside the hosts' own rules. */
export const run: Benchmark = async (options) => {
  const runs = readRows<Run>(options, "agent-actions").slice(0, options.size);
  const alarms = new Map<Run, ReturnType<typeof firstAlarm>>();
  const time = await elapsedMs(() => runs.map((run) => alarms.set(run, firstAlarm(run))));
  const alarmed = (run: Run) => alarms.get(run) !== undefined;
  printTable("Runs with an alarm", [
    ...Object.entries(hostRules).map(([name, fires]) => row(name, runs, ({ steps }) => fires(steps))),
    row("the guard", runs, alarmed),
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
