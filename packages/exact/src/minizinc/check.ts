import { hasDecimals } from "./decimals.js";
import type { Model } from "./model.js";
import type { Runner, SolverName } from "./run.js";
import { itemsOf } from "./text.js";

/** What a solver says is a solution. `assignments` are in MiniZinc's own syntax. */
export type Candidate = { assignments: string; objective?: number };
export type Values = Record<string, unknown>;

/** Up to this many are quicker to check one by one than together. */
const FEW = 2;
const PICK = "checked_solution_";
const AS_JSON = ["--output-mode", "json", "--allow-multiple-assignments"];

export function candidateOf(dzn: string): Candidate {
  const [line = "", objective] = /^_objective = (.*);$/m.exec(dzn) ?? [];
  return { assignments: dzn.replace(line, ""), objective: objective === undefined ? undefined : Number(objective) };
}

/**
 * Puts candidates back into the model, and gives their values as that run printed them, so that nothing unchecked can
 * be returned. Gives fewer if time runs out, and "refuted" if one does not hold.
 */
export async function check(
  { run, model, checkBy }: { run: Runner; model: Model; checkBy: number },
  finder: SolverName,
  candidates: Candidate[],
  tolerance: number,
): Promise<Values[] | "refuted"> {
  const whole = model.keeping(model.constraints);
  const solveWith = (items: string[], solver: SolverName, flags: string[]) => {
    const text = whole + items.map((item) => `${item};\n`).join("");
    return run({ text, solver, tolerance, args: [...AS_JSON, ...flags], ms: checkBy - performance.now() });
  };
  // A real that an expression defines is worked out again, since its printed digits are rounded.
  const equations = ({ assignments }: Candidate) =>
    itemsOf(assignments).filter((item) => !(model.defined.has(item.split(" ")[0] ?? "") && hasDecimals(item)));

  const confirmed = new Map<unknown, Values>();
  if (candidates.length > FEW) {
    const cases = candidates.map((one, i) => `constraint ${PICK} = ${i} -> (${equations(one).join(" /\\ ")})`);
    const items = [`var 0..${candidates.length - 1}: ${PICK}`, ...cases];
    const { solutions } = await solveWith(items, finder === "gecode" ? "chuffed" : "gecode", ["--all-solutions"]);
    for (const { json: { [PICK]: i, ...values } = {} } of solutions) confirmed.set(i, values);
  }

  for (const [i, candidate] of candidates.entries()) {
    if (confirmed.has(i) || (i > 0 && performance.now() > checkBy)) continue;
    const items = [...equations(candidate), ...objectiveItem(model, candidate)];
    const flags = model.onlyPrints ? ["--output-output-item"] : [];
    const { solutions, status, error } = await solveWith(items, "checker", flags);
    if (error || status === "unsatisfiable") return "refuted";
    const { _output: output, ...values } = solutions[0]?.json ?? {};
    if (solutions[0]) confirmed.set(i, output === undefined ? values : { ...values, output });
  }
  return candidates.map((_, i) => confirmed.get(i)).filter((values) => values !== undefined);
}

function objectiveItem({ objective }: Model, { objective: value }: Candidate): string[] {
  if (!objective || value === undefined) return [];
  const [expression, error] = [`(${objective.expression}\n)`, Math.min(0.01, 1e-6 * (1 + Math.abs(value)))];
  if (Number.isInteger(value)) return [`constraint ${expression} = ${value}`];
  return [`constraint abs(${expression} - ${value}) <= ${error}`];
}
