import { afterAll, expect, test } from "vitest";
import { createSolver } from "../src/index.js";

// Generous, so that a busy machine changes no result.
const solver = createSolver({ timeoutMs: 25_000 });
afterAll(() => solver.close());

const queens = (n) => `int: n = ${n}; array[1..n] of var 1..n: q;
  constraint all_different(q) /\\ all_different([q[i] + i | i in 1..n]) /\\ all_different([q[i] - i | i in 1..n]);`;

test("counts the solutions and shows two, or as many as are asked for", async () => {
  const eight = await solver.solveModel(queens(8));
  expect(eight).toMatchObject({ status: "solved", count: 92 });
  expect(eight.solutions).toHaveLength(2);
  const six = await solver.solveModel(`include "globals.mzn";\r\n${queens(6)} solve satisfy;`, { maxSolutions: 9 });
  expect(six.solutions.map(({ q }) => q.join("")).sort()).toEqual(["246135", "362514", "415263", "531642"]);
});

test("gives up counting past 10,000", async () => {
  expect(await solver.solveModel("array[1..4] of var 0..9: d;")).toMatchObject({ count: 10_000 });
  const more = await solver.solveModel("array[1..5] of var 0..9: d;");
  expect(more).toMatchObject({ status: "solved", message: "There are more than 10000 solutions." });
  expect(more.count).toBeUndefined();
});

test("gives enums, sets and defined variables as plain values, and ignores an output item", async () => {
  const model = `enum Pet = {cat, dog}; var Pet: pet; var set of 1..5: days; var bool: isDog = (pet = dog);
    constraint pet != cat /\\ card(days) = 3 /\\ sum(d in days)(d) = 7; output ["; \\(pet)" ++ 1];`;
  expect(await solver.solveModel(model)).toEqual({
    status: "solved",
    solutions: [{ pet: "dog", days: [1, 2, 4], isDog: true }],
    count: 1,
  });
});

test.each([
  ["var 0..9: a; var 0..9: b; constraint 3*a + 5*b <= 22; solve maximize 4*a + 7*b;", { a: 4, b: 2 }, 30],
  ["var 0.0..10.0: x; var 0.0..10.0: y; constraint x + 2*y <= 7.5; solve maximize x + 3*y;", { x: 0, y: 3.75 }, 11.25],
  ["var 1..9: n; constraint n * n > 20; solve minimize n;", { n: 5 }, 5],
])("proves the optimum of %s", async (model, solution, objective) => {
  expect(await solver.solveModel(model)).toEqual({ status: "optimal", solutions: [solution], objective });
});

test("quotes the few constraints that rule a proposed schedule out", async () => {
  const model = `var 9..17: design; var 9..17: build; var 9..17: demo;
    constraint design + 2 <= build; % two hours; no less
    constraint demo >= 12 /\\ build + 3 <= demo;
    constraint if demo > 16 then design > 9 /\\ build > 9 else true endif;
    constraint design = 9 \\/ design = 10 /\\ demo > 9;
    /* the proposal */ constraint build = 12; constraint demo = 14;
    solve minimize demo;`;
  expect(await solver.solveModel(model)).toEqual({
    status: "unsatisfiable",
    solutions: [],
    conflict: ["build + 3 <= demo", "build = 12", "demo = 14"],
  });
});

test("finds a conflict among many constraints", async () => {
  const spare = Array.from({ length: 10 }, (_, i) => `constraint x != ${i + 10};`).join(" ");
  expect(await solver.solveModel(`var 1..30: x; constraint x > 5; ${spare} constraint x < 3;`)).toEqual({
    status: "unsatisfiable",
    solutions: [],
    conflict: ["x > 5", "x < 3"],
  });
});

test("hands a search that one solver cannot finish to the next", async () => {
  const model = `int: n = 40; array[1..n] of var 0..1: take;
    constraint sum(i in 1..n)((100 + 37 * i mod 89) * take[i]) <= 2500;
    solve maximize sum(i in 1..n)((110 + 37 * i mod 89) * take[i]);`;
  const best = Array(2501).fill(0);
  for (let i = 1; i <= 40; i++) {
    const weight = 100 + ((37 * i) % 89);
    for (let room = 2500; room >= weight; room--) best[room] = Math.max(best[room], best[room - weight] + weight + 10);
  }
  expect(await solver.solveModel(model)).toMatchObject({ status: "optimal", objective: best[2500] });
});

test.each([
  ["var 0..100: n; constraint n = 3; constraint 1.10*n <= 3.30;", { solutions: [{ n: 3 }] }],
  ["var 0..100: n; constraint 1.10*n <= 3.30; solve maximize n;", { status: "optimal", objective: 3 }],
  ["var 0..9: n; var 0.0..3.3: cost = 1.1 * n; constraint n >= 3;", { solutions: [{ n: 3, cost: 3.3 }] }],
  ["var 3..3: n; constraint 1.1 * n > 3.3;", { status: "unsatisfiable" }],
  ["var 0.0..1.0: x; constraint x > 0.5; solve minimize x;", { status: "solved" }],
  ["float: most = 1.0; var 0..most: x; constraint x < 0.5; solve maximize x;", { status: "solved" }],
  ["var 0..1000: n; constraint n / 3000000 > 0; solve minimize n;", { status: "solved" }],
  ["var 0..99: n; constraint 0.1 * n < 0.3 \\/ n / 7 < 1; solve maximize n;", { status: "optimal", objective: 6 }],
  ["var 0..10000: y; var int: x; constraint x >= 1000000*y; solve maximize y;", { objective: 10000 }],
  ["var 1..3: x; var 0..3: y; constraint pow(x,y) = 8;", { solutions: [{ x: 2, y: 3 }], count: 1 }],
  ['int: total = sum(i in 1..7)(i*i); output ["\\(total)"];', { solutions: [{ output: "140" }] }],
  ["int: total = sum(i in 1..7)(i*i)", { solutions: [{ total: 140 }] }],
  [
    `predicate inverse(array[int] of var int: a, array[int] of var int: b) = a[1] = -b[1];
    predicate disjunctive(array[int] of var int: s, array[int] of int: d) = s[1] = d[1];
    var 1..3: x; var -3..3: y; constraint inverse([x], [y]) /\\ disjunctive([x], [2]);`,
    { solutions: [{ x: 2, y: -2 }], count: 1 },
  ],
])("is right about %s", async (model, result) => {
  expect(await solver.solveModel(model)).toMatchObject(result);
});

test.each([
  ["var int: x; var int: y; constraint y > 0 /\\ x > 0 /\\ x * x - 2 * y * y = 1;", /give every variable a range/],
  ["var int: x; var int: y; constraint x >= 0 /\\ y = 1000000 * x;", /give every variable a range/],
  ["var 1..9: a; var 1..9: b; constraint (a + b) / 2 = 3.5;", /may be others/],
])("gives no count that it cannot prove: %s", async (model, message) => {
  expect(await solver.solveModel(model)).toEqual({
    status: "solved",
    solutions: expect.any(Array),
    message: expect.stringMatching(message),
  });
});

test("solves linear equations in variables with no range", async () => {
  const system = (difference) => `var int: x; var int: y; constraint x + y = 10; constraint x - y = ${difference};`;
  expect(await solver.solveModel(system(2))).toMatchObject({ status: "solved", solutions: [{ x: 6, y: 4 }] });
  expect(await solver.solveModel(system(3))).toMatchObject({ status: "unsatisfiable" });
});

test("still proves what it can of variables with no range", async () => {
  const farm = (legs) => `var int: c; var int: r; constraint c + r = 35; constraint 2 * c + 4 * r = ${legs};`;
  expect(await solver.solveModel(farm(94))).toMatchObject({ count: 1 });
  expect(await solver.solveModel(farm(95))).toMatchObject({ status: "unsatisfiable" });
  expect(await solver.solveModel("var int: x; constraint x * x = 49;")).toMatchObject({ count: 2 });
  const least = (rule) => solver.solveModel(`var int: x; constraint x > 0 /\\ ${rule}; solve minimize x;`);
  expect(await least("x mod 3 = 2 /\\ x mod 5 = 3")).toMatchObject({ status: "optimal", objective: 8 });
  expect(await least("x * x > 20")).toMatchObject({ objective: 5 });
});

test("names an index out of range, which makes a constraint false", async () => {
  const { message } = await solver.solveModel(
    "array[1..3] of var 1..3: x;\nconstraint forall(i in 1..3)(x[i] <= x[i+1]);",
  );
  expect(message).toMatch(/out of bounds.*line 2/);
});

// Last, since the memory limit ends the warm thread.
test.each([
  ["var 1..3: x\nconstraint x > 2;", /syntax error.*line 2: constraint x > 2/],
  ["var 1..3: x;\n\nconstraint y > 2;", /undefined identifier `y'.*line 3/],
  ['include "/etc/hostname"; var 1..2: x;', /Cannot open file/],
  // The solvers themselves answer these wrongly.
  ["var 0..10000000000: x; constraint x mod 7 = 3 /\\ x > 9999999990;", /passes 2,147,483,646/],
  ["var 1..100000: x; var 1..100000: y; constraint x * y = 9999800001;", /passes 2,147,483,646/],
  ["var int: x; var int: y; constraint x > 100000 /\\ y > 100000 /\\ x * y mod 7 = 3;", /not ruled out/],
  ["var int: x; constraint x mod 1000003 = 1 /\\ x mod 999983 = 2;", /not ruled out/],
  ["var int: x; var int: y; constraint x > 3000 /\\ y >= 1000000 * x;", /2,147,483,646/],
  ["var 0.0..3.0: x; constraint x * x = 2.0;", /only in linear constraints/],
  [
    `array[1..8] of var 0..1: x; function var float: cost(array[int] of int: cents) = sum(i in 1..8)((2e6 + cents[i] / 100) * x[i]);
    constraint cost([1, 3, 1, 4, 3, 0, 0, 4]) <= 6000000.06; solve maximize cost([1, 4, 0, 6, 1, 0, 6, 3]);`,
    /did not hold/,
  ],
  ["var int: x; constraint x > 0; solve maximize x;", /no bound/],
  ["var 0..9: n; constraint 0.0000000001 * n <= 0;", /smaller units/],
  ["array[1..100000000] of var 1..2: p; constraint sum(p) = 5;", /memory limit of 256 MB/],
])("explains the failure of %j, and then works", async (model, message) => {
  await expect(solver.solveModel(model)).rejects.toThrow(message);
  expect(await solver.solveModel("var 1..1: x;")).toMatchObject({ count: 1 });
});
