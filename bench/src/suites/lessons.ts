import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  createActionGuard,
  createLessonBook,
  type LessonBook,
  lessonBriefing,
  type ToolCall,
} from "@x/coconut-core/actions";
import { answerHook, hostNamed } from "@x/coconut-hooks";
import { type Benchmark, elapsedMs, ms, percent, printTable, quantile, readRows } from "../benchmark.js";

interface Run {
  id: string;
  resolved: boolean;
  steps: (ToolCall & { output: string })[];
}

const EARLIER_SESSIONS = 500;
const TIMED_RUNS = 21;
const PROGRAM = fileURLToPath(new URL("../../../apps/coconut-server/dist/main.js", import.meta.url));

/** Read apart from the product's rules, so this also counts the modules that a task's own script forgot to create. */
const missingIn = ({ steps }: Run): Set<string> =>
  new Set(
    steps
      .filter(({ failed }) => failed)
      .flatMap(({ output }) => [...output.matchAll(/No module named '?(\w+)'?$|([\w-]+): command not found$/gm)])
      .map(([, module, program]) => module ?? program ?? ""),
  );

function replay(runs: Run[]): void {
  const projects = new Map<string, { book: LessonBook; met: Map<string, number> }>();
  const shown = new Map<string, number>();
  const named = new Map<string, { due: number; told: number }>();
  let briefed = 0;
  let stale = 0;
  for (const run of runs) {
    const name = run.id.replace(/-\d+$/, "");
    const { book, met } = projects.get(name) ?? { book: createLessonBook(), met: new Map<string, number>() };
    projects.set(name, { book, met });
    const { text, ids } = lessonBriefing(book.list());
    const told = book.list().filter(({ id }) => ids.includes(id));
    briefed += Number(text !== "");
    for (const missing of missingIn(run)) {
      const { due = 0, told = 0 } = named.get(missing) ?? {};
      if ((met.get(missing) ?? 0) >= 2)
        named.set(missing, { due: due + 1, told: told + Number(text.includes(missing)) });
      met.set(missing, (met.get(missing) ?? 0) + 1);
    }
    const guard = createActionGuard({ project: { root: "/testbed" } });
    const known = new Set(ids);
    for (const call of run.steps) {
      guard.observe(call);
      const { recalled, learned } = book.observe(guard.history, run.id);
      told.push(...recalled.filter(({ id }) => !known.has(id)));
      for (const id of [...learned, ...recalled.map(({ id }) => id)]) known.add(id);
    }
    stale += Number(run.resolved && guard.review().failing.length > 0);
    for (const line of told.map((lesson) => `${name}: ${lesson.text}`)) shown.set(line, (shown.get(line) ?? 0) + 1);
  }
  printTable(
    "Runs that met a missing name after two earlier ones had",
    [...named].map(([name, { due, told }]) => ({ name, runs: due, "named in the briefing": told })),
  );
  const resolved = runs.filter((run) => run.resolved).length;
  console.log(
    `\n${briefed} of ${runs.length} runs were briefed. ${percent(stale, resolved)} of resolved runs end with something listed as failing.`,
  );
  console.log("\nEach lesson that was shown, and to how many runs:\n");
  for (const [line, count] of shown) console.log(`- ${count}: ${line}`);
}

const eventOf = ({ input, output, failed }: Run["steps"][number]) => ({
  hook_event_name: failed ? "PostToolUseFailure" : "PostToolUse",
  tool_name: "Bash",
  tool_input: input,
  ...(failed ? { error: output } : { tool_response: { stdout: output, stderr: "" } }),
});

/** The built hook beside a bare process, taking turns, in a project whose earlier sessions are the runs' failures. */
async function time(runs: Run[]): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "lessons-"));
  const [cwd, host] = [join(home, "project"), hostNamed("claude-code")];
  const records = join(home, process.platform === "darwin" ? "Library/Logs" : ".local/state", "coconut/sessions");
  try {
    mkdirSync(cwd);
    spawnSync("git", ["init"], { cwd });
    const environment = { variables: {}, home, cwd, platform: process.platform, records };
    for (let session = 0; host && session < EARLIER_SESSIONS; session++) {
      const steps = runs[session % runs.length]?.steps ?? [];
      const calls = steps.filter((step, at) => step.failed || steps[at - 1]?.failed).slice(0, 8);
      for (const event of [{ hook_event_name: "UserPromptSubmit", prompt: "Fix it" }, ...calls.map(eventOf)]) {
        const input = JSON.stringify({ ...event, session_id: `s${session}`, cwd });
        await answerHook(host, input, { loopWarnings: true, shared: false }, environment);
      }
    }
    const command = (failed: boolean, output: string) =>
      eventOf({ tool: "", input: { command: "python -m pytest tests" }, output, failed });
    const events = {
      "bare process": undefined,
      "a command that passes": command(false, "12 passed"),
      "a command that fails": command(true, "python: No module named pytest"),
      "a session's start": { hook_event_name: "SessionStart", source: "startup" },
    };
    const times = Object.values(events).map((): number[] => []);
    for (let round = 0; round < TIMED_RUNS; round++) {
      for (const [at, event] of Object.values(events).entries()) {
        const args = event ? [PROGRAM, "hook", "claude-code"] : ["-e", ""];
        const input = JSON.stringify({ ...event, session_id: "timed", cwd });
        times[at]?.push(await elapsedMs(() => spawnSync(process.execPath, args, { input, env: { HOME: home } })));
      }
    }
    const medians = times.map((own) => quantile(own, 0.5));
    printTable(
      `Hooks after ${EARLIER_SESSIONS} sessions`,
      Object.keys(events).map((event, at) => ({
        event,
        median: ms(medians[at] ?? 0),
        "times a bare process": ((medians[at] ?? 0) / (medians[0] ?? 1)).toFixed(2),
      })),
    );
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** What real runs teach when they are replayed in order for each repository, and what the hooks then cost. */
export const run: Benchmark = async (options) => {
  const runs = readRows<Run>(options, "agent-actions").slice(0, options.size);
  replay(runs);
  await time(runs);
};
