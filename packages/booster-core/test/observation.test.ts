import { describe, expect, it } from "vitest";
import { BoosterError, createBooster, scriptedSampler } from "../src/index.js";
import { LATENCY, reply } from "./fixtures.js";

const named = (...names) => names.map((name) => ({ name }));
const open = (state) => state.uncertainty.hypotheses.filter(({ prob }) => prob > 0).map(({ name }) => name);

async function begin(input) {
  const booster = createBooster();
  const { sessionId, state } = await booster.start({ task: "Find the fault", ...input });
  const step = (more = {}) => booster.step({ sessionId, ...more });
  const lastStep = (more) => step(more).then(async () => (await booster.getState({ sessionId })).history.at(-1).chosen);
  return { booster, sessionId, state, step, lastStep };
}

/** Plays the person who runs each check, and returns how many observations it took. */
async function hunt(hypotheses, culprit, answer) {
  const { step, booster, sessionId } = await begin({ hypotheses, config: { maxSteps: 30 } });
  let result = await step();
  let observations = 0;
  for (; !result.culprit; observations++) result = await step({ observation: answer(result.chosen.proposal) });
  expect(open((await booster.getState({ sessionId })).state)).toEqual([culprit]);
  expect(result).toMatchObject({ chosen: { proposal: { final: true } }, state: { uncertainty: { entropy: 0 } } });
  return observations;
}

const holding = (name) => (proposal) =>
  proposal.verification.outcomes.findIndex(({ label }) => label.split(/[:,] /).includes(name));

describe("finding a culprit", () => {
  it.each([
    [["auth", "billing", "cart", "search", "email", "gateway", "ledger", "media"]],
    [[..."ABCDEFGH"]],
    [[..."abcdefgh"]],
    [[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `commit ${n}`)],
    [["C", "C#", "C++", "cache", "cache TTL", "no index", "not enough RAM", "连接池"]],
  ])("takes 3 observations among %j, by label or by yes and no", async (names) => {
    for (const culprit of names) {
      const side = holding(culprit);
      expect(await hunt(named(...names), culprit, (step) => step.verification.outcomes[side(step)].label)).toBe(3);
      expect(await hunt(named(...names), culprit, (step) => ["yes", "no"][side(step)])).toBe(3);
    }
  });

  it("goes by position when 100 names are too long to list", async () => {
    const names = Array.from(
      { length: 100 },
      (_, i) => `the setting that controls feature number ${i + 1} of the service`,
    );
    const covers = (label, n) => [...label.matchAll(/#(\d+)(?:-#(\d+))?/g)].some(([, a, b = a]) => +a <= n && n <= +b);
    const answer = ({ verification }) =>
      verification.outcomes.find(({ label }) => covers(label, 37) || label.includes(names[36])).label;
    expect(await hunt(named(...names), names[36], answer)).toBeLessThanOrEqual(7);
  });

  it("plans checks that complement each other when nothing is observed between them", async () => {
    const { steps } = await createBooster().solve({ task: "Find the culprit. Suspects: A, B, C, D, E, F, G, H" });
    const codes = [..."ABCDEFGH"].map((name) => steps.slice(0, 3).map(holding(name)).join(""));
    expect(new Set(codes).size).toBe(8);
  });

  it("tests a likely suspect alone, and shares the prior that is left", async () => {
    const { state, step } = await begin({
      hypotheses: [...named("dns", "disk"), { name: "lock", prior: 0.6 }, ...named("gc", "tls")],
    });
    expect(state.uncertainty.hypotheses.map(({ prob }) => prob)).toEqual([0.1, 0.1, 0.6, 0.1, 0.1]);
    expect((await step()).chosen.proposal.text).toMatch(/^Is the cause lock\?/);
  });

  it("leaves a costly suspect out of the first check", async () => {
    const { lastStep } = await begin({ hypotheses: [{ name: "kernel", cost: 20 }, ...named("dns", "disk", "gc")] });
    const { proposal, score } = await lastStep();
    expect(proposal.text).not.toContain("kernel");
    expect(score).toMatchObject({ entropyBoost: 1, cost: 1 });
  });

  it("ranks the caller's checks by what they tell, per cost", async () => {
    const { step } = await begin({ hypotheses: named("dns", "disk", "gc", "tls"), config: { topM: 4 } });
    const { candidates } = await step({
      candidates: [
        { text: "Read the 3 latest reports", howToVerify: "They are read" },
        { text: "Rule on gc and tls at once", verification: { outcomes: [], cost: 10 } },
        { text: "Inspect dns" },
        { text: "Swap dns and disk together" },
      ],
    });
    expect(candidates.map(({ score }) => score.voi)).toEqual([1, 0.811, 0.1, 0]);
  });

  it("gives a check that tells more the higher total, however it is worded", async () => {
    const { step, booster, sessionId } = await begin({
      hypotheses: named(..."auth billing cart search dns gc tls io_pool".split(" ")),
    });
    await step();
    await step({ observation: "no" });
    const [group, single] = (await booster.getState({ sessionId })).history[1].candidates.map(({ score }) => score);
    expect([group.voi, single.voi]).toEqual([1, 0.811]);
    expect(group.totalScore).toBeGreaterThan(single.totalScore);
  });

  it("keeps a check waiting through a note, and goes on with one that complements it", async () => {
    const { step, lastStep } = await begin({ hypotheses: named(..."ABCDEFGH") });
    await step();
    expect((await lastStep({ observation: "note: the rig is busy" })).score.voi).toBe(1);
  });

  it.each([
    [
      [{ name: "dns", prob: 0.75 }, { label: "disk" }],
      [0.75, 0.25],
    ],
    [named("dns (75%), disk"), [0.75, 0.25]],
    [
      [
        { name: "dns", prior: 3 },
        { name: "disk", prior: 1 },
      ],
      [0.75, 0.25],
    ],
  ])("reads the hypotheses %j", async (hypotheses, [dns, disk]) => {
    const { state } = await begin({ hypotheses });
    expect(state.uncertainty.hypotheses).toEqual([
      { name: "dns", prob: dns },
      { name: "disk", prob: disk },
    ]);
  });

  it.each([
    [named("dns", "DNS"), /listed twice/],
    [[{ name: "dns", prior: 70 }, { name: "disk" }], /fractions such as 0.7/],
    [[{ name: "dns", prior: 0 }], /prior above 0/],
  ])("refuses the hypotheses %j", (hypotheses, message) => expect(begin({ hypotheses })).rejects.toThrow(message));
});

describe("reading an observation", () => {
  const [ORM, TTL, POOL] = ["the ORM", "the cache TTL", "the pool size"];
  async function observed(observation) {
    const { step } = await begin({ task: LATENCY });
    expect((await step()).chosen.proposal.text).toContain(ORM);
    return open((await step({ observation })).state);
  }

  it.each([
    ["Yes.", [ORM]],
    ["no", [TTL, POOL]],
    ["No, the query count is the same as before", [TTL, POOL]],
    ["No, it's the cache", [TTL]],
    ["Nope", [TTL, POOL]],
    ["sí", [ORM]],
    ["the ORM", [ORM]],
    ["pool size, cache TTL", [TTL, POOL]],
    [
      ["cache TTL", "pool size"],
      [TTL, POOL],
    ],
    [{ label: "among: the cache TTL, the pool size" }, [TTL, POOL]],
    [{ outcome: "yes" }, [ORM]],
    [{ ruledOut: ["ORM", "pool size"] }, [TTL]],
    ["Tested the ORM and the cache: both clean", [POOL]],
    ["The problem persists with the ORM and the cache disabled", [POOL]],
    ["With the cache turned off, the errors went away", [TTL]],
    ["ruled out: ORM, pool size", [TTL]],
    ["Ruled out the ORM and the cache TTL", [POOL]],
    ["Ruled out:\r\n- ORM\r\n- pool size", [TTL]],
    ['{"ruled_out": ["ORM", "cache TTL"]}', [POOL]],
    ["ruled out: #1-#2", [POOL]],
    ["Ruled out the ORM because its queries did not change", [TTL, POOL]],
    ["The ORM is not the cause", [TTL, POOL]],
    ["It isn't the ORM.", [TTL, POOL]],
    ["Neither the ORM nor the pool", [TTL]],
    ["The ORM is fine; the pool size is fine", [TTL]],
    ["Confirmed: the ORM is fine", [TTL, POOL]],
    ["confirmed: cache TTL", [TTL]],
    ["The root cause is the pool size (maxed at 10)", [POOL]],
    ["It's the cache, not the ORM", [TTL]],
    ["Not the ORM, it is the pool", [POOL]],
    ["The cause is either the cache TTL or the pool size", [TTL, POOL]],
    ["Reverted the ORM, but latency is still high", [TTL, POOL]],
    ["Disabling the cache fixed it", [TTL]],
    ["Rolling back the ORM didn't help", [TTL, POOL]],
    ["note: the ORM is not ruled out, maybe", [ORM, TTL, POOL]],
  ])("understands %j", async (observation, left) => expect(await observed(observation)).toEqual(left));

  it.each([
    "Could not rule out the ORM",
    "The ORM is not ruled out",
    "The ORM isn't fine",
    "The ORM is not the only cause",
    "Probably the ORM",
    "The ORM is the cause? No.",
    "The ORM is the cause. Actually no",
    "ORM confirmed: not the cause",
    "Not the ORM, the cache",
    "No, the cache",
    "no change",
    "the pool size",
    "among: the ORM, the cache TTL…",
    "The ORM test passed",
    "Cleared the cache",
    "Eliminated the cache and the problem went away",
    "Disabling the cache never fixed it",
    "Disabling the cache fixed it, but it came back",
    "Disabling the cache fixed it, but it came back. The ORM is fine.",
    "Disabling the cache fixed it and then it failed again",
    "The errors went away after disabling the cache. An hour later they returned.",
    "ruled out: the ORM, the database",
    "ruled out: cache size",
    "Ruled out the ORM, but the cache looks odd",
    "Ruled out everything except the ORM",
    "confirmed: ORM; confirmed: pool",
    "No es el ORM",
  ])("refuses to guess at %j, and stores nothing", async (observation) => {
    const { step, booster, sessionId } = await begin({ task: LATENCY });
    await step();
    const before = await booster.getState({ sessionId });
    const failure = await step({ observation, addHints: ["a hint"] }).catch((error) => error);
    expect(failure).toBeInstanceOf(BoosterError);
    expect(failure.message).toMatch(/"ruled out: the ORM".*Still open: the ORM, the cache TTL, the pool size/);
    expect(await booster.getState({ sessionId })).toEqual(before);
  });

  it("takes no bare yes for a question that someone else worded, or when several are waiting", async () => {
    const outcomes = [{ label: "yes" }, { label: "no" }];
    const own = await begin({ task: LATENCY });
    await own.step({ candidates: [{ text: "Disable the ORM: is it still slow?", verification: { outcomes } }] });
    const { state, message } = await own.step({ observation: "yes" });
    expect(state.uncertainty.observations).toEqual([{ text: "Step 1 showed: yes" }]);
    expect([open(state).length, message]).toEqual([3, expect.stringContaining("rules out no suspect")]);
    const several = await begin({ task: LATENCY });
    await several.booster.multiStep({ sessionId: several.sessionId, iterations: 2 });
    await expect(several.step({ observation: "yes" })).rejects.toThrow(BoosterError);
  });

  it.each(["Tested dns. No.", { hypothesis: "dns", result: false }])(
    "does not take %j for the answer about a whole group",
    async (observation) => {
      const { step } = await begin({ hypotheses: named("dns", "disk", "gc", "tls") });
      await step();
      await expect(step({ observation })).rejects.toThrow(BoosterError);
    },
  );

  it("reads a list whose names share a word", async () => {
    const { step } = await begin({ hypotheses: named("coin 1", "coin 2", "coin 3", "coin 10") });
    expect(open((await step({ observation: "ruled out coins 1, 2 and 10" })).state)).toEqual(["coin 3"]);
  });

  it("takes an outcome that is only a list of names as where the cause is", async () => {
    const { step } = await begin({ task: LATENCY });
    const outcomes = [{ label: "ORM" }, { label: "cache TTL or pool size" }];
    await step({ candidates: [{ text: "Replay a request with raw SQL", verification: { outcomes } }] });
    expect(open((await step({ observation: outcomes[1].label })).state)).toEqual([TTL, POOL]);
  });

  it("lets a later observation correct an earlier one", async () => {
    const { step } = await begin({ task: LATENCY });
    await step({ observation: "ruled out: ORM" });
    expect(open((await step({ observation: "confirmed: ORM" })).state)).toEqual([ORM]);
  });

  it("does not drop an option for being fine", async () => {
    const { step } = await begin({ task: "Should we use Postgres, MySQL or SQLite?" });
    expect(open((await step({ observation: "Postgres is fine" })).state)).toHaveLength(3);
    expect(open((await step({ observation: "ruled out: SQLite" })).state)).toEqual(["Postgres", "MySQL"]);
    await expect(step({ observation: "ruled out: Oracle" })).rejects.toThrow(BoosterError);
  });

  it("tells the model what was observed, and refuses a final answer that was ruled out", async () => {
    const sampler = scriptedSampler([reply("Final answer: the ORM", "Profile the pool size under load")]);
    const booster = createBooster({ sampler });
    const { sessionId } = await booster.start({ task: LATENCY });
    const result = await booster.step({ sessionId, observation: "ruled out: ORM" });
    expect(sampler.requests[0].prompt).toContain("Ruled out:\n- the ORM");
    expect(result.chosen.proposal.text).toContain("pool size");
    expect(result.rejected).toMatchObject([{ kind: "refuted", text: "Final answer: the ORM" }]);
  });
});

describe("the summary", () => {
  it("says what is known, what is ruled out and what to do next", async () => {
    const { step, booster, sessionId } = await begin({ task: LATENCY });
    await step({ observation: "The ORM is not the cause" });
    const { summary } = await booster.summarize({ sessionId });
    expect(summary).toMatch(
      /Known: The ORM is not the cause\nRuled out: the ORM\nStill open: the cache TTL 50%; the pool size 50%\nNext: Run step 1/,
    );
  });

  it("says so when the cause is not on the list", async () => {
    const { step, booster, sessionId } = await begin({ task: LATENCY });
    const { chosen } = await step({ observation: "ruled out: ORM, cache, pool" });
    expect(chosen.proposal.text).toContain("Repeat the least certain check");
    expect((await booster.summarize({ sessionId })).summary).toContain("Next: Everything listed is ruled out");
  });
});
