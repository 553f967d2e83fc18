// An action guard in an agent loop of your own: no store, no server.
import { createActionGuard } from "@x/coconut-core/actions";

const test = { tool: "bash", input: { command: "npm test 2>&1 | tail -n 20" } };
const setPool = (from: number, to: number) => ({
  tool: "edit_file",
  input: { path: "db.ts", old_string: `pool: ${from}`, new_string: `pool: ${to}` },
});

/** Stands in for a model that turns one knob, turns it back and keeps asking. */
const calls = [test, setPool(10, 50), test, setPool(50, 10), test, test, test];

/** Stands in for the tools. The pipe hides the tests' exit code. */
const runTool = async ({ tool }: { tool: string }) =>
  tool === "bash" ? "TimeoutError: checkout took more than 5000 ms\nTests: 1 failed, 41 passed" : "Edited.";

const guard = createActionGuard();

for (const call of calls) {
  const alarm = guard.observe({ ...call, output: await runTool(call), failed: false });
  // The message is written for the model: add it to the tool's result.
  if (alarm) console.log(`${alarm.kind}: ${alarm.message}`);
}

// When you shorten the model's context, this is what it should still know.
console.log(guard.review());
