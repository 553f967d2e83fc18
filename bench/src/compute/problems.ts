import { seededRandom } from "../benchmark.js";

/** One problem, as a caller would write it for each solver. */
export interface Problem {
  name: string;
  minizinc: string;
  smt: string;
}

const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const pairs = (n: number) => upTo(n).flatMap((j) => upTo(j).map((i) => [i, j] as const));
const named = (prefix: string, n: number): string[] => upTo(n).map((i) => `${prefix}${i}`);
const ints = (names: string[], low: number, high: number): string =>
  names.map((name) => `(declare-const ${name} Int)(assert (<= ${low} ${name} ${high}))`).join("");
const all = (facts: string[]): string => facts.map((fact) => `(assert ${fact})`).join("");
const distinct = (terms: string[]): string => `(distinct ${terms.join(" ")})`;
const sum = (terms: string[]): string => `(+ 0 ${terms.join(" ")})`;
const grid = (n: number) => ({
  rows: upTo(n).map((r) => upTo(n).map((c) => `x${r * n + c}`)),
  columns: upTo(n).map((c) => upTo(n).map((r) => `x${r * n + c}`)),
});

function zebra(): Problem {
  const groups = [
    "english spaniard ukrainian norwegian japanese",
    "red green ivory yellow blue",
    "dog snails fox horse zebra",
    "coffee tea milk juice water",
    "oldGold kools chesterfield lucky parliament",
  ].map((group) => group.split(" "));
  const split = (text: string) => text.split(", ").map((pair) => pair.split(" "));
  const same = split(
    "english red, spaniard dog, coffee green, ukrainian tea, oldGold snails, kools yellow, milk 3, norwegian 1, lucky juice, japanese parliament",
  );
  const beside = split("chesterfield fox, kools horse, norwegian blue");
  const constraints = [
    ...groups.map((group) => `all_different([${group}])`),
    ...same.map(([a, b]) => `${a} = ${b}`),
    ...beside.map(([a, b]) => `abs(${a} - ${b}) = 1`),
    "green = ivory + 1",
  ];
  return {
    name: "Zebra puzzle",
    minizinc: [
      ...groups.flat().map((name) => `var 1..5: ${name};`),
      ...constraints.map((c) => `constraint ${c};`),
    ].join("\n"),
    smt:
      ints(groups.flat(), 1, 5) +
      all([
        ...groups.map(distinct),
        ...same.map(([a, b]) => `(= ${a} ${b})`),
        ...beside.map(([a, b]) => `(= 1 (abs (- ${a} ${b})))`),
        "(= green (+ ivory 1))",
      ]),
  };
}

function sendMoreMoney(): Problem {
  const letters = [..."SENDMORY"];
  const terms = (word: string) => [...word].map((letter, i) => [10 ** (word.length - 1 - i), letter]);
  const infix = (word: string) =>
    terms(word)
      .map((term) => term.join("*"))
      .join("+");
  const prefix = (word: string) => sum(terms(word).map((term) => `(* ${term.join(" ")})`));
  return {
    name: "SEND + MORE = MONEY",
    minizinc: `${letters.map((letter) => `var 0..9: ${letter};`).join("")}
      constraint all_different([${letters}]) /\\ S > 0 /\\ M > 0 /\\ ${infix("SEND")} + ${infix("MORE")} = ${infix("MONEY")};`,
    smt:
      ints(letters, 0, 9) +
      all([distinct(letters), "(> S 0)", "(> M 0)", `(= (+ ${prefix("SEND")} ${prefix("MORE")}) ${prefix("MONEY")})`]),
  };
}

function sudoku(): Problem {
  // Arto Inkala's puzzle of 2012.
  const given = [..."800000000003600000070090200050007000000045700000100030001000068008500010090000400"].map(Number);
  const { rows, columns } = grid(9);
  const boxes = upTo(9).map((b) =>
    upTo(9).map((k) => `x${27 * Math.floor(b / 3) + 3 * (b % 3) + 9 * Math.floor(k / 3) + (k % 3)}`),
  );
  return {
    name: "Hard sudoku",
    minizinc: `array[1..9, 1..9] of int: given = array2d(1..9, 1..9, [${given}]); array[1..9, 1..9] of var 1..9: x;
      constraint forall(r, c in 1..9 where given[r, c] > 0)(x[r, c] = given[r, c]);
      constraint forall(i in 1..9)(all_different(x[i, ..]) /\\ all_different(x[.., i]));
      constraint forall(r, c in 0..2)(all_different([x[3*r + i, 3*c + j] | i, j in 1..3]));`,
    smt:
      ints(rows.flat(), 1, 9) +
      all([
        ...[...rows, ...columns, ...boxes].map(distinct),
        ...given.flatMap((digit, i) => (digit ? `(= x${i} ${digit})` : [])),
      ]),
  };
}

function queens(n: number): Problem {
  const q = named("q", n);
  return {
    name: `${n} queens`,
    minizinc: `int: n = ${n}; array[1..n] of var 1..n: q; constraint all_different(q);
      constraint all_different([q[i] + i | i in 1..n]) /\\ all_different([q[i] - i | i in 1..n]);`,
    smt: ints(q, 1, n) + all([q, q.map((v, i) => `(+ ${v} ${i})`), q.map((v, i) => `(- ${v} ${i})`)].map(distinct)),
  };
}

function magicSquare(n: number): Problem {
  const total = (n * (n * n + 1)) / 2;
  const { rows, columns } = grid(n);
  const diagonals = [upTo(n).map((i) => `x${i * (n + 1)}`), upTo(n).map((i) => `x${(i + 1) * (n - 1)}`)];
  return {
    name: `Magic square of ${n}`,
    minizinc: `int: n = ${n}; array[1..n, 1..n] of var 1..n*n: x; constraint all_different(x);
      constraint forall(i in 1..n)(sum(x[i, ..]) = ${total} /\\ sum(x[.., i]) = ${total});
      constraint sum(i in 1..n)(x[i, i]) = ${total} /\\ sum(i in 1..n)(x[i, n + 1 - i]) = ${total};`,
    smt:
      ints(rows.flat(), 1, n * n) +
      all([distinct(rows.flat()), ...[...rows, ...columns, ...diagonals].map((line) => `(= ${total} ${sum(line)})`)]),
  };
}

function golombRuler(n: number): Problem {
  const m = named("m", n);
  return {
    name: `Golomb ruler of ${n}`,
    minizinc: `int: n = ${n}; array[1..n] of var 0..n*n: m; constraint m[1] = 0 /\\ strictly_increasing(m);
      constraint all_different([m[j] - m[i] | i, j in 1..n where i < j]); solve minimize m[n];`,
    smt: `${ints(m, 0, n * n)}${all(["(= m0 0)", `(< ${m.join(" ")})`, distinct(pairs(n).map(([i, j]) => `(- m${j} m${i})`))])}(minimize m${n - 1})`,
  };
}

function knapsack(n: number, draw: (most: number) => number): Problem {
  const [weights, values] = [upTo(n).map(() => 10 + draw(90)), upTo(n).map(() => 10 + draw(90))];
  const total = (amounts: number[]) => sum(amounts.map((amount, i) => `(* ${amount} t${i})`));
  return {
    name: `Knapsack of ${n}`,
    minizinc: `int: n = ${n}; array[1..n] of int: w = [${weights}]; array[1..n] of int: v = [${values}];
      array[1..n] of var 0..1: t; constraint sum(i in 1..n)(w[i] * t[i]) <= ${20 * n}; solve maximize sum(i in 1..n)(v[i] * t[i]);`,
    smt: `${ints(named("t", n), 0, 1)}(assert (<= ${total(weights)} ${20 * n}))(maximize ${total(values)})`,
  };
}

function jobShop(n: number, draw: (most: number) => number): Problem {
  const takes = upTo(n * n).map(() => 1 + draw(20));
  const machines = upTo(n).flatMap(() =>
    upTo(n)
      .map((machine) => [draw(1000), machine] as const)
      .sort(([a], [b]) => a - b)
      .map(([, machine]) => machine),
  );
  const end = (task: number) => `(+ s${task} ${takes[task]})`;
  return {
    name: `Job shop, ${n} by ${n}`,
    minizinc: `set of int: T = 1..${n * n}; array[T] of int: takes = [${takes}]; array[T] of int: on = [${machines}];
      array[T] of var 0..1000: s; var 0..1000: span;
      constraint forall(t in T)(s[t] + takes[t] <= if t mod ${n} = 0 then span else s[t + 1] endif);
      constraint forall(m in 0..${n - 1})(disjunctive([s[t] | t in T where on[t] = m], [takes[t] | t in T where on[t] = m]));
      solve minimize span;`,
    smt: `${ints([...named("s", n * n), "span"], 0, 1000)}${all([
      ...upTo(n * n).map((t) => `(<= ${end(t)} ${(t + 1) % n ? `s${t + 1}` : "span"})`),
      ...pairs(n * n).flatMap(([a, b]) =>
        machines[a] === machines[b] ? `(or (<= ${end(a)} s${b}) (<= ${end(b)} s${a}))` : [],
      ),
    ])}(minimize span)`,
  };
}

function salesman(n: number, draw: (most: number) => number): Problem {
  const towns = upTo(n).map(() => [draw(100), draw(100)] as const);
  const distances = towns.map(([x, y]) => towns.map(([u, v]) => Math.round(Math.hypot(x - u, y - v))));
  const legs = upTo(n).flatMap((i) =>
    upTo(n).map(
      (j) => `(=> (= n${i} ${j}) (and (= d${i} ${distances[i]?.[j]}) ${j ? `(= p${j} (+ p${i} 1))` : "true"}))`,
    ),
  );
  return {
    name: `Travelling salesman of ${n}`,
    minizinc: `int: n = ${n}; array[1..n, 1..n] of int: d = array2d(1..n, 1..n, [${distances}]);
      array[1..n] of var 1..n: next; constraint circuit(next); solve minimize sum(i in 1..n)(d[i, next[i]]);`,
    smt: `${ints([...named("n", n), ...named("p", n)], 0, n - 1)}${ints(named("d", n), 1, 150)}${all([distinct(named("n", n)), "(= p0 0)", ...legs])}(minimize ${sum(named("d", n))})`,
  };
}

function colouring(n: number, draw: (most: number) => number): Problem {
  const edges = pairs(n).filter(() => draw(4) === 0);
  return {
    name: `Graph colouring of ${n}`,
    minizinc: `array[0..${n - 1}] of var 1..10: c; ${edges.map(([a, b]) => `constraint c[${a}] != c[${b}];`).join("")} solve minimize max(c);`,
    smt: `${ints([...named("c", n), "used"], 1, 10)}${all([...edges.map(([a, b]) => `(distinct c${a} c${b})`), ...upTo(n).map((i) => `(<= c${i} used)`)])}(minimize used)`,
  };
}

export function classicProblems(): Problem[] {
  const random = seededRandom(1);
  const draw = (most: number) => Math.floor(random() * most);
  const puzzles = [zebra(), sendMoreMoney(), sudoku(), queens(24), magicSquare(5), golombRuler(8)];
  return [...puzzles, knapsack(50, draw), jobShop(8, draw), salesman(12, draw), colouring(40, draw)];
}
