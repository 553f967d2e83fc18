import { ExactError } from "../errors.js";
import type { Engine, ModelJob, ModelResult } from "../types.js";
import { check } from "./check.js";
import { type Compiler, loadCompiler } from "./compiler.js";
import { shrinkConflict } from "./conflict.js";
import { decimalsOf, hasDecimals, TOLERANCE, tolerant } from "./decimals.js";
import { type Library, loadLibrary } from "./library.js";
import { type Constraint, readModel } from "./model.js";
import { NOTHING_YET, resultOf, unsatisfiable } from "./result.js";
import { createRunner, type Runner, type SolverName } from "./run.js";
import { search } from "./search.js";
import { functionName, itemsOf, withoutComments } from "./text.js";

/** Shares of the time limit. The rest is for checking and replying, since a worker that overruns starts cold. */
const SEARCHING = 0.85;
const CHECKING = 0.95;
/** What HiGHS may be off by, and so the least that a decimal may be. */
const REAL_TOLERANCE = 1e-6;

const ROUNDING = "Rounding could hide a solution: scale to whole numbers (cents for dollars), with no /.";
const TOO_SMALL = `Decimals under ${REAL_TOLERANCE} are lost in rounding. Use smaller units, or write a program.`;

interface Call extends ModelJob {
  run: Runner;
  /** The moment at which this share of the time limit is spent. */
  after(share: number): number;
  report(soFar: ModelResult): void;
  distrusted: Set<SolverName>;
}

export async function startMiniZinc(timeoutMs: number, given?: Compiler): Promise<Engine<ModelJob, ModelResult>> {
  const compiler = given ?? (await loadCompiler());
  const library = await loadLibrary(compiler);

  return async (job, report) => {
    const { source } = job;
    const began = performance.now();
    const after = (share: number) => began + share * timeoutMs;
    const call: Call = { ...job, run: createRunner(compiler, library, source), after, report, distrusted: new Set() };
    report(NOTHING_YET);
    if (decimalsOf(source).some((size) => size > 0 && size < REAL_TOLERANCE))
      throw new ExactError("runtime", TOO_SMALL);

    const renamed = ownNamesApart(source, library);
    const isDecimal = hasDecimals(source);
    try {
      return await solve(call, (text, tolerance) => (isDecimal ? tolerant(renamed(text), tolerance) : renamed(text)));
    } catch (error) {
      // A rewritten model may not compile where the writer's does. It is then solved as it stands.
      if (isDecimal) return solve(call, renamed, ROUNDING);
      if (renamed(source) === source) throw error;
      return solve(call, (text) => text).catch(() => Promise.reject(error));
    }
  };
}

/** Renames what a model defines under the name of a global constraint, so that neither is called for the other. */
function ownNamesApart(source: string, library: Library): (text: string) => string {
  const own = new Set(itemsOf(withoutComments(source)).map(functionName));
  return (text) =>
    text.replace(/\b\w+(?=\s*\()/g, (name) => (own.has(name) && library.isGlobal(name) ? `${name}_` : name));
}

async function solve(call: Call, rewrite: (text: string, tolerance: number) => string, doubt?: string) {
  const { source, maxSolutions, countLimit, report, distrusted } = call;
  const model = readModel(source);
  const deadline = call.after(SEARCHING);
  const runWithin =
    (tolerance: number): Runner =>
    (run) =>
      call.run({ ...run, text: rewrite(run.text, tolerance) });
  const run = runWithin(TOLERANCE);

  const findings = await search({
    model,
    wanted: countLimit > 0 ? Math.max(countLimit + 1, maxSolutions) : 1,
    shown: maxSolutions,
    deadline,
    run,
    check: (finder, candidates, { hasReals }) =>
      check(runWithin(hasReals ? REAL_TOLERANCE / 2 : TOLERANCE), model, finder, candidates, call.after(CHECKING)),
    distrusted,
    onProgress: (soFar) => report(resultOf(soFar, call)),
  });
  findings.doubt ??= doubt;
  if (findings.checked.length > 0 || !findings.isComplete) return resultOf(findings, call);
  if (findings.doubt) throw new ExactError("runtime", `No solution was found, but that is no proof. ${findings.doubt}`);

  const conflicts = async (constraints: readonly Constraint[]) => {
    const now = performance.now();
    if (now >= deadline) return undefined;
    const part = await search({
      model: { ...model, text: model.keeping(constraints), objective: undefined },
      wanted: 1,
      shown: 1,
      deadline: now + (deadline - now) / 2,
      run,
      // These solutions are not returned: a false one could only keep a constraint in the conflict.
      check: async (_, candidates) => candidates.map(() => ({})),
      distrusted,
    }).catch(() => undefined);
    return part?.checked.length ? false : (part?.isComplete && !part.doubt) || undefined;
  };
  const reportConflict = (kept: readonly Constraint[]) => report(unsatisfiable(kept, false, findings.warning));
  reportConflict(model.constraints);
  const { kept, isMinimal } = await shrinkConflict(model.constraints, conflicts, reportConflict);
  return unsatisfiable(kept, isMinimal, findings.warning);
}
