import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const run = (file, args = [], env = {}) =>
  execFileSync(process.execPath, ["--import", "tsx", fileURLToPath(new URL(`../${file}`, import.meta.url)), ...args], {
    encoding: "utf8",
    env,
  });

test.each([
  ["loop-guard.ts", /loop|adds nothing/i],
  ["action-guard.ts", /repeat: .*TimeoutError.*undone/s],
  ["lessons.ts", /Run 1.*3 calls.*This worked: `PYTHONPATH=src pytest`.*1 call/s],
  ["custom-booster.ts", /refuted/i],
  ["similarity-index.ts", /0\.\d/],
])("%s runs on the built packages", (file, output) => {
  expect(run(file)).toMatch(output);
});

test("the demo shows a briefing, a repair, compute and a bisection, and leaves the home folder alone", () => {
  const home = mkdtempSync(join(tmpdir(), "demo-home-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const output = run("demo/main.ts", [], { HOME: home });
  expect(output).toMatch(/Cannot find module.*This worked: `NODE_PATH=lib node check.js`.*it is 391/s);
  expect(output).toMatch(/it is 391.*CYCLE_DETECTED.*context is lost.*Recorded.*pool size to 50.*Dead end from/s);
  expect(output).toMatch(/SCRIPTED.*<- 13,?177,?086/s);
  expect(output).toMatch(/15511210043330985984000000.*"conflict":.*Culprit: \w+ Change \d+/s);
  expect(readdirSync(home)).toEqual([]);
});

test("the demo solves a task that it is given, and labels its mock", () => {
  const output = run("demo/main.ts", ["--sampling=mock", "--task", "Pick a queue"]);
  expect(output).toMatch(/MOCK.*Pick a queue.*\[mock\].*it is 18/s);
});

test("the demo takes its flags as npm passes them on from PowerShell", () => {
  const env = { npm_config_task: "true", npm_config_sampling: "mock" };
  expect(run("demo/main.ts", ["Pick a queue"], env)).toMatch(/MOCK.*Task: Pick a queue/s);
});
