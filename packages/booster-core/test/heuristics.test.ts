import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CROSS_CHECKS, METHODS } from "../src/heuristics/methods.js";
import { BoosterError, createBooster } from "../src/index.js";
import { LATENCY, texts } from "./fixtures.js";

const stepsFor = async (task, more = {}) => texts((await createBooster().solve({ task, ...more })).steps).join("\n");

async function listedIn(task) {
  const { state } = await createBooster().start({ task });
  return state.uncertainty?.hypotheses.map(({ name }) => name);
}

describe("reading a task", () => {
  it.each([
    [LATENCY, ["the ORM", "the cache TTL", "the pool size"]],
    ["The culprit is DNS or the proxy.", ["DNS", "the proxy"]],
    ["We blame billing or search.", ["billing", "search"]],
    ["I suspect DNS, the proxy and the disk.", ["DNS", "the proxy", "the disk"]],
    ["The job crashes. Possible causes are a bad disk, low memory, and DNS.", ["a bad disk", "low memory", "DNS"]],
    [
      "Builds fail.\r\nHypotheses:\r\n1. stale lockfile\r\n2. new flag - added Monday\r\n\r\nHelp",
      ["stale lockfile", "new flag"],
    ],
    [
      "It could be the logger, the socket handlers, or a cache, but I am lost.",
      ["the logger", "the socket handlers", "a cache"],
    ],
    ["One of 3 services (auth, cart, mail) drops orders.", ["auth", "cart", "mail"]],
    ["Should we use Postgres or MongoDB for the orders service?", ["Postgres", "MongoDB"]],
    ["Options: Redis (fast, volatile), SQLite or flat files.", ["Redis (fast, volatile)", "SQLite", "flat files"]],
    ["Decide between hiring and outsourcing.", ["hiring", "outsourcing"]],
    ["React vs. Svelte for a dashboard", ["React", "Svelte"]],
    ["Which is largest?\n(A) Mars\n(B) Saturn", ["(A) Mars", "(B) Saturn"]],
    ["接口变慢了。可能的原因：数据库索引、缓存过期或连接池太小。", ["数据库索引", "缓存过期", "连接池太小"]],
    [
      "La app falla. Posibles causas: la red, el certificado o la base de datos.",
      ["la red", "el certificado", "la base de datos"],
    ],
    ["Choose a database: Postgres, MySQL, SQLite", ["Postgres", "MySQL", "SQLite"]],
    ["Three plugins are on: lint, git, spell. One of them crashes the editor.", ["lint", "git", "spell"]],
    ["Possible causes: a) DNS b) TLS c) the proxy", ["DNS", "TLS", "the proxy"]],
    ["Is the crash in the parser, the cache or the renderer?", ["the parser", "the cache", "the renderer"]],
    ["Does the memory leak come from the pool or from the logger?", ["the pool", "the logger"]],
    ["Builds got slow. The bottleneck is in linking, codegen or I/O.", ["linking", "codegen", "I/O"]],
    ["Tests are flaky. Either the clock or the network is to blame.", ["the clock", "the network"]],
    ["Which of auth, billing and search is leaking connections?", ["auth", "billing", "search"]],
    ["Is it better to rent or to buy?", ["rent", "buy"]],
    ["Suspects: (1) DNS, (2) TLS / the proxy", ["DNS", "TLS", "the proxy"]],
    ["The dough won't rise. Is it the yeast, the flour, or the cold?", ["the yeast", "the flour", "the cold"]],
    ["Users get logged out; I think it's either the balancer or clock skew.", ["the balancer", "clock skew"]],
    [
      "p99 rose from 180 ms to 2.4 s. Is the cause the pool, the cache or the ORM?",
      ["the pool", "the cache", "the ORM"],
    ],
    ["Sales went from 40 to 12 a day. Could the reason be the price or the new page?", ["the price", "the new page"]],
    [
      "Builds take 9 min, up from 2. Is the linker, the cache or the runner to blame?",
      ["the linker", "the cache", "the runner"],
    ],
    ["Yield is 61%, down from 90%. Did the oven or the new flux cause it?", ["the oven", "the new flux"]],
    [
      "RSS is 3 GB after 2 hours. What is causing it: the logger, the pool or the cache?",
      ["the logger", "the pool", "the cache"],
    ],
    ["Was the root cause DNS or the proxy? We lost 3% of 40,000 requests.", ["DNS", "the proxy"]],
    [
      "The job takes 3 hours since the upgrade. Is it the planner or the statistics?",
      ["the planner", "the statistics"],
    ],
    ["A number leaves 3 when divided by 4. Is it even or odd?", undefined],
    ["Does smoking cause cancer or heart disease?", undefined],
    ["Which of these is prime: 4, 6 or 7?", undefined],
    ["The build fails with: missing module, exit code 1", undefined],
    ["Each owns a pet: a cat, a dog or a fish. Who owns which?", undefined],
    ["A box holds 3 or 4 pens. How many boxes hold 24 pens?", undefined],
    ["Find the root cause: the service restarts at night, and nobody knows why.", undefined],
    ["Explain the causes of inflation.", undefined],
  ])("finds what %j lists", async (task, names) => expect(await listedIn(task)).toEqual(names));

  it("takes priors from the task", async () => {
    const { state } = await createBooster().start({ task: "Suspects: DNS (70%), the disk, the lock" });
    expect(state.uncertainty.hypotheses.map(({ prob }) => prob)).toEqual([0.7, 0.15, 0.15]);
  });
});

const AB_TEST = "Plan a tiny A/B test to choose CTA color with a measurable metric";
const EXPERIMENT = "Plan a 3-step experiment to test if X causes Y under constraint Z";
const TASKS = [
  AB_TEST,
  EXPERIMENT,
  LATENCY,
  "Who is on call this week?",
  "Kubernetes",
  "🙂",
  "Should we use Postgres or MongoDB? It must run on one 4 GB machine.",
  "Rent is 120 * 12 = 1540 a year. Can we afford it?",
  "Check that the answer is 42",
  "设计一个实验来验证新的推荐算法是否能提高点击率".repeat(9),
  "```js\nsum += a[i];\n```",
  `Why does ${"the nightly job of the billing service ".repeat(700)}fail?`,
];

const stageOf = (method) => [...METHODS, ...CROSS_CHECKS].find(({ name }) => name === method).stage;
const byStage = (a, b) => stageOf(a) - stageOf(b);
const methodsFor = async (task, more) =>
  (await createBooster().solve({ task, ...more })).steps.map(({ method }) => method);

describe("heuristic steps", () => {
  it("have no outcome whose label answers a waiting check of suspects", async () => {
    for (const observation of METHODS.flatMap(({ outcomes }) => outcomes)) {
      const booster = createBooster();
      const { sessionId } = await booster.solve({ task: "The job crashes. Is the cause DNS or TLS?", iterations: 2 });
      await booster.step({ sessionId, observation }).catch((error) => expect(error).toBeInstanceOf(BoosterError));
      const { state } = await booster.getState({ sessionId });
      expect(state.uncertainty.entropy, observation).toBe(1);
    }
  });

  it.each(TASKS)("are as many as were asked for, each whole, distinct and in order (%#)", async (task) => {
    for (const iterations of [1, 3, 8, 20]) {
      const { steps, summary } = await createBooster().solve({ task, iterations, config: { maxSteps: 20 } });
      expect([new Set(texts(steps)).size, summary]).toEqual([iterations, expect.stringContaining("heuristic")]);
      const stages = steps.flatMap(({ method }) => (method ? stageOf(method) : []));
      expect(stages).toEqual(stages.toSorted());
      for (const { text, source, rationale, howToVerify, verification } of steps) {
        expect([source, text.length <= 200, verification.outcomes.length]).toEqual(["heuristic", true, 2]);
        expect(Math.min(rationale.length, howToVerify.length)).toBeGreaterThan(20);
        expect(text).not.toMatch(/[{}]|undefined|“”/);
      }
    }
  });

  it("last for the 100 iterations that a call may ask for", async () => {
    const { steps } = await createBooster().solve({ task: "x", iterations: 100, config: { maxSteps: 100 } });
    expect(new Set(texts(steps)).size).toBe(100);
  });

  it("begin with the measure and end with a refutation, in a short run as in a long one", async () => {
    expect(await methodsFor(EXPERIMENT, { iterations: 3 })).toEqual(["measure", "baseline", "isolate"]);
    for (const iterations of [5, 8, 12]) {
      const methods = await methodsFor(AB_TEST, { iterations });
      expect([methods[0], methods.at(-1), methods]).toEqual(["measure", "refute", methods.toSorted(byStage)]);
    }
  });

  it("are the same from step and multi-step, with as many candidates as were asked for", async () => {
    const booster = createBooster();
    const opening = { task: AB_TEST, config: { numCandidates: 20, topM: 20 } };
    const { sessionId } = await booster.start(opening);
    const replies = [];
    while (replies.length < 8) replies.push(await booster.step({ sessionId }));
    const { state } = await booster.multiStep({ ...(await booster.start(opening)), iterations: 8 });
    expect(texts(replies.map(({ chosen }) => chosen))).toEqual(texts(state.steps));
    for (const { candidates } of replies) expect(new Set(texts(candidates)).size).toBe(20);
  });

  it("are chosen by the verifier's score within a stage", async () => {
    const firstStage = async (config) => (await methodsFor(AB_TEST, { iterations: 14, config })).slice(1, 5);
    expect((await firstStage({ voiAlpha: 10 })).slice(0, 2).sort()).toEqual(["baseline", "conditions"]);
    expect(await firstStage({ voiAlpha: 0, wRedundancy: 10 })).not.toEqual(await firstStage({ voiAlpha: 10 }));
  });

  it("are looked ahead from by the beam, which keeps exact values first and the stages in order", async () => {
    const booster = createBooster();
    const config = { beamWidth: 3, beamDepth: 3 };
    const { history } = await booster.getState(
      await booster.solve({ task: "The store holds 17 * 23. Is that enough?", config }),
    );
    const [exact, ...rest] = history;
    expect([exact.chosen.proposal.text, exact.beam]).toEqual(["17 * 23 = 391", undefined]);
    for (const { wonBy, beam } of rest)
      expect([wonBy, beam.length, beam[0].steps.length]).toEqual(["look-ahead", 3, 3]);
    const methods = rest.map(({ chosen }) => chosen.proposal.method);
    expect(methods).toEqual(methods.toSorted(byStage));
  });

  it("follow the checks of suspects, which can still be answered", async () => {
    const booster = createBooster();
    const { sessionId, steps } = await booster.solve({ task: "Uploads hang. Suspects: DNS or the proxy" });
    expect([steps[0].text, steps[1].method]).toEqual([expect.stringContaining("Is the cause DNS?"), "measure"]);
    expect((await booster.step({ sessionId, observation: "no" })).culprit.name).toBe("the proxy");
  });

  it("quote no phrase that a check refuses", async () => {
    const checks = [(text) => (text.includes("moon") ? [{ claim: "moon", verdict: "false", actual: "sun" }] : [])];
    const { steps } = await createBooster({ checks }).solve({ task: "Plan a trip to the moon" });
    expect([steps.length, steps.at(-1).text]).toEqual([8, expect.stringContaining("for the task")]);
  });

  it.each([
    [LATENCY, ["Is the cause the ORM?", "Is the cause the cache TTL?", "“Latency rose after the deploy”"]],
    [
      AB_TEST,
      ["baseline", "Vary it alone", "a control", "“a tiny A/B test to choose CTA color”", "“with a measurable metric”"],
    ],
    [EXPERIMENT, ["Change only “X”, hold everything else fixed, and measure “Y”.", "“under constraint Z”"]],
    ["Does a bigger cache reduce tail latency?", ["Change only “a bigger cache”", "measure “tail latency”"]],
    ["Plan for 900 req/s, 5 Mbps, 20°C and $200 a month", ["900 req/s, 5 Mbps, 20°C and $200 a month"]],
    ["Redis or files? It must survive restarts.", ["“Redis or files?”", "“It must survive restarts”"]],
    ["Should I rent or buy? I can spend at most $900.", ["Put “rent” and “buy” side", "“I can spend at most $900”"]],
    [
      "Hi team! Thanks for the help. **Backups stopped on Friday.** Can you take a look?",
      ["“Backups stopped on Friday. Can you take a look?”"],
    ],
    [`Given ${"a lag and ".repeat(9)}a timeout, what is the safest failover?`, ["“what is the safest failover?”"]],
    [`Move the ${"big ".repeat(14)}desks to the second floor`, ["big desks…”"]],
    ["Cut the latency of checkout to under 200 ms", ["baseline for “Cut the latency of checkout to under 200 ms”"]],
    ["Don't use regex. Parse the dates in the log.", ["For “Parse the dates in the log”", "pass: “Don't use regex”"]],
    ["The build takes an hour. Get it under 5.", ["baseline for “The build takes an hour. Get it under 5”"]],
    ["Could you plan a team picnic?", ["for “a team picnic”"]],
    ["KeyError: 'id' in sync.py", ["Pin down the fault in", "the fault still shows", "a control"]],
    ["What is 17% of 2340, and does it cover the rent?", ["17% of 2340 = 397.8"]],
    ["def f(x):\n    return f(x - 1)\nprint(f(3))", ["Run the code on the smallest input"]],
    ["How many 6-digit numbers have digits that sum to 27?", ["compute tool"]],
    ["What is 17 * 23 + 4^5?", ["17 * 23 + 4^5 = 1415"]],
    ["Rent is 120 * 12 = 1540 a year. Can we afford it?", ['"120 * 12" comes to 1440']],
  ])("use the task's own phrases (%#)", async (task, pieces) => {
    const steps = await stepsFor(task);
    for (const piece of pieces) expect(steps).toContain(piece);
  });

  it.each([
    "Who is on call this week?",
    "Schedule the launch",
    "Come up with a name for my bakery",
    "Write a poem about life under the sea",
    "Do we need to improve the docs?",
    "Does anyone know how to reduce build time?",
    "Do not reduce the font size",
    "Check if the root cause is DNS",
  ])("find no puzzle, condition or cause in %j", async (task) =>
    expect(await stepsFor(task)).not.toMatch(/compute|MiniZinc|condition|Change only/),
  );

  it.each([
    "Who is on call this week?",
    "Write a haiku about autumn",
    "Prove that the square root of 2 is irrational",
    "Write a unit test for the parser",
    "Organise a 70th birthday party for £500",
  ])("propose no experiment or sum for %j", async (task) =>
    expect(await stepsFor(task)).not.toMatch(/baseline|control|factor|compute/),
  );

  it.each([
    "Is 5% of 2 million enough?",
    "How many days from 2024-01-05 to 10/2?",
    "Solve 2 + 3x = 11",
    "What is x if x * 2 + 1 is 9?",
    "What is 5 + 10%?",
    "Sales fell in 2020 - 2024, and the score was 3 / 5.",
  ])("compute nothing from %j", async (task) => expect(await stepsFor(task)).not.toMatch(/^[\d(][^\n]* = /m));

  it("are short, labelled and distinct for any task, and any observation is read or refused", () => {
    const pieces = [
      "Suspects:",
      "should we",
      "or",
      "and",
      ",",
      "(",
      ")",
      "\n- ",
      "?",
      ".",
      "12",
      "*",
      "must",
      "not",
      "fails",
    ];
    const text = fc
      .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 6 })), { maxLength: 40 })
      .map((parts) => `x ${parts.join(" ")}`);
    const property = fc.asyncProperty(text, text, async (task, observation) => {
      const booster = createBooster();
      const { steps, sessionId } = await booster.solve({ task, iterations: 16 });
      expect(steps.at(-1).final ? 16 : steps.length).toBe(16);
      expect(new Set(texts(steps)).size).toBe(steps.length);
      for (const step of steps) expect([step.source, step.text.length <= 200]).toEqual(["heuristic", true]);
      await booster.step({ sessionId, observation }).catch((error) => expect(error).toBeInstanceOf(BoosterError));
    });
    return fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("a task that is plain arithmetic", () => {
  it.each([
    ["-5 + 3 is what?", "-2"],
    ["What is 17% of 2,340?", "397.8"],
    ["What's 549047 × 24 − 42?", "13177086"],
    ["Please work out 12 times 13.", "156"],
    ["2^64-1 = ?", "18446744073709551615"],
    ["Find the value of \\frac{1}{3} + \\frac{1}{4}", "7/12"],
  ])("is solved: %s", async (task, value) => {
    const { steps, summary } = await createBooster().solve({ task });
    expect(texts(steps)).toEqual([expect.stringContaining(` = ${value}`), `Final answer: ${value}`]);
    expect(summary).not.toContain("compute");
  });

  it.each(["What is 404?", "What is 9/11?", "What is 3/4/2025?", "What is 2 + 3 in binary?"])(
    "is not seen in %j",
    async (task) => expect(await stepsFor(task)).not.toContain("Final answer"),
  );
});
