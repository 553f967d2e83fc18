import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { connect, install, provider, steps, task, tempFolder } from "./support.js";

test("the listing has ten plain tools within its budget", async () => {
  const { client } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).join()).toBe(
    "solve,solve-text,start,step,multi-step,get-state,summarize,vote,compute,usage",
  );
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(6_500);
  expect(JSON.stringify(tools)).not.toMatch(/\$schema|anyOf|oneOf|allOf/);
  expect((await client.listPrompts()).prompts).toHaveLength(2);
});

test("with no model, solve gives labelled heuristics and writes no file", async () => {
  const { json, call, cwd } = await connect();
  const result = await json("solve", { task, iterations: "4", config: '{"top_m":"3"}' });
  expect(Object.keys(result).sort().join()).toBe(
    "arbiterPicks,config,diagnostics,hints,lastRawResponse,sessionId,steps,summary",
  );
  expect(result).toMatchObject({ config: { topM: 3 }, diagnostics: { provider: "heuristic" } });
  expect(result.steps.map(({ source }) => source)).toEqual(Array(4).fill("heuristic"));
  expect(result.steps.at(-1).score).toEqual({ totalScore: expect.any(Number) });
  const { text, content } = await call("solve-text", { task, iterations: 4 });
  expect(text).toMatch(/heuristic.*ORM/is);
  expect(await json("summarize", { sessionId: content[1].text.split(" ")[1] })).toMatchObject({ summary: text });
  await expect(json("vote", { task })).rejects.toThrow(/model/);
  await expect(json("solve", { task, iterations: 101 })).rejects.toThrow(/iterations.*100/);
  await expect(json("solve", { task, config: { beamWidht: 2 } })).rejects.toThrow(/beamWidht/);
  expect(readdirSync(cwd)).toEqual([]);
});

test("a session is driven step by step, with bare texts for hypotheses and candidates", async () => {
  const { json, call } = await connect({ args: ["--top-m", "1"] });
  const { sessionId, config } = await json("start", {
    task: "Why is checkout slow?",
    hypotheses: ["ORM", "cache", "DNS"],
  });
  expect(config.topM).toBe(1);
  const candidates = ["(6 + 3) * 4 / 2 = 24", "Time one checkout with the ORM's query log on"];
  expect((await json("step", { sessionId, candidates })).chosen.proposal).toMatchObject({
    text: candidates[1],
    source: "caller",
  });
  await json("multi-step", { session_id: sessionId, iterations: 1 });
  await json("step", { sessionId, observation: { ruled_out: ["DNS"] } });
  const { state } = await json("get-state", { sessionId });
  expect(state.uncertainty.hypotheses).toContainEqual(expect.objectContaining({ name: "DNS", prob: 0 }));
  const { content } = await call("summarize", { sessionId });
  expect(JSON.parse(content[0].text)).toEqual({ sessionId, summary: content[1].text });
});

test("a flaky bisection takes run counts as an object or as text, with every argument filled", async () => {
  const { json, call } = await connect();
  const opening = { task: "Which commit?", count: "64", ordered: "true", flaky: true, failureRate: 0, hypotheses: [] };
  const { sessionId } = await json("start", { ...opening, config: { top_m: "3" } });
  const { probe } = await json("step", { sessionId });
  const second = await json("step", { sessionId, observation: { runs: probe.runs, failures: 0 } });
  const { text } = await call("step", { sessionId, observation: "failed 1 of 2" });
  expect(text.length).toBeLessThanOrEqual(700);
  const tests = [probe, JSON.parse(text).probe].map(({ test }) => Number(test));
  expect(Math.max(...tests)).toBeLessThan(Number(second.probe.test));
});

test("sessions survive a restart only with --data-dir", async () => {
  const args = ["--data-dir", tempFolder()];
  const first = await connect({ args });
  const { sessionId, steps } = await first.json("solve", { task, iterations: 2 });
  await first.close();
  // The name is part of the stored format.
  expect(readdirSync(args[1])).toContain("space-1bfc8e0cc27b91a81d9a149fe79431af.db");
  expect((await (await connect({ args })).json("get-state", { sessionId })).state.steps).toEqual(steps);
  await expect((await connect()).json("get-state", { sessionId })).rejects.toThrow(/session/i);
});

test("the client's sampling is used, with progress, when no provider is set", async () => {
  const { json } = await connect({ sample: async () => ({ model: "host", text: "6 * 7 = 42\nFinal answer: 42" }) });
  const onprogress = vi.fn();
  const result = await json("vote", { task: "What is 6 times 7?" }, { onprogress });
  expect(result).toMatchObject({ answer: "42", diagnostics: { provider: "mcp", lastModel: "host" } });
  expect(onprogress).toHaveBeenCalled();
});

test("a person who declines sampling is not asked again", async () => {
  const sample = vi.fn(async () => Promise.reject(new Error("User rejected sampling request")));
  await expect((await connect({ sample })).json("solve", { task })).rejects.toThrow(/declined.*useSampling/);
  expect(sample).toHaveBeenCalledTimes(1);
});

test("a provider comes before the client's sampling, unless --provider mcp", async () => {
  const { env } = await provider([steps]);
  const sample = async () => ({ model: "host", text: steps });
  const used = async (args) =>
    (await (await connect({ env, sample, args })).json("solve", { task, iterations: 1 })).diagnostics.provider;
  expect([await used([]), await used(["--provider", "mcp"])]).toEqual(["direct-openai", "mcp"]);
});

test("a stalled provider ends by --deadline-ms, and --max-concurrent-calls holds", async () => {
  const { env, requests } = await provider([{ stall: true }]);
  const { json } = await connect({ env, args: ["--deadline-ms", "1500", "--max-concurrent-calls", "1"] });
  expect(await json("vote", { task })).toMatchObject({ answer: null, stoppedBecause: "deadline" });
  expect(requests.length).toBeLessThanOrEqual(1);
});

test("the server exits when stdin closes, even with a model call in flight", async () => {
  const { env, requests } = await provider([{ stall: true }]);
  const installed = install();
  const child = spawn(process.execPath, [installed.script], { env: { ...installed.env, ...env } });
  child.stdin.write(
    `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "solve", arguments: { task } } })}\n`,
  );
  await vi.waitUntil(() => requests.length > 0, 20_000);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("usage gives an entry for this installation, commands for each shell and every config key", async () => {
  const installed = install();
  const { json } = await connect({ installed });
  const usage = await json("usage");
  expect(usage.mcpJson.mcpServers.booster).toEqual({ command: process.execPath, args: [installed.script] });
  expect(Object.keys(usage.commands)).toEqual(["bash", "powershell5", "powershell7", "cmd"]);
  expect(Object.keys(usage.config).sort()).toEqual(Object.keys((await json("start", { task })).config).sort());
});
