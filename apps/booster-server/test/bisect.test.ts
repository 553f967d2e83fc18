import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createBooster } from "@x/booster-core";
import { expect, it, test, vi } from "vitest";
import { isAlive, repositoryOf } from "../../../packages/bisect/test/repository.js";
import { describeInChromium } from "../../../packages/renderers/test/chromium.js";
import { renderSessionPage } from "../src/views/page.js";
import { cli, connect, install } from "./support.js";

const BEFORE_3 = "[ $(cat n) -lt 3 ]";
const bisect = ({ root, env }, ...args) => cli(["bisect", "good..HEAD", ...args], { cwd: root, env });

test("bisect prints JSON, and takes the build and the test as typed", async () => {
  const repo = repositoryOf(4, () => ({}));
  const build = `"cp" n "\${OUT:-out}"; test -n "\${HOME}"`;
  const { status, stdout, stderr } = await bisect(
    repo,
    "--json",
    "--build",
    build,
    "--",
    "sh",
    "-c",
    "[ $(cat out) -lt 3 ]",
    "--help",
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "found",
    culprit: { commit: repo.sh("git rev-parse HEAD~1"), subject: "Change 3", probability: expect.closeTo(0.99, 1) },
    runs: expect.any(Number),
    checkouts: expect.any(Number),
  });
  expect(await bisect(repo)).toMatchObject({ status: 2, stderr: expect.stringContaining("after --") });
  expect(await bisect(repo, "--", "nosuchtool")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not found"),
  });
  expect(await bisect(repo, "--", "false")).toMatchObject({ status: 1, stdout: expect.stringMatching(/^No culprit/) });
});

test.each(["SIGINT", "SIGKILL"])("after %s nothing is left running, and bisect carries on", async (signal) => {
  const repo = repositoryOf(8, () => ({}));
  const [before, env, pid] = [repo.snapshot(), { ...repo.env, TMPDIR: repo.outside }, join(repo.outside, "pid")];
  const hangOnce = `echo >> ~/runs; [ $(wc -l < ~/runs) -ne 4 ] || { sleep 600 & echo $! > ~/p; mv ~/p ~/pid; wait; }`;
  const args = ["--json", "--", "sh", "-c", `${hangOnce}; ${BEFORE_3}`];
  const child = spawn(process.execPath, [install().script, "bisect", "good..HEAD", ...args], { cwd: repo.root, env });
  await vi.waitUntil(() => existsSync(pid), 20_000);
  child.kill(signal);
  await once(child, "exit");
  const logs = process.platform === "darwin" ? "Library/Logs" : ".local/state";
  const copies = () => readdirSync(repo.outside).filter((name) => name.startsWith("booster-copies-"));
  const kept = () => [...readdirSync(join(repo.outside, logs, "reasoning-booster/bisect")), ...copies()];
  await vi.waitUntil(() => !isAlive(readFileSync(pid, "utf8").trim()) && kept().length === 1, 20_000);
  expect(repo.snapshot()).toBe(before);

  const { stdout, stderr } = await bisect({ ...repo, env }, ...args);
  expect(stderr).toContain("Carrying on after 3 runs");
  expect(JSON.parse(stdout).runs + 1).toBe(readFileSync(join(repo.outside, "runs"), "utf8").length);
  expect(kept()).toEqual([]);
});

test("an agent is told how to run bisect on this machine", async () => {
  const installed = install();
  const { client, json } = await connect({ installed });
  expect(client.getInstructions()).toContain(`${installed.script} bisect GOOD..BAD`);
  expect((await json("start", { task: "Which?", count: 8, ordered: true })).message).toContain(installed.script);
});

describeInChromium("A search's page", ({ show }) => {
  it("and the terminal show a test's output as text", async () => {
    const repo = repositoryOf(4, () => ({}));
    const output = String.raw`printf '\033[31m<img src=x onerror=alert(1)>\033[0m \033c\302\233\b\342\200\256end'`;
    const html = join(repo.outside, "search.html");
    const { stdout } = await bisect(repo, "--html", html, "--", "sh", "-c", `${output}; ${BEFORE_3}`);
    expect(stdout).toMatch(/^Culprit: \w{12} Change 3\nProbability: 99.*without it: 0 of.*<img src=x.*end\n$/s);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    const page = await show(readFileSync(html, "utf8"));
    expect(await page.textContent(".summary")).toMatch(/Culprit: \w+ Change 3.*<img src=x/s);
    expect(await page.locator("img").count()).toBe(0);
  });

  async function pageAfter(opening, observations) {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: "Which commit?", ...opening });
    for (const observation of observations) await booster.step({ sessionId, observation });
    return show(renderSessionPage(await booster.getState({ sessionId }, { whole: true })));
  }

  const FLAKY = { count: 8, ordered: true, flaky: true };
  const FOUND = ["4: failed 0 of 40", "5: failed 20 of 40"];
  it.each([
    [FLAKY, FOUND, /The culprit is 5/],
    [FLAKY, [...FOUND, "4: failed 19 of 40"], /Next, test \d.*Still in question/s],
    [FLAKY, [...FOUND, "undo"], /Next, test/],
    [FLAKY, [...FOUND, "4: failed 100 of 200", "1: failed 100 of 200"], /No culprit/],
    [{ hypotheses: [{ name: "dns" }, { name: "disk" }] }, ["ruled out: dns", "ruled out: disk"], /been ruled out/],
  ])("has a headline that follows the evidence (%#)", async (opening, observations, headline) => {
    const summary = await (await pageAfter(opening, observations)).textContent(".summary");
    expect(summary).toMatch(headline);
    expect(/The (culprit|cause) is|Final step/.test(summary)).toBe(observations === FOUND);
  });

  it.each([64, 6, 3])("keeps %i commits named by hash in view on a phone", async (count) => {
    const hashes = Array.from({ length: count }, (_, i) => `${(0xabc100 + i).toString(16)}`.padEnd(40, "e7"));
    const opening = { hypotheses: hashes.map((name) => ({ name })), ordered: true, flaky: true };
    const page = await pageAfter(opening, [`${hashes[1]}: failed 0 of 40`, `${hashes[2]}: failed 20 of 40`]);
    await page.setViewportSize({ width: 375, height: 700 });
    const edges = await page
      .locator(".summary :is(td, th, p b)")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThanOrEqual(375);
    const labels = await page
      .locator(count > 3 ? ".summary td:has(svg)" : ".summary thead")
      .first()
      .innerText();
    expect(labels).toMatch(new RegExp(`${hashes[0].slice(0, 7)}.*${hashes.at(-1).slice(0, 7)}`, "s"));
  });
});
