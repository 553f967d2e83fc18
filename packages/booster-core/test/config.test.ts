import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";
import { boosterConfig } from "../src/schema.js";
import { inventive, reply, sources, TASK, texts } from "./fixtures.js";

async function solved(config, sampler = inventive(), iterations = 3) {
  const booster = createBooster({ sampler });
  const result = await booster.solve({ task: TASK, iterations, config });
  return { ...result, ...(await booster.getState(result)), requests: sampler.requests };
}

/** Which of the candidates wins as the second step. */
async function winner(config, first, candidates) {
  const booster = createBooster();
  const { sessionId } = await booster.start({ task: TASK, config });
  await booster.step({ sessionId, candidates: [{ text: first }] });
  const drafts = candidates.map((text) => (typeof text === "string" ? { text } : text));
  const { chosen } = await booster.step({ sessionId, candidates: drafts });
  return texts(drafts).indexOf(chosen.proposal.text);
}

/** The best-worded first step leads to nothing but a false claim. */
const trap = () =>
  scriptedSampler(({ prompt }, call) => {
    if (prompt.includes("1. Price the order")) return reply("2 + 2 = 5");
    return call === 0 ? reply("Price the order of 3 items", "Count things") : reply(`Add item ${call} to the order`);
  });

const check = { text: "Maybe toss something", verification: { outcomes: [{ label: "heads" }, { label: "tails" }] } };

const effects = {
  async maxSteps() {
    const { steps, diagnostics } = await solved({ maxSteps: 2 });
    expect([steps.length, diagnostics.totalCalls, diagnostics.stoppedBecause]).toEqual([2, 2, "max-steps"]);
  },
  async numCandidates() {
    const { history, requests } = await solved({ numCandidates: 3, topM: 20 });
    expect(requests[0].prompt).toContain("3 different candidates");
    expect(history[0].candidates).toHaveLength(3);
  },
  async topM() {
    expect((await solved({})).history[0].candidates).toHaveLength(2);
    expect((await solved({ topM: 4 })).history[0].candidates).toHaveLength(4);
  },
  async allowBacktrack() {
    const looping = () => scriptedSampler([reply("Price 3 items", "Count the boxes"), reply("price the 3 items.")]);
    const on = await solved({}, looping(), 2);
    expect(texts(on.steps)).toEqual(["Count the boxes"]);
    expect(on.history[1].backtracked).toBe("Price 3 items");
    expect(on.hints).toContain("Led to a loop: Price 3 items");
    expect(sources((await solved({ allowBacktrack: false }, looping(), 2)).steps)).toEqual(["model", "heuristic"]);
  },
  async wRules() {
    const candidates = ["Consider the order somehow", "Sum the order of 3 boxes"];
    expect(await winner({}, "Count the boxes", candidates)).toBe(1);
    expect(await winner({ wRules: 0 }, "Count the boxes", candidates)).toBe(0);
  },
  async wRedundancy() {
    const candidates = ["Count the red boxes of order 7", "Weigh the crates of the order"];
    expect(await winner({}, "Count the boxes of order 7", candidates)).toBe(1);
    expect(await winner({ wRedundancy: 0 }, "Count the boxes of order 7", candidates)).toBe(0);
  },
  async wConsistency() {
    const candidates = ["Order 7 is not taxed", "Order 7 is taxed twice"];
    expect(await winner({ wRedundancy: 0 }, "Order 7 is taxed", candidates)).toBe(1);
    expect(await winner({ wRedundancy: 0, wConsistency: 0 }, "Order 7 is taxed", candidates)).toBe(0);
  },
  async useSampling() {
    expect((await solved({})).diagnostics).toMatchObject({ provider: "custom", totalCalls: 3 });
    expect((await solved({ useSampling: false })).diagnostics).toMatchObject({ provider: "heuristic", totalCalls: 0 });
  },
  async samplingMaxTokens() {
    expect((await solved({})).requests[0].maxTokens).toBe(2000);
    expect((await solved({ samplingMaxTokens: 123 })).requests[0].maxTokens).toBe(123);
  },
  async minImprovement() {
    expect((await solved({}, inventive(), 2)).requests[1].prompt).not.toContain("different approach");
    const { requests, steps } = await solved({ minImprovement: 5 });
    expect(requests[1].prompt).toContain("different approach");
    expect(steps).toHaveLength(3);
  },
  async beamWidth() {
    expect(texts((await solved({}, trap(), 1)).steps)).toEqual(["Price the order of 3 items"]);
    const { steps, history } = await solved({ beamWidth: 2 }, trap(), 1);
    expect(texts(steps)).toEqual(["Count things"]);
    expect(history[0].beam.map((branch) => branch.steps.length)).toEqual([2, 1]);
  },
  async beamDepth() {
    expect((await solved({ beamWidth: 2, beamDepth: 1 }, inventive(), 1)).requests).toHaveLength(1);
    const { requests, history } = await solved({ beamWidth: 2, beamDepth: 3 }, inventive(), 1);
    expect([requests.length, history[0].beam[0].steps.length]).toEqual([5, 3]);
  },
  async llmMaxCalls() {
    const { requests, steps, summary } = await solved({ llmMaxCalls: 2 });
    expect(requests).toHaveLength(2);
    expect(sources(steps)).toEqual(["model", "model", "heuristic"]);
    expect(summary).toMatch(/3\. \[heuristic\].*budget is spent/s);
  },
  async resampleOnParseFailure() {
    const garbled = () => scriptedSampler(["...", reply("Price 3 items")]);
    expect(sources((await solved({}, garbled(), 1)).steps)).toEqual(["heuristic"]);
    expect(sources((await solved({ resampleOnParseFailure: true }, garbled(), 1)).steps)).toEqual(["model"]);
  },
  async voiAlpha() {
    expect(await winner({}, "Count the boxes", ["Weigh the crates", check])).toBe(1);
    expect(await winner({ voiAlpha: 0 }, "Count the boxes", ["Weigh the crates", check])).toBe(0);
  },
  async executeVerification() {
    const sampler = scriptedSampler([reply(check)]);
    expect((await solved({}, sampler, 1)).state.uncertainty).toBeUndefined();
    const { state } = await solved({ executeVerification: true }, sampler, 1);
    expect(state.uncertainty.checks).toEqual([{ step: 1, ...check.verification }]);
  },
};

describe("config", () => {
  it.each(Object.keys(boosterConfig.shape))("%s takes effect", (key) => effects[key]());

  it("names the keys that it does not know", () =>
    expect(createBooster().start({ task: TASK, config: { beamWith: 2, depth: 1 } })).rejects.toThrow(
      /config: .*"beamWith", "depth"/,
    ));

  it("takes defaults from the booster, under the call's own", async () => {
    const booster = createBooster({ config: { topM: 3, maxSteps: 5 } });
    const { config } = await booster.start({ task: TASK, config: { maxSteps: 4, topM: undefined } });
    expect(config).toMatchObject({ topM: 3, maxSteps: 4, numCandidates: 5, useSampling: false });
  });

  it.each([
    [{ task: "x".repeat(32_001) }, /task: the limit is 32,000 characters/],
    [{ task: " \n" }, /task: send some text/],
    [{ iterations: 101 }, /iterations: the limit is 100/],
    [{ seedHints: Array(101).fill("hint") }, /seedHints: the limit is 100/],
    [{ config: { numCandidates: 21 } }, /numCandidates: the limit is 20/],
    [{ config: { beamWidth: 9 } }, /beamWidth: the limit is 8/],
    [{ config: { llmMaxCalls: 201 } }, /llmMaxCalls: the limit is 200/],
  ])("refuses input past a limit (%#)", (input, message) =>
    expect(createBooster().solve({ task: TASK, ...input })).rejects.toThrow(message),
  );
});
