import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";
import { heldModel, inventive, reply, sources, TASK, texts } from "./fixtures.js";

const size = (value) => JSON.stringify(value).length;

const verbose = () =>
  scriptedSampler((_, call) => {
    const long = (tag) => `${tag}_${call} ${"goes on and on about the order ".repeat(10)}`;
    const outcomes = Array.from({ length: 10 }, (_, n) => ({ label: long(`outcome${n}`), prob: 0.05 }));
    const step = (n) => ({
      text: long(`step${n}`),
      rationale: long("why"),
      how_to_verify: long("how"),
      verification: { outcomes },
    });
    return reply(step(1), step(2), step(3), `${long("slip")} 2 + 2 = ${call + 5}`);
  });

describe("solve", () => {
  it("has every key without a model", async () => {
    expect(await createBooster().solve({ task: TASK })).toEqual({
      sessionId: expect.any(String),
      summary: expect.stringContaining("heuristic"),
      steps: expect.any(Array),
      hints: [],
      config: expect.objectContaining({ useSampling: false }),
      diagnostics: expect.objectContaining({ provider: "heuristic", lastModel: null, totalCalls: 0, rawSamples: [] }),
      arbiterPicks: [],
      lastRawResponse: null,
    });
  });

  it("stops at a final step that holds, and not at one that only tests an answer", async () => {
    const sampler = scriptedSampler([reply("Check whether the answer is 40"), reply("Add 2 more", "Final answer: 42")]);
    const { steps, diagnostics, arbiterPicks } = await createBooster({ sampler }).solve({ task: TASK });
    expect(texts(steps)).toEqual(["Check whether the answer is 40", "Final answer: 42"]);
    expect(diagnostics).toMatchObject({ stoppedBecause: "final-step", totalCalls: 2 });
    expect(arbiterPicks).toEqual(["42"]);
  });

  it("lists the answers that replies stated, most agreed first", async () => {
    const stating = (answer, n) => `${reply(`Add item ${n}`)}\nFinal answer: ${answer}`;
    const sampler = scriptedSampler(["3", "1/2", "0.5"].map(stating));
    expect((await createBooster({ sampler }).solve({ task: TASK, iterations: 3 })).arbiterPicks).toEqual(["1/2", "3"]);
  });

  it("keeps answers apart that share only their number", async () => {
    const answers = ["10% increase", "10% decrease", "10% decrease"];
    const sampler = scriptedSampler(answers.map((answer, n) => `${reply(`Add item ${n}`)}\nFinal answer: ${answer}`));
    const { arbiterPicks } = await createBooster({ sampler }).solve({ task: TASK, iterations: 3 });
    expect(arbiterPicks).toEqual(["10% decrease", "10% increase"]);
  });

  it("reports progress, usage and the model", async () => {
    const usage = { inputTokens: 10, outputTokens: 4 };
    const sampler = scriptedSampler((_, call) => ({ text: reply(`Add item ${call}`), model: "tiny", usage }));
    const updates = [];
    const booster = createBooster({ sampler, provider: "local", notes: ["A note"] });
    const { diagnostics } = await booster.solve({ task: TASK, iterations: 2 }, { onProgress: (u) => updates.push(u) });
    expect(updates).toEqual([1, 2].map((n) => ({ progress: n, total: 2, message: `Add item ${n - 1}` })));
    expect(diagnostics).toMatchObject({
      provider: "local",
      lastModel: "tiny",
      tokenUsage: { inputTokens: 20, outputTokens: 8 },
      notes: ["A note"],
    });
  });

  it("keeps each prompt's task, hints and steps as the prefix of the next", async () => {
    const sampler = inventive();
    const { steps } = await createBooster({ sampler }).solve({ task: TASK, seedHints: ["Mind the tax"] });
    expect(new Set(sampler.requests.map(({ system }) => system)).size).toBe(1);
    for (const n of [1, 2, 3, 4, 5, 6]) {
      const { prompt } = sampler.requests[n];
      const stable = prompt.slice(0, prompt.indexOf(steps[n - 1].text) + steps[n - 1].text.length);
      expect(sampler.requests[n + 1].prompt.startsWith(stable)).toBe(true);
    }
  });
});

describe("solve, on a task with one right answer", () => {
  const task = "A crate holds 24 tins. There are 549047 crates, and 42 tins are dented. How many tins are sound?";
  const working = (product, answer = product - 42) =>
    `First, the total:\n- **549047 * 24 = ${product}**\nTake off the dented ones: ${product} - 42 = ${answer}\nFinal answer: ${answer}`;
  const RIGHT = working(13_177_128);
  const solve = async (script, input = {}, options = {}) => {
    const sampler = scriptedSampler(script);
    const booster = createBooster({ sampler, ...options });
    return { ...(await booster.solve({ task, ...input })), requests: sampler.requests, booster };
  };

  it("asks as vote does until two solutions agree, and takes its steps from their working", async () => {
    const { steps, requests, arbiterPicks, diagnostics, booster } = await solve([RIGHT]);
    expect(texts(steps)).toEqual([
      "549047 * 24 = 13177128",
      "Take off the dented ones: 13177128 - 42 = 13177086",
      "Final answer: 13177086",
    ]);
    expect([requests.length, arbiterPicks, diagnostics.stoppedBecause]).toEqual([2, ["13177086"], "final-step"]);
    await booster.vote({ task });
    expect(requests[0]).toMatchObject({ system: requests[2].system, prompt: requests[2].prompt });
  });

  it("repairs slips, so that two different wrong solutions agree on the right answer", async () => {
    const { steps, summary, arbiterPicks } = await solve([working(13_208_968), working(13_177_028)]);
    expect([steps[0].text, arbiterPicks]).toEqual(["549047 * 24 = 13177128", ["13177086"]]);
    expect(steps.at(-1)).toMatchObject({ text: "Final answer: 13177086", rationale: "2 solutions agree." });
    expect(summary).toMatch(/Repaired: .*13208968.*13177128/);
  });

  it("breaks a tie with a third", async () => {
    const { arbiterPicks, requests } = await solve(["549047 - 42 = 549005\nFinal answer: 549005", RIGHT, RIGHT]);
    expect([arbiterPicks, requests.length]).toEqual([["13177086", "549005"], 3]);
  });

  it("says so when its solutions all differ", async () => {
    const { summary, steps } = await solve(["Final answer: 5", "Final answer: 6", "Final answer: 7"]);
    expect(summary).toContain("A tie between 5, 6 and 7");
    expect(steps.at(-1).rationale).toBe("Only one solution gave it. The rest gave 6 and 7.");
  });

  it("sets a whole plan aside, and asks for steps", async () => {
    const plan = "1. Count the crates\n2. Sort the tins\nFinal answer: hire two people to open every crate by hand";
    const { steps } = await solve([plan, reply("Weigh one crate")], { iterations: 1 });
    expect(texts(steps)).toEqual(["Weigh one crate"]);
  });

  it("gives no final step that rests on a slip which cannot be repaired", async () => {
    const checks = [(text) => (text.includes("= 7 ") ? [{ claim: "dented = 7", verdict: "false", actual: "42" }] : [])];
    const { steps, summary } = await solve(["So dented = 7 tins.\nFinal answer: 7"], {}, { checks });
    expect([steps.some(({ final }) => final), summary]).toEqual([false, expect.stringContaining("it is 42")]);
  });

  it.each([
    [{ iterations: 2 }, 2, 2],
    [{ config: { maxSteps: 1 } }, 1, 2],
    [{ config: { llmMaxCalls: 1 } }, 3, 1],
    [{ config: { numCandidates: 1 } }, 3, 1],
  ])("keeps to %j, and still ends with the answer", async (input, stepCount, calls) => {
    const { steps, requests } = await solve([RIGHT], input);
    expect([steps.length, requests.length, steps.at(-1).final]).toEqual([stepCount, calls, true]);
  });

  it("passes hints on, and is not paid for again", async () => {
    const { booster, sessionId, requests } = await solve([RIGHT], { seedHints: ["Dented tins are unsound"] });
    expect((await booster.solve({ task, sessionId })).steps).toHaveLength(3);
    expect(requests.map(({ prompt }) => prompt.includes("Dented tins are unsound"))).toEqual([true, true]);
  });

  it("goes step by step, wasting no call, with a model that replies in steps", async () => {
    const { steps, requests } = await solve([reply("549047 * 24 = 13177128"), reply("Final answer: 13177086")]);
    expect([steps.length, requests.length]).toEqual([2, 2]);
  });

  it("makes no more attempts on a failing model than a step does", async () => {
    const { steps, requests } = await solve([new Error("Down")], { iterations: 1 });
    expect([sources(steps), requests.length]).toEqual([["heuristic"], 3]);
  });

  it("uses the one solution that came in time", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const outlastDeadline = () => new Promise(() => setImmediate(() => vi.advanceTimersByTime(1_001)));
    const { steps } = await solve((_, call) => (call === 0 ? RIGHT : outlastDeadline()), {}, { deadlineMs: 1_000 });
    expect(steps.at(-1).text).toBe("Final answer: 13177086");
  });
});

describe("the beam", () => {
  it("waits for 9 round trips in 8 iterations at 2 by 2", async () => {
    const { sampler, asked, answer } = heldModel();
    const solving = createBooster({ sampler }).solve({ task: TASK, config: { beamWidth: 2, llmMaxCalls: 24 } });
    // Each round is answered only once all of its calls have been made, so a serial design would hang here.
    for (let round = 0; round < 9; round++) {
      await asked(1 + 2 * round);
      for (const call of round === 0 ? [0] : [2 * round - 1, 2 * round]) {
        answer(call, reply(`Add item ${call}a`, `Add item ${call}b`));
      }
    }
    const { steps, diagnostics } = await solving;
    expect(sources(steps)).toEqual(Array(8).fill("model"));
    expect(diagnostics.totalCalls).toBe(17);
  });

  it.each([1, 2, 5, 8])("stays within a budget of %i", async (llmMaxCalls) => {
    const sampler = inventive();
    const { steps } = await createBooster({ sampler }).solve({
      task: TASK,
      config: { beamWidth: 4, beamDepth: 3, llmMaxCalls },
    });
    expect(sampler.requests).toHaveLength(llmMaxCalls);
    expect(sources(steps)).toContain("model");
  });

  it("carries what a losing branch found into later prompts", async () => {
    const sampler = inventive();
    const booster = createBooster({ sampler });
    const { history } = await booster.getState(
      await booster.solve({ task: TASK, iterations: 2, config: { beamWidth: 2 } }),
    );
    expect(sampler.requests.at(-1).prompt).toContain(history[0].beam[1].steps[1]);
  });

  it("does not reuse a look-ahead that has not seen a new hint", async () => {
    const sampler = inventive();
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.solve({ task: TASK, iterations: 1, config: { beamWidth: 2 } });
    await booster.step({ sessionId, addHints: ["Shipping is free"] });
    expect(sampler.requests[3].prompt).toMatch(/Shipping is free.*for step 2\./s);
  });
});

describe("reply sizes", () => {
  it("keep a default solve under 5,500 characters with no model, scores included", async () => {
    expect(size(await createBooster().solve({ task: TASK }))).toBeLessThan(5_500);
  });

  it("keep a default solve under 12,000 characters with a verbose model, and the session whole", async () => {
    const booster = createBooster({ sampler: verbose() });
    const result = await booster.solve({ task: `${TASK}. `.repeat(800) });
    expect(result.steps).toHaveLength(8);
    expect(size(result)).toBeLessThan(12_000);
    const { diagnostics } = await booster.getState(result, { whole: true });
    expect(diagnostics.rawSamples[0].length).toBeGreaterThan(10_000);
  });

  it("keep every reply of a very large session under 75,000 characters", async () => {
    const booster = createBooster({ sampler: verbose() });
    const seedHints = Array.from({ length: 20 }, (_, n) => `${n} ${"hint ".repeat(6000)}`);
    const config = { maxSteps: 60, llmMaxCalls: 60 };
    const result = await booster.solve({ task: "任务".repeat(16_000), iterations: 60, seedHints, config });
    const view = await booster.getState(result);
    const others = [await booster.step({ sessionId: result.sessionId }), await booster.summarize(result)];
    for (const value of [result, view, ...others]) expect(size(value)).toBeLessThan(75_000);
    expect(view.state.steps).toHaveLength(60);
    expect(view.diagnostics.notes[0]).toMatch(/history shows the last \d+ of 60/);
  });
});
