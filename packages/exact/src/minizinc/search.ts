import { ExactError, MAX_RESULT_CHARACTERS } from "../protocol.js";
import { type Candidate, candidateOf, check, type Values } from "./check.js";
import { hasDecimals, REAL_TOLERANCE, TOLERANCE } from "./decimals.js";
import type { Model, Objective } from "./model.js";
import { type Runner, type RunResult, type SolverName, WRITE_FLAT } from "./run.js";
import { EDGE_OF_RANGE, GECODE_LARGEST, planFor, staysInRange, type Traits, traitsOf } from "./traits.js";

/** Gecode settles most puzzles at once. What it has not settled in this much of the time left, another does better. */
const firstTry = (ms: number): number => Math.min(0.03 * ms, 250);

const TOO_LARGE =
  "A range or an intermediate result passes 2,147,483,646, the most that the solvers hold. " +
  "Narrow the ranges, use larger units, or write a program with BigInt.";
const NOT_LINEAR = "Decimals and / work only in linear constraints. Multiply out to integers, or write a program.";
const BEYOND_RANGE =
  "Values past 2,147,483,646, the most that the solvers hold, are not ruled out: give every variable a range.";
const STRICT = "Between real values, write <= or >= in place of <, > or !=, or scale to whole numbers.";
const TOO_PRECISE = "Round large coefficients, or use only integers that have a range.";
const UNBOUNDED = "The objective has no bound. Give every variable a range.";
const REFUTED = "The solver's answer did not hold when it was checked. Use whole numbers, and smaller ones.";

export interface Findings {
  traits: Traits;
  /** The solutions to show. For an objective, the best alone. */
  checked: Values[];
  objective?: number;
  /** Every solution that a trusted solver listed. */
  seen: Set<string>;
  /** A trusted solver says that there is no other or better solution. */
  isComplete: boolean;
  /** Why that is no proof, and what to write instead. */
  doubt?: string;
  warning?: string;
}

export interface Task {
  model: Model;
  /** How many solutions to list, and how many of them to show. */
  wanted: number;
  shown: number;
  deadline: number;
  /** The deadline for checking the solutions to show. */
  checkBy: number;
  run: Runner;
  /** The solvers that have been caught out in this call. */
  distrusted: Set<SolverName>;
  onProgress?(findings: Findings): void;
}

/** Gives the model to one solver after another, until one that can be believed has settled it. */
export async function search(task: Task): Promise<Findings> {
  const { model, wanted, deadline, run, distrusted } = task;
  const { text, objective } = model;
  const goal = objective ? ["--intermediate", "--output-objective"] : ["--num-solutions", String(wanted)];
  const left = () => deadline - performance.now();
  const turn = (solver: SolverName, ms: number, extra: string[] = []) => {
    const args = ["--output-mode", "dzn", ...(objective || solver !== "highs" ? goal : []), ...extra];
    return run({ text, solver, ms, args });
  };
  const compile = (text: string) => run({ text, solver: "gecode", ms: 1, args: ["--compile", ...WRITE_FLAT] });

  // The first try also compiles the model, which shows which solvers can be trusted with it. It is wasted on reals.
  let ending = hasDecimals(text) ? await compile(text) : undefined;
  if (!ending || (ending.flat && !traitsOf(ending.flat).hasFloats)) {
    ending = await turn("gecode", firstTry(left()), WRITE_FLAT);
  }
  if (ending.error?.kind === "syntax") throw ending.error;
  const { flat, error } = ending.flat === undefined ? await compile(text) : ending;
  if (flat === undefined) throw error;
  const traits = traitsOf(flat);
  if (traits.largestInteger > GECODE_LARGEST) throw new ExactError("runtime", TOO_LARGE);

  const findings: Findings = { traits, checked: [], seen: new Set(), isComplete: false, warning: ending.warning };
  if (traits.mayMissValues) findings.doubt = STRICT;
  const isAtEdge = () =>
    traits.hasUnboundedIntegers && (findings.objective ?? 0) * (objective?.sign ?? 0) >= EDGE_OF_RANGE;
  // Gecode's optimum may be only where its integers end, and HiGHS reaches further.
  if (objective && traits.isLinear && traits.hasUnboundedIntegers) ending.status = "open";
  if (!traits.hasFloats && !distrusted.has("gecode")) await weigh(task, findings, "gecode", ending);
  let failure: ExactError | undefined;
  for (const [solver, share] of planFor(traits, objective !== undefined, findings.seen.size)) {
    const hasEnough = findings.isComplete || isAtEdge() || (!objective && findings.seen.size >= wanted);
    if (hasEnough || left() <= 0) break;
    if (!distrusted.has(solver)) {
      ending = await turn(solver, left() * share);
      if (ending.status === "unbounded") throw new ExactError("runtime", UNBOUNDED);
      await weigh(task, findings, solver, ending);
    }
    if (solver === "highs" && traits.hasFineCoefficients) findings.doubt ??= TOO_PRECISE;
    // One solver may refuse a model that the next takes, so only the last one's failure counts.
    failure = distrusted.has(solver) ? new ExactError("runtime", REFUTED) : ending.error;
    if (ending.error && traits.hasFloats) failure = new ExactError("runtime", NOT_LINEAR);
  }
  if (failure && findings.seen.size === 0) throw failure;

  if (findings.isComplete && traits.hasUnboundedIntegers) {
    // The solvers have searched only 32 bits. What is left to rule out is any other solution, or any better one.
    const best = findings.objective;
    const better = objective && best !== undefined && betterThan(objective, best);
    const rest = better ? (await compile(model.keeping(model.constraints) + better)).flat : flat;
    const isProved =
      rest !== undefined &&
      !distrusted.has("highs") &&
      !traits.hasFineCoefficients &&
      (await staysInRange(run, rest, deadline));
    if (!isProved) findings.doubt = BEYOND_RANGE;
  }
  if (isAtEdge() && (findings.doubt === BEYOND_RANGE || !findings.isComplete))
    throw new ExactError("runtime", UNBOUNDED);
  return findings;
}

/** The margin is what HiGHS can tell apart, and makes no difference to an integer. */
const betterThan = ({ expression, sign }: Objective, best: number): string =>
  `constraint (${expression}\n) ${sign > 0 ? ">" : "<"} ${Number.isInteger(best) ? best : best + sign * 1e-5};`;

/** Adds what one run found, unless a solution of its fails the check or its proof denies a checked one. */
async function weigh(task: Task, findings: Findings, solver: SolverName, { status, solutions }: RunResult) {
  const sign = task.model.objective?.sign;
  const candidates = solutions.map(({ dzn = "" }) => candidateOf(dzn));
  const found = new Set(candidates.map(({ assignments }) => assignments));
  const best = candidates.at(-1)?.objective;
  const isComplete = status === "unsatisfiable" || (status === "complete" && found.size > 0);
  const gain = sign && best !== undefined ? sign * (best - (findings.objective ?? -sign * Infinity)) : -Infinity;
  const deniesKnown = sign ? findings.objective !== undefined && gain < 0 : found.size < findings.seen.size;

  let characters = 0;
  // Assignments are longer than their JSON, so this keeps all that a reply has room for, and one more.
  const fits = ({ assignments }: Candidate) => {
    const hasRoom = characters <= 4 * MAX_RESULT_CHARACTERS;
    characters += assignments.length;
    return hasRoom;
  };
  const fresh = sign
    ? candidates.slice(-1).filter(() => gain >= 0)
    : candidates
        .filter(({ assignments }) => !findings.seen.has(assignments))
        .slice(0, task.shown - findings.checked.length)
        .filter(fits);
  const tolerance = findings.traits.hasReals ? REAL_TOLERANCE / 2 : TOLERANCE;
  const checked = isComplete && deniesKnown ? "refuted" : await check(task, solver, fresh, tolerance);
  if (checked === "refuted") return void task.distrusted.add(solver);
  if (checked.length === 0 && fresh.length > 0) return;

  if (!sign) findings.checked.push(...checked);
  else if (checked.length > 0) Object.assign(findings, { checked, objective: best });
  findings.seen = isComplete ? found : new Set([...findings.seen, ...found]);
  task.onProgress?.(findings);
  findings.isComplete = isComplete;
}
