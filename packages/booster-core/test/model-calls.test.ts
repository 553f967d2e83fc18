import { createMemoryStore } from "@x/chain-store";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createBooster, ProviderError, scriptedSampler } from "../src/index.js";
import { openAiSampler } from "../src/sampling/openai.js";
import { heldModel, inventive, reply, sources, TASK, texts } from "./fixtures.js";
import { startProvider } from "./provider-server.js";

const GOOD = reply("Price the 3 items");
const STARVED = { content: "", finishReason: "length" };

afterEach(() => vi.useRealTimers());

async function overHttp(script, { config, iterations = 1, deadlineMs } = {}) {
  const { baseUrl, requests, close } = await startProvider(script);
  const shutdown = new AbortController();
  const sampler = openAiSampler({
    name: "Acme",
    baseUrl,
    model: "m",
    apiKey: "key-123456789",
    keySource: "secrets.txt",
  });
  try {
    const booster = createBooster({ sampler, deadlineMs, signal: shutdown.signal });
    const result = await booster.solve({ task: TASK, iterations, config }).catch((error) => ({ error }));
    return { ...result, requests, limits: requests.map(({ body }) => body.max_completion_tokens ?? body.max_tokens) };
  } finally {
    shutdown.abort();
    await close();
  }
}

describe("a provider that misbehaves", () => {
  it("gives the whole items of a reply that was cut off, at once", async () => {
    const content = '[{"text":"Price the 3 items"},{"text":"Add the tax"},{"text":"Round the to';
    const { steps, hints, requests } = await overHttp([{ content, finishReason: "length" }]);
    expect([texts(steps), hints, requests.length]).toEqual([["Price the 3 items"], ["Not tried: Add the tax"], 1]);
  });

  it("gets a larger token limit after it ran out while thinking", async () => {
    const { steps, limits, diagnostics } = await overHttp([STARVED, { ...STARVED, content: "<think>Hm" }, GOOD]);
    expect([sources(steps), limits]).toEqual([["model"], [2000, 4000, 8000]]);
    expect(diagnostics.errors[0]).toMatch(/token limit of 2000.*length/);
  });

  it("keeps a token limit that the caller set", async () => {
    const { steps, limits } = await overHttp([STARVED, GOOD], { iterations: 2, config: { samplingMaxTokens: 2000 } });
    expect([sources(steps), limits]).toEqual([
      ["heuristic", "model"],
      [2000, 2000],
    ]);
  });

  it("goes on after a 500 and null content, counting each attempt", async () => {
    const { steps, diagnostics } = await overHttp([{ status: 500 }, { content: null }, GOOD]);
    expect([sources(steps), diagnostics.totalCalls, diagnostics.errors.length]).toEqual([["model"], 3, 2]);
  });

  it("never retries past the budget", async () => {
    const { steps, requests } = await overHttp([{ status: 500 }], { iterations: 3, config: { llmMaxCalls: 2 } });
    expect([sources(steps), requests.length]).toEqual([Array(3).fill("heuristic"), 2]);
  });

  it("says why a step is heuristic after a refusal", async () => {
    const { summary } = await overHttp([{ status: 400 }]);
    expect(summary).toMatch(/The model failed, so the last step is heuristic: .*400/);
  });

  it("fails on a 401, with no retry and no heuristics", async () => {
    const { error, requests } = await overHttp([{ status: 401 }], { iterations: 8 });
    expect(error).toBeInstanceOf(ProviderError);
    expect(error.message).toMatch(/Acme.*secrets\.txt/s);
    expect(requests).toHaveLength(1);
  });

  it("returns what it has when told to wait an hour", async () => {
    const { steps, diagnostics } = await overHttp([GOOD, { status: 429, headers: { "retry-after": "3600" } }], {
      iterations: 8,
    });
    expect([sources(steps), diagnostics.stoppedBecause, diagnostics.totalCalls]).toEqual([
      ["model"],
      "rate-limited",
      2,
    ]);
  });

  it("ends by the deadline when a body stalls", async () => {
    const { steps, diagnostics } = await overHttp([{ stall: true }], { deadlineMs: 300 });
    expect([steps, diagnostics.stoppedBecause, diagnostics.pendingCalls]).toEqual([[], "deadline", 1]);
  });

  it("names the mistake of a sampler that returns a bare string", () =>
    expect(createBooster({ sampler: async () => GOOD }).solve({ task: TASK })).rejects.toThrow("{ text: string }"));
});

describe("a call that outlives the deadline", () => {
  async function timedOut(options = {}) {
    const model = heldModel();
    const store = createMemoryStore();
    const caller = new AbortController();
    const booster = createBooster({ sampler: model.sampler, store, deadlineMs: 100, ...options });
    const first = await booster.solve({ task: TASK, iterations: 1 }, { signal: caller.signal });
    await model.asked(1);
    const again = { task: TASK, iterations: 1, sessionId: first.sessionId };
    return { ...model, store, caller, booster, first, again };
  }

  it("finishes into the session, and is not paid for again", async () => {
    const { first, again, booster, answer, sampler, caller } = await timedOut();
    expect(first.steps).toEqual([]);
    expect(first.summary).toContain(`Call again with sessionId "${first.sessionId}"`);
    expect((await booster.solve(again)).steps).toEqual([]);
    caller.abort();
    answer(0, GOOD);
    await vi.waitFor(async () => expect((await booster.getState(first)).diagnostics.rawSamples).toEqual([GOOD]));
    expect(texts((await booster.solve(again)).steps)).toEqual(["Price the 3 items"]);
    expect(sampler.requests).toHaveLength(1);
  });

  it("is waited for by another replica, however long it takes", async () => {
    vi.useFakeTimers({ toFake: ["Date", "setInterval"] });
    const { store, again, answer } = await timedOut();
    await vi.advanceTimersByTimeAsync(120_000);
    const sampler = inventive();
    const continuing = createBooster({ sampler, store }).solve(again);
    setTimeout(() => answer(0, GOOD), 100);
    expect(texts((await continuing).steps)).toEqual(["Price the 3 items"]);
    expect(sampler.requests).toEqual([]);
  });

  it("is asked again once its process has fallen silent", async () => {
    const { store, again } = await timedOut();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
    const { steps, diagnostics } = await createBooster({ sampler: inventive(), store }).solve(again);
    expect([sources(steps), diagnostics.totalCalls]).toEqual([["model"], 2]);
    expect(diagnostics.errors).toEqual(["A call was lost when its process ended."]);
  });

  it("is aborted by shutdown", async () => {
    const shutdown = new AbortController();
    const { sampler } = await timedOut({ signal: shutdown.signal });
    shutdown.abort();
    expect(sampler.requests[0].signal.aborted).toBe(true);
  });

  it("leaves no timer that would keep the process alive", async () => {
    const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
    const before = timers();
    await timedOut();
    expect(timers()).toBeLessThanOrEqual(before);
  });
});

describe("cancellation", () => {
  it("aborts the model call, even one that ignores its signal, and the session goes on", async () => {
    const { sampler, asked, answer } = heldModel();
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.start({ task: TASK });
    const caller = new AbortController();
    const cancelled = booster.step({ sessionId }, { signal: caller.signal });
    await asked(1);
    caller.abort(new Error("Stop"));
    await expect(cancelled).rejects.toThrow("Stop");
    expect(sampler.requests[0].signal.aborted).toBe(true);

    const next = booster.step({ sessionId });
    await asked(2);
    answer(1, GOOD);
    expect(texts((await next).state.steps)).toEqual(["Price the 3 items"]);
  });

  it("stops a run without a model between steps", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: TASK });
    const caller = new AbortController();
    const options = { signal: caller.signal, onProgress: () => caller.abort() };
    await expect(booster.multiStep({ sessionId, iterations: 5 }, options)).rejects.toThrow(/abort/);
    expect((await booster.getState({ sessionId })).state.steps).toHaveLength(1);
  });

  it("ends the other branches when one meets a fatal error", async () => {
    const denied = new ProviderError("Denied", { fatal: true });
    const sampler = scriptedSampler((_, call) => [reply("Add tax", "Add fees"), new Promise(() => {}), denied][call]);
    await expect(createBooster({ sampler }).solve({ task: TASK, config: { beamWidth: 2 } })).rejects.toBe(denied);
    expect(sampler.requests[1].signal.aborted).toBe(true);
  });
});
