import { MAX_RESULT_CHARACTERS, type ModelJob, type ModelResult } from "../types.js";
import type { Constraint, Model } from "./model.js";
import type { Solution } from "./run.js";
import type { Traits } from "./traits.js";
import { plainValues } from "./values.js";

const INTEGER_RANGE = "Variables with no range were searched only within about ±2 billion.";
const NO_RANGE = "To count solutions or prove one best, give every variable a range.";
const NOT_COUNTED = "There may be others. To count them, use whole numbers only, with no /.";

/** A value this far out, of a variable with no range, is only where the solver's integers end. */
const EDGE_OF_RANGE = 2 ** 30;

export const NOTHING_YET: ModelResult = {
  status: "timeout",
  solutions: [],
  message: "No solution was found in time, and none was ruled out.",
};

/** The solutions that the solvers have found so far, and the result that they amount to. */
export class Findings {
  private readonly seen = new Set<string>();
  private solutions: Solution[] = [];
  private characters = 0;
  private objective: number | undefined;
  private isAtEdge = false;

  constructor(
    private readonly model: Model,
    private readonly job: ModelJob,
    private readonly traits: Traits,
    private readonly warning: string | false,
  ) {}

  get count(): number {
    return this.seen.size;
  }

  get isUnbounded(): boolean {
    return this.traits.hasUnboundedIntegers && Math.abs(this.objective ?? 0) >= EDGE_OF_RANGE;
  }

  /** Tells whether the result has changed. A solver may find again what an earlier one found. */
  add({ _objective: objective, ...solution }: Solution): boolean {
    const key = JSON.stringify(solution);
    if (this.seen.has(key)) return false;
    this.seen.add(key);
    this.isAtEdge ||= this.traits.hasUnboundedIntegers && Number(/\b\d{10}\b/.exec(key)?.[0]) >= EDGE_OF_RANGE;
    if (typeof objective === "number") {
      const gain = (objective - (this.objective ?? objective)) * (this.model.goal === "maximize" ? 1 : -1);
      if (gain < 0) return false;
      [this.objective, this.solutions, this.characters] = [objective, [], 0];
    }
    if (this.solutions.length >= this.job.maxSolutions) return false;
    const values = plainValues(solution);
    this.characters += JSON.stringify(values).length;
    if (this.characters > MAX_RESULT_CHARACTERS) return false;
    this.solutions.push(values);
    return true;
  }

  result(isComplete: boolean): ModelResult {
    const { solutions, objective, count, job, model } = this;
    const isPartial = this.traits.mayOverflow || (model.goal === "satisfy" && this.isAtEdge);
    const notes = [
      this.warning,
      this.characters > MAX_RESULT_CHARACTERS &&
        `Solutions past ${MAX_RESULT_CHARACTERS} characters are left out. Mark large variables ::no_output.`,
      isComplete && this.traits.hasUnboundedIntegers && !isPartial && INTEGER_RANGE,
    ];
    if (count === 0) {
      return noted(
        NOTHING_YET,
        NOTHING_YET.message ?? false,
        this.traits.hasUnboundedIntegers && "Give every variable a range.",
      );
    }
    if (model.goal !== "satisfy") {
      if (isComplete && isPartial) return noted({ status: "solved", solutions, objective }, NO_RANGE, ...notes);
      const result: ModelResult = { status: isComplete ? "optimal" : "timeout", solutions, objective };
      return noted(result, !isComplete && "The best so far, not proved optimal.", ...notes);
    }
    const lacksRanges = isPartial || (this.traits.hasUnboundedIntegers && !isComplete && count <= job.countLimit);
    const uncounted = this.traits.hasFloats ? NOT_COUNTED : lacksRanges && NO_RANGE;
    if (uncounted) return noted({ status: "solved", solutions }, job.countLimit > 0 && uncounted, ...notes);
    if (isComplete && count <= Math.max(1, job.countLimit))
      return noted({ status: "solved", solutions, count }, ...notes);
    const why =
      count > job.countLimit ? `There are more than ${job.countLimit} solutions.` : "Counting ran out of time.";
    return noted({ status: "solved", solutions }, job.countLimit > 0 && why, ...notes);
  }

  unsatisfiable(constraints: readonly Constraint[], isMinimal: boolean): ModelResult {
    const conflict = constraints.map(({ text }) => text.replace(/[^\S\n]*\n\s*/g, "\n"));
    const fits = JSON.stringify(conflict).length <= MAX_RESULT_CHARACTERS;
    return noted(
      { status: "unsatisfiable", solutions: [], ...(fits && { conflict }) },
      this.warning,
      conflict.length === 0 && "The declarations alone cannot hold: check their ranges.",
      !isMinimal && "Time ran out before the conflict was narrowed to a minimal one.",
      this.traits.hasUnboundedIntegers && INTEGER_RANGE,
    );
  }
}

function noted(result: ModelResult, ...notes: (string | false)[]): ModelResult {
  const message = notes.filter(Boolean).join(" ");
  return message ? { ...result, message } : result;
}
