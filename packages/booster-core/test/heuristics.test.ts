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
    [LATENCY, ["Is the cause the ORM?", "bypass only the cache TTL", "leaves the pool size", 'with "the deploy"']],
    ["A van does 84 km/h for 2 hours at $3 per km. How far does it go?", ["84 km/h, 2 hours and $3 per km"]],
    ["Plan for 900 req/s, 5 Mbps, 20°C and $200 a month", ["900 req/s, 5 Mbps, 20°C and $200 a month"]],
    ["Redis or files? It must survive restarts and cost under $5.", ['"It must survive restarts and cost under $5"']],
    [
      "The suite is flaky in CI. RangeError: bad offset in readChunk",
      ['raises "RangeError: bad offset', "failure rate", "readChunk"],
    ],
    ["Should I rent or buy? I can spend at most $900.", ['Hold rent and buy against "I can spend at most $900"']],
    [
      "Sam is twice as old as Kim, who is 9. How old is Sam?",
      ['"Sam is twice as old as Kim, who is 9" as an equation'],
    ],
    [
      "Plan a move of 40 desks within 2 days, without closing.",
      ['"within 2 days"', '"without closing"', "40 desks and 2 days"],
    ],
    ["A riddle. Red cannot sit by Blue. Green must be first.", ['what "Red cannot sit by Blue" forbids']],
    ["Prove that the sum of two odd integers is even.", ["smallest cases", "induction"]],
    ["Write a function that removes duplicates. It must keep the order.", ['by "It must keep the order"']],
    ["What is 17 * 23 + 4^5?", ["17 * 23 + 4^5 = 1415"]],
    ["Rent is 120 * 12 = 1540 a year. Can we afford it?", ['"120 * 12" comes to 1440']],
  ])("for %j use its own words", async (task, pieces) => {
    const steps = await stepsFor(task);
    for (const piece of pieces) expect(steps).toContain(piece);
  });

  it.each([
    "How many days from 2024-01-05 to 10/2?",
    "Solve 2 + 3x = 11",
    "What is x if x * 2 + 1 is 9?",
    "What is 5 + 10%?",
  ])("compute nothing from %j", async (task) => expect(await stepsFor(task)).not.toMatch(/^[\d(][^\n]* = /m));

  it.each([LATENCY, "Find the fault. Suspects: A, B, C, D, E, F, G, H"])("open no two alike for %j", async (task) => {
    const openings = (await stepsFor(task)).match(/^\S+ \S+/gm);
    expect(new Set(openings).size).toBe(8);
  });

  it("follow the caller's hints", async () => {
    expect(await stepsFor("Why is the sky blue?", { seedHints: ["Compare wavelengths"] })).toContain(
      "Compare wavelengths",
    );
  });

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
