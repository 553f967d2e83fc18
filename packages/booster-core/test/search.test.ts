import { describe, expect, it } from "vitest";
import { BoosterError, createBooster } from "../src/index.js";
import { inventive } from "./fixtures.js";

const named = (...names) => names.map((name) => ({ name }));
const size = (reply) => JSON.stringify(reply).length;
const FLAKY = { count: 64, ordered: true, flaky: true };

async function begin(input, options) {
  const booster = createBooster(options);
  const { sessionId } = await booster.start({ task: "Find the change that broke the upload test", ...input });
  const step = (observation) => booster.step({ sessionId, observation });
  const view = () => booster.getState({ sessionId }, { whole: true });
  const probs = async () => (await view()).state.uncertainty.hypotheses.map(({ prob }) => prob);
  return { booster, sessionId, step, view, probs, first: await step() };
}

/** Runs each probe as asked, and returns every reply. */
async function hunt(input, fails) {
  const { step, first } = await begin(input);
  const replies = [first];
  for (let { probe } = first; probe; { probe } = replies.at(-1)) {
    let [runs, failures] = [0, 0];
    for (; runs < probe.runs && !failures; runs++) failures = Number(fails(probe.test));
    replies.push(await step({ runs, failures }));
  }
  return replies;
}

async function told(input, reports) {
  const { step } = await begin(input);
  let reply;
  for (const report of reports) reply = await step(report);
  return reply;
}

/** A bad state fails at every nth run. */
function everyNth(n, isBad) {
  let runs = 0;
  return (test) => isBad(test) && ++runs % n === 0;
}

describe("an ordered search", () => {
  it.each([1, 2, 37, 64])("finds a steady failure at %i of 64 in 15 runs or fewer", async (culprit) => {
    let runs = 0;
    const replies = await hunt({ count: 64, ordered: true }, (test) => ++runs && test >= culprit);
    expect(runs).toBeLessThanOrEqual(15);
    expect(replies.at(-1)).toMatchObject({ culprit: { name: `${culprit}` }, stoppedBecause: "final-step" });
  });

  it("follows priors, and asks no model", async () => {
    const sampler = inventive();
    const hypotheses = [{ name: "v1", prior: 0.5 }, ...named("v2", "v3", "v4", "v5", "v6")];
    const { first } = await begin({ hypotheses, ordered: true }, { sampler });
    expect([first.probe, first.message, sampler.requests]).toEqual([{ test: "v1", runs: 1 }, undefined, []]);
  });

  it("turns flaky when runs of one state differ, and says so", async () => {
    const { step } = await begin({ count: 64, ordered: true });
    const { message, probe } = await step("failed 1 of 5");
    expect([message, probe.runs > 1]).toEqual([expect.stringContaining("flaky"), true]);
  });

  it("goes round what cannot be tested, and says when that hides the culprit", async () => {
    const { step, first } = await begin({ count: 8, ordered: true });
    let reply = first;
    while (reply.probe) reply = await step(reply.probe.test === "4" ? "skip" : reply.probe.test > 4 ? "bad" : "good");
    expect(reply).toMatchObject({ verdict: "skipped", message: expect.stringContaining("4 and 5") });
  });

  it("repeats its probe until it is answered", async () => {
    const { step, first, booster, sessionId } = await begin(FLAKY);
    expect(await step()).toMatchObject({ probe: first.probe, stoppedBecause: "awaiting-observation" });
    expect((await booster.summarize({ sessionId })).summary).toContain(`Next: ${first.chosen.proposal.text}`);
  });

  it.each([
    [{ count: 1 }, /count/],
    [{ count: 10_001 }, /limit is 10000/],
    [{ count: 3, hypotheses: named("a", "b") }, /one or the other/],
    [{ ordered: true }, /two or more hypotheses/],
    [{ count: 8, failureRate: 30 }, /0\.3 for 30%/],
    [{ count: 500, flaky: true }, /ordered: true/],
  ])("refuses to start with %j", (input, message) => expect(begin(input)).rejects.toThrow(message));
});

describe("noisy evidence", () => {
  it.each([
    [
      8,
      ["8: failed 30 of 50", "5: failed 29 of 50", "4: failed 2 of 50", "2: failed 1 of 50", "1: failed 2 of 50"],
      "5",
    ],
    [12, ["3: failed 5 of 60", "12: failed 40 of 60", "9: failed 37 of 60", "8: failed 7 of 60"], "9"],
  ])("allows for failures before the culprit, among %i", async (count, reports, name) => {
    for (const flaky of [true, undefined]) {
      const { culprit } = await told({ count, ordered: true, flaky }, reports);
      expect([culprit.name, culprit.probability < 1]).toEqual([name, true]);
    }
  });

  it.each([
    [50, "failed 3 of 30"],
    [20, "failed 10 of 40"],
    [200, "failed 4 of 20"],
  ])("names no culprit among %i when both ends %s", async (count, report) => {
    const { culprit, message } = await told({ ...FLAKY, count }, [`${count}: ${report}`, `1: ${report}`]);
    expect([culprit, message]).toEqual([undefined, expect.stringMatching(/^No culprit.*older than the range/)]);
  });

  it.each([
    [FLAKY, "no-failure", () => false],
    [{ count: 64, ordered: true }, "no-failure", () => false],
    [{ ...FLAKY, failureRate: 0.0001 }, "no-failure", () => false],
    [{ hypotheses: named("dns", "disk"), flaky: true }, "no-failure", () => false],
    [FLAKY, "no-change", everyNth(3, () => true)],
    [{ hypotheses: named("dns", "disk"), flaky: true }, "no-change", everyNth(3, () => true)],
  ])("ends %j with %s", async (input, verdict, fails) => {
    let runs = 0;
    const last = (await hunt(input, (test) => ++runs && fails(test))).at(-1);
    expect(last).toMatchObject({ verdict, message: expect.stringMatching(/^No culprit:/) });
    expect(runs).toBeLessThanOrEqual(input.failureRate ? 2_100 : 700);
  });

  it("says how to tell a flaky culprit in first place from an older failure", async () => {
    const huntFrom = async (culprit) =>
      (
        await hunt(
          FLAKY,
          everyNth(3, (test) => test >= culprit),
        )
      ).at(-1);
    const last = await huntFrom(1);
    expect(last.message).toMatch(/or begin at 1\. To tell which, start again from an older one\.$/);
    expect(size(last)).toBeLessThanOrEqual(700);
    expect((await huntFrom(2)).culprit.name).toBe("2");
  });

  it("outweighs a given rate that is wrong", async () => {
    const last = (
      await hunt(
        { ...FLAKY, failureRate: 0.5 },
        everyNth(7, (test) => test >= 23),
      )
    ).at(-1);
    expect([last.culprit.name, last.state.uncertainty.failureRate < 0.3]).toEqual(["23", true]);
  });

  it.each([0, 1, 2, 3, 4, 5, 6])("outweighs a mistake in report %i", async (mistaken) => {
    const { step, first } = await begin({ count: 64, ordered: true });
    let reply = first;
    for (let n = 0; reply.probe; n++) reply = await step(reply.probe.test >= 37 !== (n === mistaken) ? "bad" : "good");
    expect(reply.culprit.name).toBe("37");
  });

  it("takes back a culprit that later runs clear", async () => {
    const { step, booster, sessionId } = await begin({ ...FLAKY, count: 8 });
    await step("4: failed 0 of 40");
    expect((await step("5: failed 20 of 40")).culprit.name).toBe("5");
    expect((await step("4: failed 19 of 40")).culprit).toBeUndefined();
    expect((await booster.summarize({ sessionId })).summary).toMatch(/Next: Does it fail/);
  });

  it("undoes one report after another, and passes over notes", async () => {
    const { step, first, probs } = await begin(FLAKY);
    const before = await probs();
    await expect(step("undo")).rejects.toThrow(/no observation to undo/);
    for (const observation of ["failed 1 of 2", "skip", "note: the runner was busy", "Undo."]) await step(observation);
    expect((await step("undo the last report")).probe).toEqual(first.probe);
    expect(await probs()).toEqual(before);
  });

  it.each(["skip 7, 8, 9", "skip 7-9", "commits 7, 8 and 9: skip"])("goes round %j", async (observation) => {
    const { step } = await begin({ count: 16, ordered: true });
    let reply = await step(observation);
    while (reply.probe) {
      expect(["7", "8", "9"]).not.toContain(reply.probe.test);
      reply = await step(reply.probe.test >= 8 ? "bad" : "good");
    }
    expect(reply.message).toContain("7, 8, 9 and 1 more");
  });

  it("knows a commit by any start of its hash that fits it alone", async () => {
    const hashes = ["3f9a1c2e", "3f9a77b0", "1234567d", "deadbeef"].map((start) => start.padEnd(40, "0a"));
    const { step, view } = await begin({ hypotheses: named(...hashes, "c0ffee1 Add a cache"), ordered: true });
    const reports = ["3f9a1c2: good", "3F9A7 failed 1 of 2", "1234567: skip", "deadbee is bad", "c0ffee1234567: bad"];
    for (const report of reports) await step(report);
    const read = (await view()).state.uncertainty.observations.map(({ text }) => text.split(/[: ]/)[0]);
    expect(read).toEqual([...hashes, "c0ffee1"]);
    await expect(step("3f9a: good")).rejects.toThrow(BoosterError);
  });

  it("clears more with the same passes once failures have shown a high rate", async () => {
    const after = async (baseline) => {
      const { step, probs } = await begin(FLAKY);
      const { state, probe } = await step(`64: ${baseline}`);
      await step("32: 0 failures in 5 runs");
      return { rate: state.uncertainty.failureRate, runs: probe.runs, prob: (await probs())[0] };
    };
    const [often, seldom] = [await after("failed 80 of 100"), await after("failed 5 of 100")];
    expect([often.rate, seldom.rate]).toEqual([expect.closeTo(0.8, 1), expect.closeTo(0.05, 1)]);
    expect(often.prob).toBeLessThan(seldom.prob / 20);
    expect(often.runs).toBeLessThan(seldom.runs / 5);
  });

  it.each([
    ["an ordered range", FLAKY, (test) => test >= 41, "41"],
    ["10,000 in order", { ...FLAKY, count: 10_000 }, (test) => test >= 7_777, "7777"],
    [
      "names of 200 characters",
      { ...FLAKY, count: undefined, hypotheses: named(...[..."abcd"].map((c) => c.repeat(200))) },
      (test) => test > "c",
      "c".repeat(200),
    ],
    ["suspects", { hypotheses: named("dns", "disk", "gc", "tls"), flaky: true }, (test) => test === "gc", "gc"],
  ])("finds the culprit in %s, in replies of 700 characters", async (_, input, isBad, name) => {
    const replies = await hunt(input, everyNth(4, isBad));
    const { culprit } = replies.at(-1);
    expect([culprit.name, culprit.probability >= 0.95]).toEqual([name, true]);
    for (const reply of replies) {
      expect(size(reply)).toBeLessThanOrEqual(700);
      expect(Object.keys(reply)[0]).toMatch(/^(probe|culprit)$/);
      expect(JSON.stringify(reply)).not.toMatch(/:(""|\[\]|\{\}|null)|score/i);
    }
  });

  it("is bound by maxSteps only where the caller set it", async () => {
    const input = { ...FLAKY, count: 10_000 };
    const fails = () => everyNth(9, (test) => test >= 1234);
    expect((await hunt(input, fails())).length).toBeGreaterThan(16);
    expect((await hunt({ ...input, config: { maxSteps: 3 } }, fails())).at(-1).stoppedBecause).toBe("max-steps");
  });

  it("lowers, and does not rule out, the group of a check that passed many times", async () => {
    const { step, probs } = await begin({ hypotheses: named("dns", "disk", "gc", "tls") });
    expect((await step("0 failures in 12 runs")).probe.test).toBe("gc");
    const [dns, disk, gc] = await probs();
    expect([dns, dns > 0 && dns < gc / 3]).toEqual([disk, true]);
  });

  it("blames a suspect without which the runs pass", async () => {
    const { step } = await begin({ hypotheses: named("dns", "disk", "gc"), failureRate: 0.5 });
    expect((await step("With gc disabled: 0 failures in 30 runs")).probe.test).toBe("gc");
    expect((await step("failed 3 of 5")).culprit.name).toBe("gc");
  });

  it.each(["dns: bad", "dns: failed 1 of 3"])(
    "asks for more after %j, once another suspect has failed alone",
    async (second) => {
      const { step } = await begin({ hypotheses: named("dns", "disk", "gc"), flaky: true });
      await step("gc: failed 1 of 2");
      expect((await step(second)).probe).toBeDefined();
    },
  );

  it("is drawn row by row in a whole view", async () => {
    const { step, view } = await begin({ ...FLAKY, count: 1000 });
    await step("250 failed 1 of 3");
    const { columns, rows } = (await view()).narrowing;
    expect([columns.length, columns[0], rows[0].range]).toEqual([
      100,
      "1-10",
      [expect.any(String), expect.any(String)],
    ]);
    expect(rows[1]).toMatchObject({ trial: { test: "250", runs: 3, failures: 1 }, leader: { name: "1" } });
    expect(rows[1].probs[24] / rows[1].probs[25]).toBeGreaterThan(3);
  });
});

describe("a report of runs", () => {
  async function recorded(observation, input = FLAKY) {
    const { step, first, view } = await begin(input);
    await step(observation);
    const { text } = (await view()).state.uncertainty.observations[0];
    return text
      .replace(new RegExp(`^${first.probe.test}:`), "probe:")
      .replace(`0 of ${first.probe.runs} `, "0 of all ");
  }

  it.each([
    [
      "probe: 0 of 12 failed",
      ["0 failures in 12 runs", "No failures in 12 runs.", "12 runs, 0 failures", "passed 12/12"],
    ],
    ["probe: 0 of 12 failed", ["Ran it 12 times, all passed", "12 clean runs", "all 12 passed", "passed twelve times"]],
    ["probe: 0 of 12 failed", ["never failed in 12 tries", "Could not reproduce in 12 runs", "12 runs, no failures"]],
    ["probe: 0 of 12 failed", [{ runs: 12, failures: 0 }, '{"failures": "0", "runs": "12"}', "runs=12 failures=0"]],
    [
      "probe: 1 of 20 failed",
      [
        "failed 1 of 20",
        "Failed once in 20 runs",
        "1 failure out of 20",
        "ran 20, failed 1",
        "failures: 1, runs: 20",
        "20 runs, failures: 1",
        "“failed 1 of 20”\r\n",
        "19/20 passed",
      ],
    ],
    ["probe: 1 of 20 failed", ["failed on run 20", "It failed on the 20th try", "passed 19 times, then failed"]],
    ["probe: 3 of 10 failed", ["3/10 failed", "3 of 10 runs failed", "7 passes, 3 failures", "FAILED 3 TIMES IN 10"]],
    ["probe: 3 of 10 failed", ["7 passed, 3 failed", { passed: 7, failed: 3 }, "crashed 3 out of 10 times"]],
    ["probe: 2 of 1000 failed", ["2 failures in 1,000 runs"]],
    ["probe: 0 of all failed", ["all passed", "no failures"]],
    ["probe: 0 of 1 failed", ["passed", "Good.", "git bisect good", "'passed'", "no"]],
    ["probe: failed", ["bad", "It failed", "failed twice", "yes"]],
    ["probe: failed", [{ failures: 1 }, "3 failures", "2 errors", "failures=4"]],
    ["probe: 1 of 6 failed", ["5 passes then a failure", "FAILED (1/6)", "failed 1 of 6 (took 35 s)"]],
    ["probe: 0 of 9 failed", ["Ran 9x, no repro", "9 passed, 0 failed in 4.2s"]],
    ["probe: cannot be tested", ["skip", "failed to build"]],
    ["50: failed", [{ test: 50, failures: 2 }, "50 fails", "bad: 50"]],
    ["50: 1 of 20 failed", ["50: failed 1 of 20", "commit 50 failed 1 of 20", "I tested #50 instead: 1/20 failed"]],
    ["50: 1 of 20 failed", [{ test: 50, runs: 20, failures: 1 }, "1 failure in 20 runs at 50", "50 failed 1 of 20"]],
    ["50: 0 of 1 failed", ["50 is good", "commit 50 passed", "good: 50"]],
  ])("is read as %j (%#)", async (meaning, reports) => {
    for (const report of reports) expect([report, await recorded(report)]).toEqual([report, meaning]);
  });

  it("is said to count as one run when it gives no number", async () => {
    const { step } = await begin(FLAKY);
    expect((await step("passed")).message).toContain("Counted as one run");
    expect((await step({ runs: 1, failures: 0 })).message).toBeUndefined();
  });

  it("may name a hypothesis that has digits in its name", async () => {
    const input = { hypotheses: named("v1.2", "v1.3", "v1.4", "v1.5"), ordered: true, flaky: true };
    expect(await recorded("v1.4 failed 1 of 5", input)).toBe("v1.4: 1 of 5 failed");
  });

  it.each([
    "3/10",
    "12 passed",
    "3 passed, 7 failed",
    "not good",
    "no good",
    "did not pass",
    "good?",
    "probably bad",
    "passed, then bad",
    "failed 5 of 3",
    "0 failures in 0 runs",
    "-1 failures in 5 runs",
    "main failed 1 of 20",
    "99: failed 1 of 20",
    "10 and 20: failed 1 of 20",
    "10 is good, 20 is bad",
    "failed 1 of 20, or maybe 2",
    "failed 30% of the time",
    { runs: 12 },
    { failed: 1 },
    "passed: 6",
    { runs: 2.5, failures: 1 },
  ])("is refused as %j, and nothing is stored", async (observation) => {
    const { step, view } = await begin(FLAKY);
    const before = await view();
    const failure = await step(observation).catch((error) => error);
    expect(failure).toBeInstanceOf(BoosterError);
    expect(failure.message).toContain("failed 1 of 20");
    expect(await view()).toEqual(before);
  });

  it("must name its hypothesis until a probe has been given", async () => {
    const booster = createBooster();
    const { sessionId } = await booster.start({ task: "Bisect", ...FLAKY });
    await expect(booster.step({ sessionId, observation: "failed 3 of 10" })).rejects.toThrow(/which hypothesis/);
  });
});

describe("a search by questions", () => {
  const words = "the connection pool of service".split(" ");
  it.each([
    ["8 short names", { hypotheses: named(..."auth billing cart search email gateway ledger media".split(" ")) }, 3],
    ["64 long names", { hypotheses: named(...Array.from({ length: 64 }, (_, i) => `${words.join(" ")} s${i}`)) }, 6],
    [
      "100 uneven priors",
      { hypotheses: Array.from({ length: 100 }, (_, i) => ({ name: `flag_${i}`, prior: 2 + ((i * 37) % 11) })) },
      8,
    ],
    ["10,000 numbers", { count: 10_000 }, 14],
  ])("among %s replies in 700 characters", async (_, input, most) => {
    const { step, first } = await begin(input);
    const replies = [first];
    while (!replies.at(-1).culprit)
      replies.push(await step(replies.at(-1).chosen.proposal.verification.outcomes[1].label));
    expect(replies.length - 1).toBeLessThanOrEqual(most);
    expect(Math.max(...replies.map(size))).toBeLessThanOrEqual(700);
  });
});
