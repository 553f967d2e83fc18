import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createActionGuard } from "@x/coconut-core/actions";
import { connectStdio } from "@x/server-kit/client";
import { type Benchmark, elapsedMs, ms, printTable, quantile } from "../benchmark.js";
import { COCONUT } from "../servers.js";

const RUNS = 40;
const CHAINS = 200;
const PARTS = ["cache", "pool", "queue", "index", "session", "invoice", "router", "parser", "upload", "search"];

const testRun = (n: number, revision = "") => ({
  tool: "Bash",
  input: {
    command: `${revision && `git checkout ${revision} && `}pytest tests/test_${PARTS[n % 10]}_${n}.py | tail -n 60`,
  },
  output: `${"tests/test_shop.py::test_case PASSED\n".repeat(58)}E   AssertionError: assert ${n} == 0\n1 failed, 58 passed`,
});

const edit = (n: number) => ({
  tool: "Edit",
  input: { file_path: `/shop/src/${PARTS[n % 10]}.py`, old_string: `limit = ${n}`, new_string: `limit = ${n + 1}` },
  output: "",
});

function toolEvent({ tool, input, output }: ReturnType<typeof testRun | typeof edit>) {
  return { hook_event_name: "PostToolUse", tool_name: tool, tool_input: input, tool_response: { stdout: output } };
}

async function fillProject(project: string, env: Record<string, string>): Promise<void> {
  const server = await connectStdio({ script: COCONUT, args: ["--project-path", project], env });
  for (let n = 0; n < CHAINS; n++) {
    const part = PARTS[n % 10];
    await server.json("CoConuT", { thought: `Find why the ${part} of shop ${n} is slow`, thoughtNumber: 1 });
    await server.json("CoConuT", { thought: `Doubling the ${part} limit to ${2 * n} did not help`, deadEnd: true });
    await server.json("CoConuT", { thought: `Batch the ${part} writes of shop ${n}`, nextThoughtNeeded: false });
  }
  await server.close();
}

/** The time of a hook's whole process, beside that of a Node process that only parses its stdin. */
export const run: Benchmark = async ({ size = 5_000 }) => {
  const home = mkdtempSync(join(tmpdir(), "bench-hooks-"));
  const [project, bare] = [join(home, "shop"), join(home, "bare.cjs")];
  const env = { HOME: home, LOCALAPPDATA: home, PATH: process.env.PATH ?? "" };
  const send = (args: string[], session_id: string, event: object) =>
    execFileSync(process.execPath, args, { input: JSON.stringify({ session_id, cwd: project, ...event }), env });
  const hook = (session: string, event: object) => send([COCONUT, "hook", "claude-code"], session, event);
  try {
    mkdirSync(project);
    execFileSync("git", ["init", "--quiet"], { cwd: project, env });
    writeFileSync(bare, 'JSON.parse(require("node:fs").readFileSync(0, "utf8"));');
    await fillProject(project, env);

    // The long session's record is written in one go: a process for each call would take minutes.
    hook("long", toolEvent(testRun(0)));
    const record = readdirSync(home, { recursive: true, encoding: "utf8" }).find((file) => file.endsWith(".calls"));
    const guard = createActionGuard();
    for (let n = 1; n < size; n++) guard.observe(n % 2 ? edit(n) : testRun(n));
    appendFileSync(join(home, record ?? ""), guard.history.map((action) => `\n${JSON.stringify({ action })}`).join(""));

    const prompt = {
      hook_event_name: "UserPromptSubmit",
      prompt: "The invoice page is slow. Should we double its limit?",
    };
    const cases: Record<string, (n: number) => Buffer> = {
      "bare Node": (n) => send([bare], "", toolEvent(testRun(n))),
      "tool call, step 1": (n) => hook(`new-${n}`, toolEvent(testRun(n))),
      [`tool call, step ${size}`]: (n) => hook("long", toolEvent(testRun(n))),
      [`tool call with a long token to check for secrets, step ${size}`]: (n) =>
        hook("long", toolEvent(testRun(n, `build-${"release9x".repeat(4)}`))),
      "session start": (n) => hook(`start-${n}`, { hook_event_name: "SessionStart", source: "startup" }),
      prompt: (n) => hook(`prompt-${n}`, prompt),
      [`after compaction, step ${size}`]: () => hook("long", { hook_event_name: "SessionStart", source: "compact" }),
    };
    const rows = Object.entries(cases).map(([event, act]) => ({ event, act, times: [] as number[], said: 0 }));
    for (let n = 0; n < RUNS; n++) {
      for (const row of rows) row.times.push(await elapsedMs(() => (row.said = row.act(n).length)));
    }
    const floor = quantile(rows[0]?.times ?? [], 0.5);
    printTable(
      `Hooks in a project of ${CHAINS} chains, medians of ${RUNS} interleaved runs`,
      rows.map(({ event, times, said }) => {
        const time = quantile(times, 0.5);
        return { Event: event, Time: ms(time), "Times bare": (time / floor).toFixed(2), "Reply, bytes": said };
      }),
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
};
