import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connectHttp, startHttp } from "@x/server-kit/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../../../packages/chain-store/test/postgres-server.js";
import { install, provider, steps, task, tempFolder } from "./support.js";

async function replica({ args = [], env = {}, cwd = tempFolder() } = {}) {
  const installed = install();
  const tokens = { BOOSTER_AUTH_TOKEN: "red:red-token,blue:blue-token" };
  const server = await startHttp({ script: installed.script, args, cwd, env: { ...installed.env, ...tokens, ...env } });
  onTestFinished(() => server.process.kill("SIGKILL"));
  return { ...server, cwd, as: (scope) => connectHttp(server.url, `${scope}-token`) };
}

test("scopes cannot see each other, and no caller writes a file or learns a path", async () => {
  const server = await replica();
  const [red, blue] = await Promise.all([server.as("red"), server.as("blue")]);
  const { text, isError } = await red.call("solve", { task, iterations: 1, outputPath: "plan.json" });
  expect([isError, readdirSync(server.cwd)]).toEqual([true, []]);
  const { sessionId } = JSON.parse(text);
  expect((await red.json("get-state", { sessionId })).id).toBe(sessionId);
  await expect(blue.json("get-state", { sessionId })).rejects.toThrow(/session/i);
  expect(await red.json("usage")).not.toHaveProperty("mcpJson");
});

test("one scope's 20 votes leave room for another's", async () => {
  const isSlow = ({ body }) => body.messages.at(-1).content === "slow";
  const { env, requests } = await provider((request) => (isSlow(request) ? new Promise(() => {}) : "Final answer: 7"));
  const server = await replica({ env });
  const [red, blue] = await Promise.all([server.as("red"), server.as("blue")]);
  for (let vote = 0; vote < 20; vote++) red.call("vote", { task: "slow" }).catch(() => {});
  await vi.waitUntil(() => requests.length >= 12, 20_000);
  expect(await blue.json("vote", { task: "3 + 4?" })).toMatchObject({ answer: "7", stoppedBecause: "decided" });
  expect(requests.filter(isSlow)).toHaveLength(12);
  await red.close();
});

test("SIGTERM lets a call in flight finish", async () => {
  let answer;
  const reply = new Promise((resolve) => {
    answer = resolve;
  });
  const { env, requests } = await provider(() => reply);
  const server = await replica({ env, args: ["--log-level", "info"] });
  const call = (await server.as("red")).json("solve", { task, iterations: 1 });
  await vi.waitUntil(() => requests.length > 0, 20_000);
  const exit = once(server.process, "exit");
  server.process.kill("SIGTERM");
  await vi.waitUntil(() => server.stderr().includes("in flight"), 20_000);
  answer(steps);
  expect((await call).steps).toMatchObject([{ source: "model" }]);
  expect(await exit).toEqual([0, null]);
});

test.runIf(hasPostgres("the booster on PostgreSQL"))("any replica serves any session of its scope", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const args = ["--database-url", postgres.url];
  const [one, two] = await Promise.all([replica({ args }), replica({ args })]);
  const { sessionId } = await (await one.as("red")).json("start", { task });
  await (await two.as("red")).json("step", { sessionId });
  expect((await (await one.as("red")).json("get-state", { sessionId })).state.steps).toHaveLength(1);
  await expect((await two.as("blue")).json("get-state", { sessionId })).rejects.toThrow(/session/i);
});
