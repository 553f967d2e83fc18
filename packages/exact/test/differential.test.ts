// For a longer run: EXACT_ROUNDS=200 npx vitest run packages/exact/test/differential.test.ts
import { runInNewContext } from "node:vm";
import { afterAll, expect, test } from "vitest";
import { createSolver } from "../src/index.js";
import { loadCompiler } from "../src/minizinc/compiler.js";
import { startMiniZinc } from "../src/minizinc/engine.js";

const ROUNDS = Number(process.env.EXACT_ROUNDS ?? 9);
const seeds = Array.from({ length: ROUNDS }, (_, i) => i + 1);

function randomFrom(seed) {
  let state = Math.imul(seed, 2654435761);
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** By solver: the time limits to force on its next searches, a function that rewrites its messages, or "skip". */
let faults = {};
const compiler = await loadCompiler();
const engine = await startMiniZinc(60_000, (request, listen) => {
  const fault = request.args?.includes("dzn") && faults[request.args[1].replace("_presolver", "")];
  if (fault === "skip") return listen({ type: "exit", code: 0 });
  const limit = Array.isArray(fault) && fault.shift();
  if (limit) request.args[request.args.indexOf("--solver-time-limit") + 1] = String(limit);
  return compiler(request, (message) => listen(typeof fault === "function" ? fault(message, request.args) : message));
});
const solve = (source, given = {}) => {
  faults = given;
  return engine({ source, maxSolutions: 1, countLimit: 10_000 }, () => {});
};
/** As if time ran out before the first try found anything. */
const silentAtFirst = (message, args) =>
  args.includes("--fzn") && ["solution", "status"].includes(message.type) ? { type: "comment" } : message;

const RULER = `array[1..9] of var 0..81: k; constraint k[1] = 0 /\\ forall(i in 1..8)(k[i] < k[i+1]);
  constraint all_different([k[j] - k[i] | i, j in 1..9 where i < j]); solve minimize k[9];`;
const PATH = `int: n = 24; int: m = 2*n; array[1..m] of int: a = [(e-1) mod n + 1 | e in 1..m];
  array[1..m] of int: b = [(a[e] + (e-1) div n) mod n + 1 | e in 1..m];
  array[1..m] of int: len = [1 + (e*7) mod 11 | e in 1..m]; array[1..m] of var bool: use; array[1..n] of var bool: on;
  var 0..sum(len): total = sum(e in 1..m)(len[e]*use[e]); constraint path(n, m, a, b, 1, 13, on, use);
  solve minimize total;`;

/** The first try's limit doubles until a ruler is found, so that a slow machine has one to check too. */
async function hurriedRuler(ms) {
  const result = await solve(RULER, { gecode: [ms, 1], chuffed: [50, 50], highs: "skip" });
  if (result.solutions.length > 0) return result;
  expect([result.status, result.objective]).toEqual(["timeout", undefined]);
  return hurriedRuler(2 * ms);
}

test("proves nothing false when every solver meets its time limit", async () => {
  const { status, objective, solutions } = await hurriedRuler(100);
  const { k } = solutions[0];
  expect(new Set(k.flatMap((a, i) => k.slice(i + 1).map((b) => b - a))).size).toBe(36);
  expect(objective).toBe(status === "optimal" ? 44 : k[8]);
  expect(await solve(PATH, { gecode: [1], chuffed: [1], highs: [1] })).toMatchObject({
    status: "optimal",
    objective: 23,
  });
}, 180_000);

// With no check to hide it: in memory that is not put back, Chuffed crashes here or gives a false proof.
test("leaves nothing of a run that met its time limit for the next", async () => {
  const lastStatus = async (model, ms) => {
    const [args, statuses] = [["--solver", "chuffed", "--solver-time-limit", ms, "m.mzn"], []];
    const files = { "m.mzn": `include "all_different.mzn"; ${model}` };
    await compiler({ jsonStream: true, files, args, outputFiles: [] }, ({ status }) => status && statuses.push(status));
    return statuses.at(-1);
  };
  await lastStatus(RULER, "20");
  expect(await lastStatus("var 1..9: x; var 1..9: y; constraint x * y > 20; solve minimize x + y;", "9000")).toBe(
    "OPTIMAL_SOLUTION",
  );
});

test("believes nothing from a solver whose solution fails the check", async () => {
  const lying = (message) =>
    message.type === "solution" ? { ...message, output: { dzn: "x = 1;\n_objective = 1;\n" } } : message;
  expect(await solve("var 1..9: x; constraint x * x > 20; solve minimize x;", { gecode: lying })).toEqual({
    status: "optimal",
    solutions: [{ x: 5 }],
    objective: 5,
  });
});

/** Each part is its MiniZinc and a function that evaluates it exactly. */
function randomModel({ below, pick }) {
  const name = () => pick(["x", "y", "z"]);
  const term = () => {
    const [a, b, k] = [name(), name(), 2 + below(4)];
    return pick([
      [`${k} * ${a} - ${b}`, (v) => k * v[a] - v[b]],
      [`${a} * ${b}`, (v) => v[a] * v[b]],
      [`${a} mod ${k}`, (v) => v[a] % k],
      [`${a} div ${k} + abs(${b})`, (v) => Math.trunc(v[a] / k) + Math.abs(v[b])],
      [`max(${a}, ${b})`, (v) => Math.max(v[a], v[b])],
      [`count([x, y, z], ${k - 2})`, (v) => [v.x, v.y, v.z].filter((n) => n === k - 2).length],
      [`[3, -1, 4, 1, -5][abs(${a}) + 1]`, (v) => [3, -1, 4, 1, -5][Math.abs(v[a])]],
      [`if ${a} > 0 then ${b} else ${k} endif`, (v) => (v[a] > 0 ? v[b] : k)],
    ]);
  };
  const comparison = () => {
    const [[text, value], n, a, tenths] = [term(), below(7) - 2, name(), pick([1, 7, 11])];
    const [operator, holds] = pick([
      ["<=", (p, q) => p <= q],
      [">", (p, q) => p > q],
      ["=", (p, q) => p === q],
      ["!=", (p, q) => p !== q],
    ]);
    if (below(12) === 0) return [`${tenths / 10} * ${a} ${operator} ${(tenths * 3) / 10}`, (v) => holds(v[a], 3)];
    return [`${text} ${operator} ${n}`, (v) => holds(value(v), n)];
  };
  const constraints = Array.from({ length: 2 + below(3) }, () => {
    const [[p, first], [q, second]] = [comparison(), comparison()];
    return pick([
      [p, first],
      [p, first],
      [`${p} \\/ ${q}`, (v) => first(v) || second(v)],
      [`${p} -> ${q}`, (v) => !first(v) || second(v)],
      ["all_different([x, y, z])", (v) => new Set([v.x, v.y, v.z]).size === 3],
    ]);
  });
  return { constraints, objective: below(2) ? term() : undefined };
}

const RANGE = [-3, -2, -1, 0, 1, 2, 3, 4];
const POINTS = RANGE.flatMap((x) => RANGE.flatMap((y) => RANGE.map((z) => ({ x, y, z }))));
const satisfying = (constraints) => POINTS.filter((point) => constraints.every(([, holds]) => holds(point)));

// Chuffed alone fails on 22 and 43, which divide negative numbers.
test.each([...new Set([...seeds, 22, 43])])("agrees with brute force on model %i", async (seed) => {
  const { constraints, objective } = randomModel(randomFrom(seed));
  const source = `var -3..4: x; var -3..4: y; var -3..4: z; ${constraints.map(([text]) => `constraint ${text};`).join(" ")}
    ${objective ? `solve maximize ${objective[0]};` : ""}`;
  if (seed % 9 === 0) await solve(RULER, { gecode: [1, 1], chuffed: [20, 20], highs: "skip" });
  // Each solver gets its turn at being the one that answers.
  const given = [{}, { gecode: silentAtFirst }, objective ? { gecode: silentAtFirst, chuffed: "skip" } : {}][seed % 3];
  const result = await solve(source, given);
  const all = satisfying(constraints);
  if (all.length === 0) {
    expect(result.status, source).toBe("unsatisfiable");
    const conflict = result.conflict.map((text) => constraints.find(([written]) => written === text));
    expect(satisfying(conflict), source).toEqual([]);
    return;
  }
  expect(all, source).toContainEqual(result.solutions[0]);
  if (objective)
    expect(result, source).toMatchObject({ status: "optimal", objective: Math.max(...all.map(objective[1])) + 0 });
  else if (!/\d\.\d/.test(source)) expect(result.count, source).toBe(all.length);
});

const total = (amounts, subset) => amounts.reduce((sum, amount, i) => sum + amount * ((subset >> i) & 1), 0);
const linear = (amounts) => amounts.map((amount, i) => `${amount} * x[${i + 1}]`).join(" + ");

/** Eight things to choose from, with one total to meet, one to stay within and one to maximize. */
async function expectBestChoice([exact, limited, values], goal, limit) {
  const source = `array[1..8] of var 0..1: x; constraint ${linear(exact)} = ${goal};
    constraint ${linear(limited)} <= ${limit}; solve maximize ${linear(values)};`;
  const subsets = [...Array(256).keys()].filter((s) => total(exact, s) === goal && total(limited, s) <= limit);
  const objective = Math.max(...subsets.map((subset) => total(values, subset)));
  expect(await solve(source, { gecode: silentAtFirst }), source).toMatchObject({ status: "optimal", objective });
}

test.each(seeds.slice(0, ROUNDS / 4))("agrees with brute force on large, close coefficients: %i", async (seed) => {
  const { below, pick } = randomFrom(seed);
  const [base, subset] = [pick([1e5, 9e5, 5e7, 2e8]), 1 + below(255)];
  const rows = [5, 5, 9].map((spread) => Array.from({ length: 8 }, () => base + below(spread)));
  await expectBestChoice(rows, total(rows[0], subset), total(rows[1], subset));
});

test("solves a choice that HiGHS calls impossible", async () => {
  const rows = ["43443122", "13031202", "68611625"].map((digits) => [...digits].map((digit) => 5e7 + Number(digit)));
  await expectBestChoice(rows, 200_000_012, 200_000_004);
});

const solver = createSolver({ timeoutMs: 500 });
afterAll(() => solver.close());

function randomExpression(random, depth) {
  const { below, pick } = random;
  if (depth === 0) {
    const value = `${pick(["", "-"])}${pick([below(10), below(1e5), 2 ** 31 + below(3), 2 ** 32 + below(1e9)])}`;
    return `(${value}${pick(["", "n", "n"])})`;
  }
  const [a, b] = [randomExpression(random, depth - 1), randomExpression(random, below(depth))];
  return pick([
    `(BigInt(${a}) ${pick(["+", "-", "*", "&", "|", "^"])} BigInt(${b}))`,
    `(BigInt(${a}) ${pick(["/", "%"])} (BigInt(${b}) || 1n))`,
    `(BigInt(${a}) ${pick(["<<", ">>"])} ${below(70)}n)`,
    `(Number(${a}) ${pick(["+", "-", "*", "|", ">>>"])} Number(${b}))`,
    `+(${a} ${pick(["<", "<=", ">", ">=", "=="])} ${b})`,
    `BigInt.${pick(["asIntN", "asUintN"])}(${pick([8, 31, 32, 33, 64])}, BigInt(${a}))`,
  ]);
}

test("agrees with Node on random programs, with a time limit met between them", { timeout: 600_000 }, async () => {
  for (const seed of seeds) {
    const random = randomFrom(seed);
    const program = `[${Array.from({ length: 40 }, () => `BigInt(${randomExpression(random, 3)})`)}].map(String)`;
    if (seed % 50 === 5) await expect(solver.runProgram("for (;;);")).rejects.toMatchObject({ kind: "time" });
    expect((await solver.runProgram(program)).result, program).toEqual([...runInNewContext(program)]);
  }
});
