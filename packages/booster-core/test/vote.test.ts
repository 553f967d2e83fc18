import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import {
  BoosterError,
  createBooster,
  ProviderError,
  readBallot,
  samplesSureToNeed,
  scriptedSampler,
  tallyBallots,
  verdictOf,
} from "../src/index.js";

const task = "How many legs do 3 spiders have?";
const says = (answer) => `Final answer: ${answer}`;
/** False, and beyond repair. */
const WRONG = `28 is a prime number.\n${says(28)}`;
const voteOn = (script, maxSamples?, options = {}) =>
  createBooster({ sampler: scriptedSampler(script), ...options }).vote({ task, maxSamples });

/** A sampler whose calls wait until the test answers them. */
function heldSampler() {
  const held: ((reply: string) => void)[] = [];
  return { held, sampler: scriptedSampler(() => new Promise((resolve) => held.push(resolve))) };
}

describe("vote", () => {
  it("stops at three samples that agree, however they write it", async () => {
    const result = await voteOn([
      `<think>Hm.</think>3 * 8 = 24\n${says(24)}`,
      "\\boxed{48/2}",
      "The answer is 24 legs.",
    ]);
    expect(result).toEqual({
      sessionId: expect.any(String),
      answer: "24",
      agreement: 1,
      tally: [{ answer: "24", votes: 3 }],
      samples: 3,
      stoppedBecause: "decided",
      solution: `3 * 8 = 24\n${says(24)}`,
      diagnostics: expect.objectContaining({ totalCalls: 3 }),
    });
  });

  it("is an error that says how to configure a model when there is none", async () => {
    const error = await createBooster()
      .vote({ task })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(BoosterError);
    expect(error.message).toContain("OPENAI_MODEL");
  });

  it("keeps numbers with different units apart", async () => {
    const { tally } = await voteOn(["5 km", "5 m", "5", "5 kilometres"].map(says), 4);
    expect(tally).toEqual([
      { answer: "5 km", votes: 3 },
      { answer: "5 m", votes: 1 },
    ]);
  });

  it.each([
    ["Final answer: 10% increase", "Final answer: 10% decrease"],
    ["So sales increased by 10% this year.", "So sales decreased by 10% this year."],
    ["In the end he makes a $20 profit.", "In the end he makes a $20 loss on the sale."],
    ["The car goes at 60 mph on average.", "The car goes at 60 km/h on average."],
    ["So each one costs $5.", "So each one costs 5 cents."],
    ["So he died in 44 BC.", "So he died in 44 AD."],
    ["It takes \\boxed{5} hours.", "It takes $\\boxed{5}$ days."],
    ["No, it is Alice", "No, it is Bob"].map(says),
    ["\\boxed{2} and \\boxed{9}", "\\boxed{5} and \\boxed{9}"],
    [
      "The least is $\\boxed{2}$ and the greatest is $\\boxed{9}$.",
      "The least is $\\boxed{5}$ and the greatest is $\\boxed{9}$.",
    ],
    ["Yes. It is Alice", "Yes. It is Bob"].map(says),
    ["The width is \\boxed{2}. The height is \\boxed{9}.", "The width is \\boxed{5}. The height is \\boxed{9}."],
    ["It is at (\\boxed{1}, \\boxed{8})", "It is at (\\boxed{8}, \\boxed{1})"],
    ["So the ship is 5 km north of the port.", "So the ship is 5 km south of the port."],
    ["So it takes 2 hours and 30 minutes.", "So it takes 3 hours and 30 minutes."],
    ["So the value of f(2) is $\\frac{\\sqrt3}{3}$.", "So the value of f(2) is $\\frac{\\sqrt2}{3}$."],
    ["a=1,b=5", "a=3,b=5"],
    ["So we find that a = 1 and b = 5.", "So we find that a = 3 and b = 5."],
    ["Final answer:\n- a = 1\n- b = 5", "Final answer:\n- a = 1\n- b = 6"],
    ["So the solution is x > 4.", "So the solution is x < 4."],
    ["It holds when $x \\geq 4$, as required.", "It holds when $x \\leq 4$, as required."],
    ["So the lines meet at (1, 8).", "So the lines meet at (3, 8)."],
    ["So the roots are 2 and 9.", "So the roots are 5 and 9."],
    ["So we need at least 5 of them.", "So we need at most 5 of them."],
    ["So the side is $3\\sqrt{2}$ in length.", "So the side is $3\\sqrt{5}$ in length."],
    ["05/03/2024", "3 May 2024"].map(says),
    ["05/03/2024", "5 March 2024"].map(says),
    [`${"1, ".repeat(300)}2`, `${"1, ".repeat(300)}3`].map(says),
  ])("does not let %j win with the votes of %j", async (minority, majority) => {
    const { tally, solution } = await voteOn([minority, majority, majority], 3);
    expect([tally.map(({ votes }) => votes), solution]).toEqual([[2, 1], majority]);
  });

  it.each([
    ["65/128", "≈ 0.508", "0.5078"],
    ["\\sqrt{1/k}", "\\frac{1}{\\sqrt{k}}", "$k^{-1/2}$. I hope it is correct."],
    ["x + 2y - 6 = 0", "y = 3 - x/2 I hope it is correct", "$\\boxed{x + 2y = 6}$"],
    ["216 and 343", "216, 343", "$\\boxed{216}$ and $\\boxed{343}$"],
    ["[[1, 2], [3, 4]]", "\n$$\n\\begin{pmatrix}\n1 & 2 \\\\\n3 & 4\n\\end{pmatrix}\n$$", "[[1,2],[3,4]]"],
  ])("counts %j, %j and %j as one", async (...forms) => {
    expect((await voteOn(forms.map(says))).tally).toEqual([{ answer: forms[0], votes: 3 }]);
  });

  it("reads dates in the order that the task asks for", async () => {
    const sampler = scriptedSampler(["05/03/2024", "3 May 2024"].map(says));
    const { tally } = await createBooster({ sampler }).vote({ task: "When is it due? Answer as MM/DD/YYYY." });
    expect(tally).toEqual([{ answer: "05/03/2024", votes: 3 }]);
  });

  it("counts a percentage with or without its sign, where one was asked for", async () => {
    const sampler = scriptedSampler(["20%", "20", "20 percent"].map(says));
    const { tally } = await createBooster({ sampler }).vote({ task: "What percentage of 40 is 8?" });
    expect(tally).toEqual([{ answer: "20%", votes: 3 }]);
  });

  it("lets sound samples beat more that rest on a false claim, and says so", async () => {
    const result = await voteOn([WRONG, WRONG, WRONG, says(24), says(24)], 5);
    expect(result.tally).toEqual([
      { answer: "24", votes: 2 },
      { answer: "28", votes: 3, refuted: 3, falseClaims: [{ claim: "28 is a prime number", actual: "28 = 2 × 14" }] },
    ]);
    expect(result.message).toContain("false claims");
  });

  it("returns a sound solution when there is one, and warns when there is none", async () => {
    expect((await voteOn([`24 is a prime number.\n${says(24)}`, says(24)])).solution).toBe(says(24));
    expect((await voteOn([WRONG], 4)).message).toContain("Every sample that gave it holds a false claim");
  });

  it("does not hold a slip in hidden reasoning against a sample", async () => {
    expect((await voteOn([`<think>3 * 8 = 28</think>${says(24)}`])).tally).toEqual([{ answer: "24", votes: 3 }]);
  });

  it("applies the user's checks", async () => {
    const checks = [(text) => (text.includes("six") ? [{ claim: "six legs", verdict: "false", actual: "eight" }] : [])];
    const six = `Each has six legs.\n${says(18)}`;
    expect((await voteOn([six, six, says(24)], 3, { checks })).answer).toBe("24");
  });

  it("reports a tie as a tie", async () => {
    const result = await voteOn([says(24), says(18)]);
    expect(result).toMatchObject({ agreement: 0.5, samples: 16, stoppedBecause: "max-samples" });
    expect(result.message).toContain("A tie between 24 and 18");
  });

  it.each([
    ["every answer differs", (_, call) => says(call), 16, 8],
    ["every answer differs", (_, call) => says(call), 200, 16],
    ["two answers stay level", (_, call) => says(call % 2), 200, 40],
    ["no sample answers", () => "I would rather not say anything.", 16, 8],
  ])("gives up when %s", async (_, script, maxSamples, samples) => {
    expect(await voteOn(script, maxSamples)).toMatchObject({ samples, stoppedBecause: "no-consensus" });
  });

  it("counts a sample with no answer against the agreement, and not as a rival", async () => {
    const result = await voteOn(["I would rather not say anything.", says(24)]);
    expect(result).toMatchObject({ agreement: 0.5, tally: [{ answer: "24", votes: 3 }], stoppedBecause: "decided" });
  });

  it("draws at once what it is sure to need, and more as soon as it is sure of more", async () => {
    const { held, sampler } = heldSampler();
    const controller = new AbortController();
    const onProgress = vi.fn();
    const voting = createBooster({ sampler }).vote({ task }, { signal: controller.signal, onProgress });
    await vi.waitFor(() => expect(held).toHaveLength(3));
    held[0]?.(says(24));
    held[1]?.(says(18));
    await vi.waitFor(() => expect(held.length).toBeGreaterThan(3));
    expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ progress: 2, total: 16 }));

    controller.abort(new Error("cancelled"));
    await expect(voting).rejects.toThrow("cancelled");
    expect(sampler.requests.at(-1)?.signal.aborted).toBe(true);
  });

  it("returns what it has at the deadline, and counts the late samples when continued", async () => {
    const { held, sampler } = heldSampler();
    const booster = createBooster({ sampler, deadlineMs: 400 });
    const voting = booster.vote({ task });
    await vi.waitFor(() => expect(held).toHaveLength(3), { interval: 1 });
    held[1]?.(says(24));
    const { sessionId, ...early } = await voting;
    expect(early).toMatchObject({ answer: "24", samples: 1, stoppedBecause: "deadline" });

    for (const answer of held) answer(says(24));
    expect(await booster.vote({ task, sessionId })).toMatchObject({ samples: 3, stoppedBecause: "decided" });
    expect(held).toHaveLength(3);
  });

  it("goes on under a larger budget, and pays once when continued twice at a time", async () => {
    const sampler = scriptedSampler((_, call) => says(call === 0 ? 18 : 24));
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.vote({ task, maxSamples: 2 });
    expect((await booster.vote({ task, sessionId })).samples).toBe(2);
    const again = () => booster.vote({ task, sessionId, maxSamples: 20 });
    for (const result of await Promise.all([again(), again()])) {
      expect(result).toMatchObject({ answer: "24", samples: sampler.requests.length, stoppedBecause: "decided" });
    }
  });

  it("outlasts one failed sample, and gives up on a provider that only fails", async () => {
    const refused = new ProviderError("Flagged.");
    expect(await voteOn((_, call) => (call === 0 ? refused : says(24)))).toMatchObject({ samples: 3, answer: "24" });
    const result = await voteOn([refused], 200);
    expect(result).toMatchObject({ answer: null, stoppedBecause: "failed", diagnostics: { totalCalls: 3 } });
  });

  it("never makes more attempts than maxSamples", async () => {
    const flaky = new ProviderError("Busy.", { retryable: true, retryAfterMs: 0 });
    const reply = fc.constantFrom<string | Error>(says(1), says(2), says(3), WRONG, "", flaky);
    const budget = fc.integer({ min: 1, max: 200 });
    const property = fc.asyncProperty(fc.array(reply, { minLength: 1 }), budget, async (script, maxSamples) => {
      const sampler = scriptedSampler(script);
      const { diagnostics } = await createBooster({ sampler }).vote({ task, maxSamples });
      expect(sampler.requests.length).toBeLessThanOrEqual(maxSamples);
      expect(diagnostics.totalCalls).toBe(sampler.requests.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 40, examples: [[[says(1)], 1]] });
  });
});

describe("the stopping rule", () => {
  it("never asks for a sample that drawing one at a time would have saved", () => {
    const ballots = ["No idea, I am afraid.", ...[1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8].map(says)].map((text) =>
      readBallot({ text }),
    );
    const order = fc.array(fc.constantFrom(...ballots), { minLength: 200, maxLength: 200 });
    const property = fc.property(order, fc.integer({ min: 1, max: 200 }), (cast, budget) => {
      const after = (samples) => [tallyBallots(cast.slice(0, samples)), samples, budget] as const;
      let last = 0;
      while (!verdictOf(...after(last))) last++;
      expect(last).toBeLessThanOrEqual(budget);
      for (let drawn = 0; drawn < last; drawn++) {
        expect(samplesSureToNeed(...after(drawn))).toBeGreaterThan(0);
        expect(drawn + samplesSureToNeed(...after(drawn))).toBeLessThanOrEqual(last);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
