import { type Engine, ExactError, type ModelJob, type ModelResult } from "../protocol.js";
import { type Compiler, loadCompiler } from "./compiler.js";
import { decimalsOf, hasDecimals, REAL_TOLERANCE, tolerant } from "./decimals.js";
import { loadLibrary } from "./library.js";
import { type Constraint, readModel } from "./model.js";
import { NOTHING_YET, resultOf, unsatisfiable } from "./result.js";
import { createRunner } from "./run.js";
import { search, type Task } from "./search.js";
import { functionName, itemsOf, withoutComments } from "./text.js";

/** Shares of the time limit. The rest is for checking and replying, since a worker that overruns starts cold. */
const SEARCHING = 0.85;
const CHECKING = 0.95;
/** Halving takes up to twice as many searches as there are constraints, so this many are tried one by one. */
const FEW = 10;

const ROUNDING = "Rounding could hide a solution: scale to whole numbers (cents for dollars), with no /.";
const TOO_SMALL = `Decimals under ${REAL_TOLERANCE} are lost in rounding. Use smaller units, or write a program.`;

export async function startMiniZinc(timeoutMs: number, given?: Compiler): Promise<Engine<ModelJob, ModelResult>> {
  const compiler = given ?? (await loadCompiler());
  const library = await loadLibrary(compiler);

  return async ({ source, maxSolutions, countLimit }, report) => {
    const began = performance.now();
    report(NOTHING_YET);
    const isTooSmall = (size: number) => size > 0 && size < REAL_TOLERANCE;
    if (decimalsOf(source).some(isTooSmall)) throw new ExactError("runtime", TOO_SMALL);
    const [run, model] = [createRunner(compiler, library, source), readModel(source)];
    const distrusted: Task["distrusted"] = new Set();

    async function solve(rewrite: (text: string, tolerance?: number) => string, doubt?: string) {
      const task: Task = {
        model,
        wanted: countLimit > 0 ? Math.max(countLimit + 1, maxSolutions) : 1,
        shown: maxSolutions,
        deadline: began + SEARCHING * timeoutMs,
        checkBy: began + CHECKING * timeoutMs,
        run: (one) => run({ ...one, text: rewrite(one.text, one.tolerance) }),
        distrusted,
      };
      const findings = await search({ ...task, onProgress: (soFar) => report(resultOf(soFar, countLimit)) });
      findings.doubt ??= doubt;
      if (findings.checked.length > 0 || !findings.isComplete) return resultOf(findings, countLimit);
      if (!findings.doubt) return explainConflict(task, report, findings.warning);
      throw new ExactError("runtime", `No solution was found, but that is no proof. ${findings.doubt}`);
    }

    // What a model defines under the name of a global constraint is renamed, so that neither is called for the other.
    const own = new Set(itemsOf(withoutComments(source)).map(functionName));
    const renamed = (text: string) =>
      text.replace(/\b\w+(?=\s*\()/g, (name) => (own.has(name) && library.isGlobal(name) ? `${name}_` : name));
    // A rewritten model may not compile where the writer's does. It is then solved as it stands.
    if (hasDecimals(source)) {
      return solve((text, tolerance) => tolerant(renamed(text), tolerance)).catch(() => solve(renamed, ROUNDING));
    }
    return solve(renamed).catch((error) => {
      if (renamed(source) === source) throw error;
      return solve((text) => text).catch(() => Promise.reject(error));
    });
  };
}

/** Shrinks constraints that cannot all hold until each one is needed, by dropping ever smaller runs of them. */
async function explainConflict(task: Task, report: (soFar: ModelResult) => void, warning?: string) {
  const all = task.model.constraints;
  let [kept, isMinimal] = [all, true];
  report(unsatisfiable(kept, false, warning));

  /** Undefined when it cannot tell. */
  async function conflicts(constraints: Constraint[]): Promise<boolean | undefined> {
    const now = performance.now();
    if (now >= task.deadline) return undefined;
    const model = { ...task.model, text: task.model.keeping(constraints), objective: undefined };
    // Its solutions go unchecked: a false one could only keep a constraint in the conflict.
    const limits = { wanted: 1, shown: 0, deadline: (now + task.deadline) / 2 };
    const part = await search({ ...task, model, ...limits }).catch(() => undefined);
    return part?.seen.size ? false : (part?.isComplete && !part.doubt) || undefined;
  }

  /** Tells whether the whole run went. `isNeeded`: some of it is known to be needed, which saves a search. */
  async function drop(run: Constraint[], isNeeded = false): Promise<boolean> {
    const dropped = new Set(run);
    const rest = kept.filter((constraint) => !dropped.has(constraint));
    const verdict = isNeeded ? false : await conflicts(rest);
    if (verdict) {
      kept = rest;
      report(unsatisfiable(kept, false, warning));
    } else if (run.length > 1) {
      const half = Math.ceil(run.length / 2);
      const firstWent = await drop(run.slice(0, half));
      await drop(run.slice(half), firstWent && verdict === false);
    } else if (verdict === undefined) isMinimal = false;
    return verdict === true;
  }

  for (const run of all.length <= FEW ? all.map((one) => [one]) : [all]) await drop(run);
  return unsatisfiable(kept, isMinimal, warning);
}
