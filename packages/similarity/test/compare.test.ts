import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { areOpposites, compare, isIdentifier, isNegation, read } from "../src/index.js";
import { SEED } from "./arbitraries.js";

const TAIL =
  "so that the nightly export of the regional ledgers finishes before the morning report goes out to finance";
const kinds = (earlier, later) => compare(earlier, later).conflicts.map(({ kind }) => kind);

const CONFLICTS = {
  number: [
    ["Set the timeout to 1.5 seconds", "Set the timeout to 15 seconds"],
    ["The offset is 3", "The offset is -3"],
    ["Check that x + 2 = 5", "Check that x - 2 = 5"],
  ],
  identifier: [
    ["Rename getUser", "Rename getUsers"],
    ["Edit src/file/index.ts", "Edit src/code/index.ts"],
    ["Read `deconstruct`", "Read `formfield`"],
    ["Assign it to Maria", "Assign it to Mario"],
    ["Solve for x", "Solve for y"],
  ],
  negation: [
    ["The retry does fire", "The retry doesn’t fire"],
    ["Import it without the keys", "Import it with the keys"],
    ["Use a mutex, not a queue", "Use a queue, not a mutex"],
    ["Der Cache ist die Ursache", "Der Cache ist nicht die Ursache"],
    ["缓存是结账慢的原因", "缓存不是结账慢的原因"],
  ],
  direction: [
    ["Run with the cache off", "Run with the cache on"],
    ["Restart all of the replicas", "Restart some of the replicas"],
    ["Raise the limit", "Reduce the limit"],
    ["Enable the cache", "Disable the cache"],
    ["Lock the table", "Unlock the table"],
    ["Copy the rows to the replica", "Copy the rows from the replica"],
    ["Use two workers", "Use three workers"],
  ],
  roles: [
    ["The client waits for the server", "The server waits for the client"],
    ["Copy from staging to production", "Copy from production to staging"],
    ["Service A depends on service B", "Service B depends on service A"],
    ["Visit (1, 2)", "Visit (2, 1)"],
  ],
};

describe.each(Object.entries(CONFLICTS))("a conflict of %s", (kind, pairs) => {
  test.each(pairs)("%s / %s, alone or in a long text", (earlier, later) => {
    expect(kinds(earlier, later)).toContain(kind);
    expect(kinds(`${earlier}, ${TAIL}`, `${later}, ${TAIL}`)).toContain(kind);
  });
});

test("another word is another subject in a short text, and rewording in a long one", () => {
  expect(compare("Check the quota", "Check the quote").conflicts).toEqual([
    { kind: "subject", earlier: ["quota"], later: ["quote"] },
  ]);
  const { score, conflicts } = compare(`It is essential to prune ${TAIL}`, `It is crucial to prune ${TAIL}`);
  expect(conflicts).toEqual([]);
  expect(score).toBeGreaterThan(0.9);
});

test.each([
  ["I should restart the worker", "Hmm, let's try restarting the worker!"],
  ["Inspect the pool size and the cache TTL", "Inspect the cache TTL and the pool size"],
  ["Copy the dump from staging to production", "Copy the dump to production from staging"],
  ["The cache is stale, so check the cache settings", "Check the cache settings, the cache is stale"],
  ["Maybe the pool is full, so let me check the pool size.", "Let me check the pool size, maybe the pool is full."],
  ["The cache is not the cause", "The cache isn't really the cause"],
  ["See whether the cache expired or not", "See if the cache expired"],
  ["Add the missing null check", "Add the mising null check"],
  ["Aumentar conexiones", "Voy a aumentar las conexiones"],
])("%s / %s are alike, with no conflict", (earlier, later) => {
  const { score, conflicts } = compare(earlier, later);
  expect(conflicts).toEqual([]);
  expect(score).toBeGreaterThan(0.9);
});

test("texts too long to edit are scored by their words", () => {
  const rows = (from) => Array.from({ length: 3000 }, (_, n) => `row${from + n}`).join(" ");
  expect(compare(rows(0), rows(1000)).score).toBeCloseTo(2000 / (2000 + 0.4 * 2000));
});

test("any two texts get a score from 0 to 1, and a text agrees with itself", () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: "binary" }), fc.lorem());
  const property = fc.property(text, text, (a, b) => {
    const { score } = compare(a, b);
    expect(score >= 0 && score <= 1).toBe(true);
    expect(compare(read(a), `${a} `).conflicts).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("a reading tells the kinds of token apart", () => {
  const { tokens, form, negated } = read("Maybe Ann's fix to pool_size isn't > 50.");
  expect(tokens.map(({ kind }) => kind).join(" ")).toBe("stop name word stop identifier negation symbol number break");
  expect([form, negated]).toEqual(["50 > ann fix pool_size", true]);
});

test("words are told one at a time", () => {
  expect(["Never", "não", "won't", "note"].map(isNegation)).toEqual([true, true, true, false]);
  expect(["valueOf", "nav.tsx", "v2", "e.g", "Value", "3.14"].filter(isIdentifier)).toEqual([
    "valueOf",
    "nav.tsx",
    "v2",
  ]);
  expect([areOpposites("upgraded", "downgrade"), areOpposites("raise", "increase")]).toEqual([true, false]);
});

test.each([
  ["import", "export", true],
  ["enabled", "disable", true],
  ["lock", "unlocked", true],
  ["connect", "disconnect", true],
  ["possible", "impossible", true],
  ["port", "import", false],
  ["date", "update", false],
  ["fault", "default", false],
  ["play", "display", false],
])("%s and %s are opposites: %s", (a, b, expected) => {
  expect(areOpposites(a, b)).toBe(expected);
});
