import { ExactError } from "../errors.js";
import type { Engine, ModelJob, ModelResult } from "../types.js";
import { type Compiler, FLAT_FILE, loadCompiler } from "./compiler.js";
import { shrinkConflict } from "./conflict.js";
import { Findings, NOTHING_YET } from "./findings.js";
import { type Constraint, type Model, readModel } from "./model.js";
import { FIRST_TRY, GECODE_LARGEST, planFor } from "./plan.js";
import { type Ending, type Run, runOnce, type Solution, type SolverName } from "./run.js";
import { traitsOf } from "./traits.js";

/** Kept back from the time limit for compiling and replying, since a worker that overruns is stopped and starts cold. */
const RESERVE = 0.1;

const TOO_LARGE =
  "A range or an intermediate result passes 2,147,483,646, the most that the solvers hold. " +
  "Narrow the ranges, use larger units, or write a program with BigInt.";
const NOT_LINEAR = "Real-valued variables work only in linear constraints. Scale them to integers, or write a program.";
const MAY_OVERFLOW =
  "No solution stays within 2,147,483,646, the most that the solvers hold, and a larger one is not ruled out. " +
  "Give every variable a range, or write a program with BigInt.";
const UNBOUNDED = "The objective has no bound. Give every variable a range.";

export async function startMiniZinc(timeoutMs: number): Promise<Engine<ModelJob, ModelResult>> {
  const compiler = await loadCompiler();
  return (job, report) => new Search(compiler, job, report, performance.now() + timeoutMs * (1 - RESERVE)).result();
}

class Search {
  private readonly model: Model;

  constructor(
    private readonly compiler: Compiler,
    private readonly job: ModelJob,
    private readonly report: (soFar: ModelResult) => void,
    private readonly deadline: number,
  ) {
    this.model = readModel(job.source);
  }

  async result(): Promise<ModelResult> {
    const { job, model, report } = this;
    const hasObjective = model.goal !== "satisfy";
    const wanted = job.countLimit > 0 ? Math.max(job.countLimit + 1, job.maxSolutions) : 1;
    const args = hasObjective ? ["--intermediate", "--output-objective"] : ["--num-solutions", String(wanted)];
    report(NOTHING_YET);

    // The first try also compiles the model, which shows whether its findings can be trusted.
    const early: Solution[] = [];
    let solver: SolverName = "gecode";
    let ending = await this.run(solver, FIRST_TRY, {
      args: [...args, "--fzn", FLAT_FILE],
      onSolution: (found) => early.push(found),
    });
    if (ending.error && !ending.flat) throw ending.error;
    const traits = traitsOf(ending.flat ?? "");
    if (traits.largestInteger > GECODE_LARGEST) throw new ExactError("runtime", TOO_LARGE);

    const findings = new Findings(model, job, traits, ending.undefinedResult?.message ?? false);
    const onSolution = (found: Solution) => findings.add(found) && report(findings.result(false));
    if (traits.hasFloats) ending = { status: "open" };
    else early.forEach(onSolution);

    for (const [next, share] of planFor(traits, hasObjective, findings.count)) {
      const hasEnough = findings.isUnbounded || (!hasObjective && findings.count >= wanted);
      if (ending.status !== "open" || hasEnough || performance.now() >= this.deadline) break;
      solver = next;
      // One solver may refuse a model that the next takes.
      ending = await this.run(solver, share, { args: hasObjective || solver !== "highs" ? args : [], onSolution });
      if (ending.status === "unsatisfiable" && findings.count > 0) ending = { status: "open" };
    }

    if (ending.status === "unbounded" || findings.isUnbounded) throw new ExactError("runtime", UNBOUNDED);
    if (ending.error && findings.count === 0)
      throw traits.hasFloats ? new ExactError("runtime", NOT_LINEAR) : ending.error;
    if (ending.status !== "unsatisfiable") return findings.result(ending.status === "complete");
    if (traits.mayOverflow || traits.dividesUnbounded) throw new ExactError("runtime", MAY_OVERFLOW);
    if (traits.hasUnboundedIntegers && solver !== "highs") {
      // The solutions may all lie beyond Gecode's integers, where HiGHS still reaches.
      await this.run("highs", 1 / 3, { text: model.keeping(model.constraints), onSolution: (one) => early.push(one) });
      if (early.length > 0) throw new ExactError("runtime", TOO_LARGE);
    }
    return this.explain(solver, findings);
  }

  private run(solver: SolverName, share: number, options: Pick<Run, "onSolution"> & Partial<Run>): Promise<Ending> {
    const ms = (this.deadline - performance.now()) * share;
    return runOnce(this.compiler, { text: this.model.text, source: this.job.source, solver, ms, ...options });
  }

  private async explain(solver: SolverName, findings: Findings): Promise<ModelResult> {
    const conflicts = async (constraints: readonly Constraint[]) => {
      if (performance.now() >= this.deadline) return undefined;
      const found: Solution[] = [];
      const text = this.model.keeping(constraints);
      const { status } = await this.run(solver, 1 / 3, { text, onSolution: (solution) => found.push(solution) });
      return found.length > 0 ? false : status === "unsatisfiable" || undefined;
    };
    const report = (constraints: readonly Constraint[]) => this.report(findings.unsatisfiable(constraints, false));
    report(this.model.constraints);
    const { kept, isMinimal } = await shrinkConflict(this.model.constraints, conflicts, report);
    return findings.unsatisfiable(kept, isMinimal);
  }
}
