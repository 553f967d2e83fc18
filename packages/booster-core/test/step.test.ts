import { describe, expect, it } from "vitest";
import { createBooster, scriptedSampler } from "../src/index.js";
import { inventive, reply, sources, TASK, texts } from "./fixtures.js";

const FALSE_STEP = "(6 + 3) * 4 / 2 = 24";

async function stepWith(candidates, options = {}) {
  const booster = createBooster(options);
  const { sessionId } = await booster.start({ task: TASK });
  return booster.step({ sessionId, candidates: candidates.map((text) => (text.text ? text : { text })) });
}

async function stepAfter(first, second) {
  const booster = createBooster();
  const { sessionId } = await booster.start({ task: TASK });
  await booster.step({ sessionId, candidates: [{ text: first }] });
  return booster.step({ sessionId, candidates: [{ text: second }] });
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
    ["Copy the cache to the disk", "Copy the disk to the cache"],
    ["Copy the rows to the replica", "Copy the rows from the replica"],
    ["The worker blocks the queue", "The queue blocks the worker"],
    ["Seat Ann, Bo and Cy", "Seat Ann, Cy and Bo"],
  ])("count %j and %j as different steps", async (first, second) =>
    expect((await stepAfter(first, second)).chosen.proposal.text).toBe(second),
  );

  it.each([
    "In the logs, check the cache hit rate",
    "Let me check the hit rate of the cache in the logs again",
    "Now re-check the cache's hit rates in logs",
  ])("count %j as a repeat", async (second) =>
    expect((await stepAfter("Check the cache hit rate in the logs", second)).rejected).toMatchObject([
      { kind: "repeat" },
    ]),
  );

  const weighing = (text, ...probs) => ({
    text,
    verification: { outcomes: probs.map((prob, i) => ({ label: `${i}`, prob })) },
  });
  it.each([
    [["Weigh 6 against 6", "Weigh 4 against 4", "Weigh 1 against 1"], true],
    [["Use Redis", "Use a Postgres table for the order, polled each second"], true],
    [["Split 6 + 6 = 12", "Split 4 + 4 + 4 = 12"], true],
    [[weighing("Weigh 6 against 6", 1, 1), weighing("Weigh 4 against 4", 1, 1)], true],
    [[weighing("Weigh 6 against 6", 1, 1), weighing("Weigh 4 against 4", 1, 1, 1)], false],
    [["Split 6 + 6 = 13", "Split 4 + 4 + 4 = 12"], false],
    [["Weigh 4 against 4"], false],
  ])("are said to be tied when no check tells them apart (%#)", async (candidates, isTie) => {
    expect(/cannot tell.*apart/.test((await stepWith(candidates)).message)).toBe(isTie);
  });

  it("have totals that equal their parts, and a reason for the winner", async () => {
    const booster = createBooster();
    const started = await booster.start({
      task: "Find the fault. Suspects: dns, disk, gc or tls",
      config: { topM: 4 },
    });
    const candidates = [
      { text: "maybe swap dns and disk" },
      { text: "Check gc: 2 * 3 = 6 pauses", howToVerify: "Count" },
    ];
    await booster.step({ ...started, candidates });
    const [{ wonBy, candidates: ranked }] = (await booster.getState(started, { whole: true })).history;
    expect([wonBy, ranked[1].parts.rank < 0]).toEqual(["information", true]);
    for (const { parts, score } of ranked)
      expect(Object.values(parts).reduce((a, b) => a + b)).toBeCloseTo(score.totalScore, 9);
  });

  it("may come in the shape of a reply's, or with a cost alone", async () => {
    const booster = createBooster();
    const { candidates } = await stepWith(["Count the boxes"]);
    const costly = { text: "Weigh the crates", verification: { cost: 3 } };
    const { sessionId } = await booster.start({ task: TASK });
    const result = await booster.step({ sessionId, candidates: [...candidates, costly] });
    expect(result.candidates.map(({ score }) => score.cost)).toEqual([1, 3]);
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

  it("is told once of a slip that its rationale repeats", async () => {
    const { rejected } = await stepWith([{ text: "12 / 3 = 5", rationale: "12 / 3 = 5" }]);
    expect(rejected[0].reason).toBe('"12 / 3 = 5" is false: it is 4.');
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

  it.each([
    ["in an earlier reply", [reply("6 * 7 = 44", "List the items"), reply("Final answer: 44")], false],
    ["through a sound line", [reply("7 * 2 = 15", "15 + 1 = 16", "Final answer: 16")], false],
    ["once the answer is derived soundly", [reply("6 * 7 = 44", "4 * 11 = 44"), reply("Final answer: 44")], true],
    ["when the answer shows its working", [reply(FALSE_STEP, "List them"), reply("Final answer: (9 - 3) * 4")], true],
    ["that it only compared", [reply("3 >= 5", "List the items"), reply("Final answer: 5")], true],
    ["that the answer does not use", [reply("7 * 2 = 15", "14 + 1 = 15", "Final answer: 15")], true],
  ])("is weighed against a final answer %s", async (_, replies, holds) => {
    const { steps } = await createBooster({ sampler: scriptedSampler(replies) }).solve({ task: TASK, iterations: 2 });
    expect(steps.some(({ final }) => final)).toBe(holds);
  });

  it.each([
    ["How many primes are below 42?", "3 * 4 = 13", "13", true],
    ["How many cards are in a suit?", "3 * 4 = 13", "13", true],
    ["How many weeks are in 364 days?", "6 * 9 = 52", "52", true],
    ["How many primes are between 2 and 42?", "2 * 6 = 13", "13", true],
    ["How many eggs are in 3 boxes of 4?", "3 * 4 = 13", "13 eggs", false],
    ["How many eggs are in three boxes of four?", "3 * 4 = 13", "13", false],
    ["How many hours are in 30 days?", "30 * 24 = 620", "620", false],
    ["How many hours are in a week?", "A week has 7 * 24 = 158 hours", "158", false],
  ])("for %j, %j leaves a later answer of %s standing: %s", async (task, slip, answer, stands) => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task });
    await booster.step({ sessionId, candidates: [{ text: slip }] });
    const { stoppedBecause } = await booster.step({ sessionId, candidates: [{ text: `Final answer: ${answer}` }] });
    expect(stoppedBecause === "final-step").toBe(stands);
  });

  it("does not crowd out a sound step past the number asked for", async () => {
    const sampler = scriptedSampler([reply(FALSE_STEP, "List the items")]);
    const { steps } = await createBooster({ sampler }).solve({
      task: TASK,
      iterations: 1,
      config: { numCandidates: 1 },
    });
    expect(texts(steps)).toEqual(["List the items"]);
  });
});

describe("step and multi-step", () => {
  it("add hints and calls, and override the number of candidates", async () => {
    const sampler = inventive();
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.start({ task: TASK, seedHints: ["Mind the tax"], config: { llmMaxCalls: 0 } });
    expect((await booster.step({ sessionId })).message).toContain("addCalls");
    const more = { addCalls: 2, addHints: ["Mind the tax", "Shipping is free"], overrideNumCandidates: 7 };
    const { state, message } = await booster.multiStep({ sessionId, iterations: 3, ...more });
    expect(sources(state.steps)).toEqual(["heuristic", "model", "model", "heuristic"]);
    expect(message).toMatch(/budget is spent.*addCalls/);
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

  it.each([
    [new Error("Out of memory"), /The model failed.*Out of memory/],
    ["I cannot help with that.", /held no step.*"I cannot help with that."/],
  ])("blame a model that spent the budget for nothing (%#)", async (failure, cause) => {
    const booster = createBooster({ sampler: scriptedSampler([failure]) });
    const { message } = await booster.step(await booster.start({ task: TASK, config: { llmMaxCalls: 1 } }));
    expect(message).toMatch(cause);
    expect(message).not.toContain("addCalls");
  });

  it("do not echo a long task and hints with every step", async () => {
    const booster = createBooster();
    const task = `${TASK}. `.repeat(800).trim();
    const started = await booster.start({ task, seedHints: ["Mind the tax. ".repeat(500)] });
    expect(JSON.stringify((await booster.step(started)).state).length).toBeLessThanOrEqual(5_000);
    expect((await booster.getState(started)).state.task).toBe(task);
  });

  it("ask the model afresh after an impasse", async () => {
    const booster = createBooster({ sampler: scriptedSampler(["...", "...", "...", reply("Divide 6 by 3")]) });
    const { sessionId } = await booster.solve({ task: "What is 2 * 3?" });
    expect((await booster.step({ sessionId })).stoppedBecause).toBe("no-new-steps");
    expect((await booster.step({ sessionId })).chosen.proposal.text).toBe("Divide 6 by 3");
  });
});
