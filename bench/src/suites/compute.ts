import { createSolver } from "@x/exact";
import { init, killThreads } from "z3-solver";
import { type Benchmark, elapsedMs, medianMs, ms, printTable } from "../benchmark.js";
import { classicProblems } from "../compute/problems.js";

const LIMIT_MS = 10_000;
/** Seven tasks that each wait for another, so that every constraint is needed. */
const CONFLICT = `array[0..6] of var 0..99: start;
  ${Array.from({ length: 7 }, (_, i) => `constraint start[${i}] < start[${(i + 1) % 7}];`).join(" ")}`;

export const run: Benchmark = async () => {
  const solver = createSolver({ timeoutMs: LIMIT_MS });
  const { Z3, em } = await init();
  async function z3(smt: string): Promise<string> {
    const context = Z3.mk_context(Z3.mk_config());
    const script = `(set-option :timeout ${LIMIT_MS})${smt}(check-sat)${/imize/.test(smt) ? "(get-objectives)" : ""}`;
    const reply = await Z3.eval_smtlib2_string(context, script);
    return reply.startsWith("sat") ? (/(\d+)\)\s*\)\s*$/.exec(reply)?.[1] ?? "solved") : "timeout";
  }

  const count = (n: number) => `let n = 0; for (let i = 0; i < ${n}; i++) if (i % 7 === 3) n++; n`;
  printTable("First and later calls", [
    { Call: "First program", Time: ms(await elapsedMs(() => solver.runProgram("1"))) },
    { Call: "A loop of 100,000", Time: ms(await medianMs(5, () => solver.runProgram(count(1e5)))) },
    { Call: "A loop of a million", Time: ms(await medianMs(5, () => solver.runProgram(count(1e6)))) },
    { Call: "First model", Time: ms(await elapsedMs(() => solver.solveModel("var 1..2: x;"))) },
    { Call: "The smallest model, warm", Time: ms(await medianMs(5, () => solver.solveModel("var 1..2: x;"))) },
    { Call: "A conflict among seven constraints", Time: ms(await medianMs(3, () => solver.solveModel(CONFLICT))) },
  ]);
  await z3("(declare-const x Int)(assert (< 0 x 3))");

  const rows = [];
  for (const { name, minizinc, smt } of classicProblems()) {
    const timed = async (work: () => Promise<string>) => {
      let answer = "";
      const time = await elapsedMs(async () => {
        answer = await work();
      });
      return `${ms(time)}${answer === "solved" ? "" : `, ${answer}`}`;
    };
    const ours = (countLimit?: number) => async () => {
      const { status, objective, count } = await solver.solveModel(minizinc, { countLimit });
      return status === "optimal" ? String(objective) : count && countLimit !== 0 ? `${count} in all` : status;
    };
    rows.push({
      Problem: name,
      "@x/exact": await timed(ours(0)),
      "z3-solver": await timed(() => z3(smt)),
      "@x/exact, counting": /imize/.test(smt) ? "" : await timed(ours()),
    });
  }
  printTable("Time to a solution or a proved optimum, warm", rows);
  await Promise.all([solver.close(), killThreads(em)]);
};
