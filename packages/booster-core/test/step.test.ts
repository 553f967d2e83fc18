import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";
import { inventive, reply, sources, TASK, texts } from "./fixtures.js";

const FALSE_STEP = "(6 + 3) * 4 / 2 = 24";

async function stepWith(candidates, options = {}) {
  const booster = createBooster(options);
  const { sessionId } = await booster.start({ task: TASK });
  return booster.step({ sessionId, candidates: candidates.map((text) => (text.text ? text : { text })) });
}

describe("the caller's candidates", () => {
  it("are scored without a model call", async () => {
    const sampler = inventive();
    const { chosen, candidates, state } = await stepWith(["Think about it", "The order costs 3 * 4 = 12"], { sampler });
    expect(chosen.proposal).toMatchObject({ text: "The order costs 3 * 4 = 12", source: "caller" });
    expect(candidates[0].score.totalScore).toBeGreaterThan(candidates[1].score.totalScore);
    expect(state.steps).toEqual([{ ...chosen.proposal, score: chosen.score }]);
    expect(sampler.requests).toEqual([]);
  });

  it("are cut to 200 characters after their claims are checked, and keep their answer", async () => {
    const preamble = "Go over the order once more. ".repeat(10);
    const { chosen, rejected } = await stepWith([`${preamble}So 7 * 8 = 54.`, `${preamble}Final answer: 56`]);
    expect(rejected).toMatchObject([{ falseClaims: [{ actual: "56" }] }]);
    expect(rejected[0].text.length).toBeLessThanOrEqual(200);
    expect(chosen.proposal).toMatchObject({ text: "Final answer: 56", final: true });
  });

  it("gain nothing without bound from a tiny cost", async () => {
    const outcomes = [{ label: "yes" }, { label: "no" }];
    const { chosen } = await stepWith([{ text: "Toss a coin", verification: { outcomes, cost: 5e-324 } }]);
    expect(chosen.score.totalScore).toBeLessThan(1.5);
    expect(Number.isFinite(chosen.score.voi)).toBe(true);
  });

  it.each([
    ["Move disk A to peg B", "Move disk B to peg A"],
    ["Try 8 + 3", "Try 8 * 3"],
    ["The cache is stale", "The cache is not stale"],
  ])("count %j and %j as different steps", async (first, second) => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: TASK });
    await booster.step({ sessionId, candidates: [{ text: first }] });
    expect((await booster.step({ sessionId, candidates: [{ text: second }] })).chosen.proposal.text).toBe(second);
  });
});

describe("a refuted step", () => {
  it("is never applied, and its author hears the true value", async () => {
    const { chosen, candidates, rejected } = await stepWith([FALSE_STEP]);
    expect(rejected).toMatchObject([
      { text: FALSE_STEP, kind: "refuted", reason: expect.stringContaining("it is 18") },
    ]);
    expect(texts(candidates)).not.toContain(FALSE_STEP);
    expect(chosen.proposal).toMatchObject({ source: "heuristic", text: expect.stringContaining("18") });
  });

  it("is explained to the model in the next prompt, and in the summary", async () => {
    const sampler = scriptedSampler([reply(FALSE_STEP, "List the items"), reply("Add the tax")]);
    const { steps, summary } = await createBooster({ sampler }).solve({ task: TASK, iterations: 2 });
    expect(texts(steps)).toEqual(["List the items", "Add the tax"]);
    for (const text of [sampler.requests[1].prompt, summary])
      expect(text).toContain(`"${FALSE_STEP}" is false: it is 18`);
  });

  it("may be refuted by its rationale", async () => {
    const { rejected } = await stepWith([{ text: "Order 5 boxes", rationale: "12 / 3 = 5" }]);
    expect(rejected).toMatchObject([{ kind: "refuted" }]);
  });

  it("may be refuted by the user's own check", async () => {
    const checks = [(text) => (text.includes("v9") ? [{ claim: "v9", verdict: "false", actual: "v3" }] : [])];
    const { chosen, rejected } = await stepWith(["Upgrade the order API to v9", "Wait"], { checks });
    expect([chosen.proposal.text, rejected[0].reason]).toEqual(["Wait", '"v9" is false: it is v3.']);
  });

  it("takes down the final answer that rests on it", async () => {
    const sampler = scriptedSampler([reply(FALSE_STEP, "Final answer: 24"), reply("Final answer: 18")]);
    const { steps, arbiterPicks } = await createBooster({ sampler }).solve({ task: TASK });
    expect(sources(steps)).toEqual(["heuristic", "model"]);
    expect(arbiterPicks).toEqual(["18"]);
  });
});

describe("step and multi-step", () => {
  it("add hints and calls, and override the number of candidates", async () => {
    const sampler = inventive();
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.start({ task: TASK, seedHints: ["Mind the tax"], config: { llmMaxCalls: 0 } });
    expect((await booster.step({ sessionId })).message).toContain("addCalls");
    const more = { addCalls: 2, addHints: ["Mind the tax", "Shipping is free"], overrideNumCandidates: 7 };
    const { state } = await booster.multiStep({ sessionId, iterations: 3, ...more });
    expect(sources(state.steps)).toEqual(["heuristic", "model", "model", "heuristic"]);
    expect(sampler.requests[0].prompt).toMatch(/Hints:\n- Mind the tax\n- Shipping is free\n\n.*Give 7 /s);
    await expect(booster.step({ sessionId, addCalls: 199 })).rejects.toThrow(/limit is 200.*198 at most/);
  });

  it("rank a heuristic step below the model's weakest", async () => {
    const booster = createBooster({ sampler: scriptedSampler([reply("Think about stuff")]) });
    const { candidates } = await booster.step(await booster.start({ task: TASK }));
    expect(sources(candidates)).toEqual(["model", "heuristic"]);
    expect(candidates[1].score.totalScore).toBeLessThanOrEqual(candidates[0].score.totalScore);
  });

  it("say why no step was applied, and still record an observation", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: TASK, config: { maxSteps: 1 } });
    await booster.step({ sessionId });
    expect(await booster.step({ sessionId, observation: "Tax is 8%" })).toMatchObject({
      chosen: null,
      candidates: [],
      stoppedBecause: "max-steps",
      state: { uncertainty: { observations: [{ text: "Tax is 8%" }] } },
    });
  });

  it("ask the model afresh after an impasse", async () => {
    const booster = createBooster({ sampler: scriptedSampler(["...", "...", reply("Final answer: 6")]) });
    const { sessionId, diagnostics } = await booster.solve({ task: "What is 2 * 3?" });
    expect(diagnostics.stoppedBecause).toBe("no-new-steps");
    expect((await booster.step({ sessionId })).stoppedBecause).toBe("final-step");
  });
});
