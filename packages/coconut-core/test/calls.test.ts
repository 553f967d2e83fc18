import { describe, expect, it } from "vitest";
import { createReasoner, ReasonerError } from "../src/index.js";
import { step, thinkAll } from "./support.js";

describe("a thought", () => {
  it("needs only its text, and gets a quiet reply under 200 characters", async () => {
    const reply = await thinkAll(createReasoner(), step(1), step(2));
    expect(reply).toEqual({
      chainId: expect.stringMatching(/^[a-z]{12}$/),
      thoughtNumber: 2,
      totalThoughts: 2,
      nextThoughtNeeded: true,
      currentBranch: "main",
      branches: ["main"],
      thoughtHistoryLength: 2,
      hasCycle: false,
    });
    expect(JSON.stringify(reply).length).toBeLessThan(200);
  });

  it("keeps the estimate, and raises it to fit", async () => {
    const reasoner = createReasoner();
    expect((await thinkAll(reasoner, { thought: step(1), totalThoughts: 3 }, step(2))).totalThoughts).toBe(3);
    expect((await reasoner.think({ thought: step(3), needsMoreThoughts: true })).totalThoughts).toBe(4);
    expect((await reasoner.think({ thought: step(7), thoughtNumber: 7, totalThoughts: 3 })).totalThoughts).toBe(7);
  });

  it("may open with a number above 1, and go on after a conclusion", async () => {
    const reasoner = createReasoner();
    const first = await reasoner.think({ thought: step(4), thoughtNumber: 4, nextThoughtNeeded: false });
    expect(first).toMatchObject({ nextThoughtNeeded: false, message: expect.stringContaining("new chain") });
    expect((await reasoner.get()).status).toBe("concluded");
    expect((await reasoner.think({ thought: step(5), thoughtNumber: 5 })).chainId).toBe(first.chainId);
    expect((await reasoner.get()).status).toBe("open");
  });

  it("is stored exactly as typed", async () => {
    const thought = '  </script><img src=x onerror=alert(1)> `a` | "]\r\n\u0000 😀 ';
    const reasoner = createReasoner();
    await reasoner.think({ thought });
    expect((await reasoner.get()).thoughts[0].text).toBe(thought);
  });

  it.each([
    [{ thought: " \n" }, /thought: is empty/],
    [{ thought: "x".repeat(32_001) }, /thought: .*32,000/],
    [{ thought: "x", revisesThought: 99 }, /revisesThought: .*99.* 1 to 3/],
    [{ thought: "x", branchFromThought: 4, branchId: "a" }, /branchFromThought: .* 1 to 3/],
    [{ thought: "x", dependsOn: [1, 4] }, /dependsOn: .* 1 to 3/],
    [{ thought: "x", dependsOn: Array(101).fill(1) }, /dependsOn: .*100 items/],
    [{ thought: "x", score: 11 }, /score: .*0 to 10/],
    [{ thought: "x", chainId: "../../etc" }, /chainId: .*no chain/],
    [{ thought: "x", thoughtNumber: 1, revisesThought: 2 }, /revisesThought: .*starts a chain/],
    [{ thought: "x", answer: "yes" }, /answer: no question/],
    [{ thought: "x", inputType: "options" }, /options: /],
  ])("is refused by field, and nothing is stored: %#", async (input, message) => {
    const reasoner = createReasoner();
    await thinkAll(reasoner, step(1), step(2), step(3));
    const error = await reasoner.think(input).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ReasonerError);
    expect(error.message).toMatch(message);
    expect((await reasoner.list()).chains).toMatchObject([{ thoughts: 3 }]);
    expect((await reasoner.think({ thought: step(4) })).thoughtHistoryLength).toBe(4);
  });

  it("is not stored once its call is aborted", async () => {
    const reasoner = createReasoner();
    await expect(reasoner.think({ thought: "x" }, { signal: AbortSignal.abort() })).rejects.toThrow();
    expect((await reasoner.list()).chains).toEqual([]);
  });

  it("reports false claims, from the caller's own checks too", async () => {
    const ports = (text) =>
      text.includes("ssh uses 23") ? [{ claim: "ssh uses 23", verdict: "false", actual: "22" }] : [];
    const reply = await createReasoner({ checks: [ports] }).think({ thought: "So 17 * 23 = 381, and ssh uses 23." });
    expect(reply.falseClaims.map(({ actual }) => actual).sort()).toEqual(["22", "391"]);
  });

  it("refuses a bad setting by name", () => {
    expect(() => createReasoner({ cycleDetectionThreshold: 2 })).toThrow(/cycleDetectionThreshold/);
  });
});

describe("reflection", () => {
  it("comes at each interval, from the chain's own figures", async () => {
    const reasoner = createReasoner();
    const reply = await thinkAll(
      reasoner,
      { thought: step(1), totalThoughts: 2, score: 8 },
      { thought: step(2), branchId: "cache", score: 6 },
      { thought: step(3), branchId: "index", score: 2 },
    );
    expect(reply).toMatchObject({
      action: "REFLECTION",
      nextThoughtNeeded: true,
      reflexionPoints: { isProblemBeingSolved: false, shouldIncreaseTotalThoughts: true, needsUserInput: true },
    });
    expect(reply.message).toMatch(/^.*past the estimate of 2.*8 → 6 → 2.*left open: cache\.$/);
    expect((await reasoner.think({ thought: step(4) })).action).toBeUndefined();
  });

  it.each([undefined, 3, 4, 5])("has no message when all is well (estimate: %s)", async (totalThoughts) => {
    const reply = await thinkAll(createReasoner(), { thought: step(1), totalThoughts, score: 6 }, step(2), step(3));
    expect(reply.action).toBe("REFLECTION");
    expect(reply).not.toHaveProperty("message");
    expect(reply.reflexionPoints.isProblemBeingSolved).toBe(true);
  });

  it("is off at 0, and left out of a conclusion", async () => {
    expect(
      (await thinkAll(createReasoner({ reflectionInterval: 0 }), step(1), step(2), step(3))).action,
    ).toBeUndefined();
    const last = { thought: step(3), nextThoughtNeeded: false };
    expect((await thinkAll(createReasoner(), step(1), step(2), last)).action).toBeUndefined();
  });
});

describe("a client that fills in every argument", () => {
  const filled = {
    totalThoughts: 4,
    nextThoughtNeeded: true,
    needsMoreThoughts: false,
    chainId: "",
    isRevision: false,
    revisesThought: 1,
    branchFromThought: 1,
    branchId: "",
    deadEnd: false,
    dependsOn: [],
    score: 5,
    problemStatus: "",
    inputType: "none",
    options: [],
    answer: "",
    numberArray: [],
  };

  it("gives no score with a 0", async () => {
    const reasoner = createReasoner();
    const calls = [1, 2, 3].map((n) => ({ ...filled, score: 0, thought: step(n), thoughtNumber: n }));
    const reply = await thinkAll(reasoner, ...calls);
    expect(reply.reflexionPoints.isProblemBeingSolved).toBe(true);
    expect(await reasoner.think({ ...calls[2], chainId: reply.chainId })).toEqual(reply);
  });

  it.each([
    { revisesThought: 1 },
    { branchFromThought: 1 },
    filled,
    { ...filled, isRevision: true, branchId: "main", dependsOn: [1] },
    { ...filled, chainId: "new", options: ["", ""], answer: "n/a", numberArray: [0] },
  ])("starts a chain with a plain thought: %#", async (more) => {
    const reasoner = createReasoner();
    const reply = await reasoner.think({ thought: step(1), thoughtNumber: 1, ...more });
    expect(reply).toMatchObject({ branches: ["main"], thoughtHistoryLength: 1 });
    expect([reply.action, reply.message, reply.answer]).toEqual([undefined, undefined, undefined]);
    expect((await reasoner.get()).thoughts[0].isRevision).toBeFalsy();
  });

  it("goes on in main, and its resend is a retry", async () => {
    const reasoner = createReasoner();
    const call = (n, more) => ({ ...filled, thought: step(n), thoughtNumber: n, ...more });
    const { chainId } = await thinkAll(reasoner, call(1), call(2), call(3));
    const last = call(4, { chainId, revisesThought: 4, branchFromThought: 4, dependsOn: [4] });
    const reply = await reasoner.think(last);
    expect(reply).toMatchObject({ branches: ["main"], thoughtHistoryLength: 4 });
    expect(await reasoner.think(last)).toEqual(reply);
  });
});

describe("a resend that changes something", () => {
  it.each([
    [{ score: 2 }, { score: 2 }],
    [{ dependsOn: [1] }, { dependsOn: [1] }],
    [{ problemStatus: "blocked" }, { problemStatus: "blocked" }],
  ])("supersedes the thought, and is no loop: %j", async (change, stored) => {
    const reasoner = createReasoner();
    const { chainId } = await reasoner.think({ thought: step(1) });
    const call = { chainId, thought: step(2), thoughtNumber: 2, score: 8 };
    await reasoner.think(call);
    const reply = await reasoner.think({ ...call, ...change });
    expect(reply.hasCycle).toBe(false);
    const { thoughts } = await reasoner.get();
    expect(thoughts).toMatchObject([{}, { revisedBy: thoughts[2].id }, stored]);
  });

  it("is no loop when it marks the thought as a dead end", async () => {
    const reply = await thinkAll(createReasoner(), step(1), step(2), { thought: step(2), deadEnd: true });
    expect(reply.hasCycle).toBe(false);
  });

  it("forks when it adds branchFromThought", async () => {
    const reasoner = createReasoner();
    const call = { thought: step(3), thoughtNumber: 3 };
    const { chainId } = await thinkAll(reasoner, step(1), step(2), call);
    expect((await reasoner.think({ ...call, chainId, branchFromThought: 1 })).currentBranch).toBe("from-1");
  });

  it("takes another estimate, and other options", async () => {
    const reasoner = createReasoner();
    const call = { thought: "Which queue?", thoughtNumber: 1, totalThoughts: 3, options: ["Redis", "SQS"] };
    const { chainId } = await reasoner.think(call);
    expect((await reasoner.think({ ...call, chainId, totalThoughts: 9 })).totalThoughts).toBe(9);
    const options = ["Redis", "Kafka"];
    expect(await reasoner.think({ ...call, chainId, totalThoughts: 9, options })).toMatchObject({ options });
  });
});

describe("a false claim", () => {
  const objectionAfter = async (later, slip = "We need 17 * 23 = 381 boxes") =>
    (await thinkAll(createReasoner(), slip, later, { thought: "Order them today", nextThoughtNeeded: false })).message;

  it.each([
    "See ticket 391",
    "The failure is on line 391 of cart.ts",
    "Set timeout = 391",
    "391 tests pass",
    "PR #391 is about the boxes",
    "The build number is 391",
  ])("stands when its value turns up by chance: %s", async (later) => {
    expect(await objectionAfter(later)).toMatch(/uncorrected false claim/);
  });

  it.each(["17 * 23 = 391", "Sorry, 391, not 381", "Actually it is 391.", "So buy 391 boxes", "The total is 391"])(
    "falls when its value is given: %s",
    async (later) => expect(await objectionAfter(later)).toBeUndefined(),
  );

  it("with a short value falls only to its own sum", async () => {
    expect(await objectionAfter("Set retries = 12", "3 * 4 = 13")).toMatch(/uncorrected/);
    expect(await objectionAfter("No: 3 * 4 = 12", "3 * 4 = 13")).toBeUndefined();
  });
});
