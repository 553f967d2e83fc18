import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const run = (file, args = [], env = {}) =>
  execFileSync(process.execPath, ["--import", "tsx", fileURLToPath(new URL(`../${file}`, import.meta.url)), ...args], {
    encoding: "utf8",
    env,
  });

test.each([
  ["loop-guard.ts", /loop|adds nothing/i],
  ["action-guard.ts", /despite-edits: .*TimeoutError.*undone/s],
  ["custom-booster.ts", /refuted/i],
  ["similarity-index.ts", /0\.\d/],
])("%s runs on the built packages", (file, output) => {
  expect(run(file)).toMatch(output);
});

test("the demo shows both servers, and labels its mock", () => {
  const output = run("demo/main.ts", ["--sampling=mock", "--task", "Pick a queue"]);
  expect(output).toMatch(/it is 391.*CYCLE_DETECTED.*Dead end.*MOCK.*Pick a queue.*\[mock\].*it is 18.*culprit is 41/s);
});

test("the demo takes its flags as npm passes them on from PowerShell", () => {
  const env = { npm_config_task: "true", npm_config_sampling: "mock" };
  expect(run("demo/main.ts", ["Pick a queue"], env)).toMatch(/MOCK.*Task: Pick a queue/s);
});
