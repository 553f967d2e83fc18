import { hasDecimals } from "./decimals.js";
import type { Model } from "./model.js";
import type { Run, Runner, SolverName } from "./run.js";
import { itemsOf } from "./text.js";

/** What a solver says is a solution. */
export interface Candidate {
  /** In MiniZinc's own syntax. */
  assignments: string;
  objective?: number;
}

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
  run: Runner,
  model: Model,
  finder: SolverName,
  candidates: Candidate[],
  deadline: number,
): Promise<Values[] | "refuted"> {
  const whole = model.keeping(model.constraints);
  const solve = (options: Omit<Run, "ms">) => run({ ...options, ms: deadline - performance.now() });
  // A real that an expression defines is worked out again, since its printed digits are rounded.
  const equations = ({ assignments }: Candidate) =>
    itemsOf(assignments).filter((item) => !(model.defined.has(item.split(" ")[0] ?? "") && hasDecimals(item)));

  const confirmed = new Map<unknown, Values>();
  if (candidates.length > FEW) {
    const cases = candidates.map(
      (candidate, i) => `constraint ${PICK} = ${i} -> (${equations(candidate).join(" /\\ ")});`,
    );
    const { solutions } = await solve({
      text: `${whole} var 0..${candidates.length - 1}: ${PICK}; ${cases.join("\n")}`,
      solver: finder === "gecode" ? "chuffed" : "gecode",
      args: [...AS_JSON, "--all-solutions"],
    });
    for (const { json: { [PICK]: i, ...values } = {} } of solutions) confirmed.set(i, values);
  }

  for (const [i, candidate] of candidates.entries()) {
    if (confirmed.has(i) || (i > 0 && performance.now() > deadline)) continue;
    const items = [...equations(candidate), ...objectiveItem(model, candidate)];
    const { solutions, status, error } = await solve({
      text: whole + items.map((item) => `${item};\n`).join(""),
      solver: "checker",
      args: model.onlyPrints ? [...AS_JSON, "--output-output-item"] : AS_JSON,
    });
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
