import fc from "fast-check";
import { describe, expect, it } from "vitest";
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

describe("heuristic steps", () => {
  it.each([
    [LATENCY, ["Is the cause the ORM?", "Is the cause the cache TTL?"]],
    ["Plan for 900 req/s, 5 Mbps, 20°C and $200 a month", ["900 req/s, 5 Mbps, 20°C and $200 a month"]],
    ["Redis or files? It must survive restarts and cost under $5.", ['"It must survive restarts and cost under $5"']],
    ["Should I rent or buy? I can spend at most $900.", ['Hold rent and buy against "I can spend at most $900"']],
    ["What is 17 * 23 + 4^5?", ["17 * 23 + 4^5 = 1415"]],
    ["Rent is 120 * 12 = 1540 a year. Can we afford it?", ['"120 * 12" comes to 1440']],
  ])("for %j use its own words", async (task, pieces) => {
    const steps = await stepsFor(task);
    for (const piece of pieces) expect(steps).toContain(piece);
  });

  const PROGRAM = /^[^\n]*JavaScript[^\n]*compute\(\{ program \}\)[^\n]*$/;
  const MODEL = /^[^\n]*compute\(\{ model \}\)[^\n]*$/;
  it.each([
    ["How many 6-digit numbers have digits that sum to 27?", PROGRAM],
    ["Count the lattice paths from (0,0) to (8,8) that stay below the diagonal.", PROGRAM],
    ["What are the odds of a full house in five cards?", PROGRAM],
    ["Three dice are rolled. Find the probability that two match.", PROGRAM],
    ["What date is 90 business days after 3 March 2025?", PROGRAM],
    ["Which weekday was 14 July 1789?", PROGRAM],
    ["What is the 300th Fibonacci number?", PROGRAM],
    ["A riddle. Red cannot sit by Blue. Green must be first.", MODEL],
    ["The Dane drinks tea. The Swede keeps dogs. The Brit lives in the red house. Who owns the fish?", MODEL],
    ["Schedule 6 talks in 2 rooms over 3 slots. Ann cannot speak first, and Bo must follow Cy.", MODEL],
    ["Pack items of 4, 8, 1, 4, 2 and 7 kg into the fewest 10 kg boxes.", MODEL],
    ["Assign 5 nurses to 7 night shifts so that nobody works 2 nights running.", MODEL],
    [
      "One of the last 200 commits made the upload test fail sometimes.",
      /^Call start with count.*ordered: true. Add flaky: true[^\n]*$/,
    ],
    ["The suite crashes in CI with RangeError: bad offset", /^Call start with the possible causes[^\n]*$/],
  ])("for %j name the one tool that can do it", async (task, step) => expect(await stepsFor(task)).toMatch(step));

  it.each(["Why is the sky blue?", "Prove that the sum of two odd integers is even.", "Schedule the launch"])(
    "for %j say in one step that they have nothing",
    async (task) => expect(await stepsFor(task)).toMatch(/^[^\n]*gives nothing[^\n]*$/),
  );

  it.each([
    "How many days from 2024-01-05 to 10/2?",
    "Solve 2 + 3x = 11",
    "What is x if x * 2 + 1 is 9?",
    "What is 5 + 10%?",
  ])("compute nothing from %j", async (task) => expect(await stepsFor(task)).not.toMatch(/^[\d(][^\n]* = /m));

  it("run out with a reason, and do not repeat", async () => {
    const { steps, diagnostics } = await createBooster().solve({ task: "Plan a picnic", iterations: 100 });
    expect(new Set(texts(steps)).size).toBe(steps.length);
    expect(diagnostics.stoppedBecause).toBe("no-new-steps");
  });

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
      expect(steps.length).toBeGreaterThan(0);
      expect(new Set(texts(steps)).size).toBe(steps.length);
      for (const step of steps) expect([step.source, step.text.length <= 200]).toEqual(["heuristic", true]);
      await booster.step({ sessionId, observation }).catch((error) => expect(error).toBeInstanceOf(BoosterError));
    });
    return fc.assert(property, { seed: 1, numRuns: 150 });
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
