import { atLine } from "../edits.js";
import { ExactError } from "../protocol.js";
import type { Compiler, Message } from "./compiler.js";
import { LIBRARY_FOLDER, type Library, suitsAbridged } from "./library.js";

/** Each solver's flags, and its folder of the library. */
const SOLVERS = {
  gecode: { folder: "gecode_presolver", flags: ["--solver", "gecode_presolver"] },
  // Chuffed is best left to choose its own order, and HiGHS stops near the optimum unless told.
  chuffed: { folder: "chuffed_internal", flags: ["--solver", "chuffed", "--free-search"] },
  highs: { folder: "linear", flags: ["--solver", "highs", "--relGap", "0", "--absGap", "0"] },
  // The compiler evaluates each constraint from its standard definition. Gecode only fills in hidden variables.
  checker: { folder: "std", flags: ["--solver", "gecode_presolver", "-G", `./${LIBRARY_FOLDER}`] },
};

export type SolverName = keyof typeof SOLVERS;
/** `tolerance` is how far apart two decimals may be and still count as equal. */
export type Run = { text: string; solver: SolverName; ms: number; args: string[]; tolerance?: number };

export interface RunResult {
  /** `complete`: no further or better solution exists. */
  status: "complete" | "unsatisfiable" | "unbounded" | "open";
  solutions: NonNullable<Message["output"]>[];
  error?: ExactError;
  /** The compiled model, if `args` had `WRITE_FLAT`. */
  flat?: string;
  /** An index out of range or a division by zero, which MiniZinc takes for a false condition and not for an error. */
  warning?: string;
}

export type Runner = (run: Run) => Promise<RunResult>;

const MODEL_FILE = "model.mzn";
const FLAT_FILE = "flat.fzn";
export const WRITE_FLAT = ["--fzn", FLAT_FILE];

const STATUSES: Record<string, RunResult["status"]> = {
  ALL_SOLUTIONS: "complete",
  OPTIMAL_SOLUTION: "complete",
  UNSATISFIABLE: "unsatisfiable",
  UNBOUNDED: "unbounded",
};
const MAX_ERROR_CHARACTERS = 600;

const brief = (text: string): string => text.trim().replace(/\s+/g, " ").slice(0, MAX_ERROR_CHARACTERS);

/** Runs solvers for one call. `source` is what the writer wrote, for errors to quote. */
export function createRunner(compiler: Compiler, library: Library, source: string): Runner {
  const needWholeLibrary = new Set<SolverName>(["highs"]);

  async function runOnce({ text, solver, ms, args }: Run, isAbridged: boolean): Promise<RunResult> {
    const { folder, flags } = SOLVERS[solver];
    const files = await library.filesFor(text, folder, isAbridged);
    files[MODEL_FILE] = `include "globals.mzn"; ${text}`;
    const limit = ["--solver-time-limit", String(Math.max(1, Math.floor(ms)))];
    const allArgs = [...flags, ...limit, ...args, "-I", LIBRARY_FOLDER, MODEL_FILE];
    const solutions: RunResult["solutions"] = [];
    const first: Partial<Record<string, Message>> = {};
    await compiler({ jsonStream: true, files, args: allArgs, outputFiles: [FLAT_FILE] }, (message) => {
      if (message.type === "solution") solutions.push(message.output ?? {});
      else if (message.type !== "warning" || /undefined result/.test(message.message ?? ""))
        first[message.type] ??= message;
    });

    const { status, error, warning, stderr, exit } = first;
    const flat = exit?.outputFiles?.[FLAT_FILE] ?? undefined;
    if (error) return { status: "open", solutions, flat, error: errorOf(error, source) };
    if (exit?.code !== 0 || status?.status === "ERROR") {
      const cause = `The solver failed: ${brief(stderr?.value ?? exit?.message ?? "")}`;
      return { status: "open", solutions, flat, error: new ExactError("runtime", cause) };
    }
    const advice = warning && errorOf({ ...warning, what: "Check the model" }, source).message;
    return { status: STATUSES[status?.status ?? ""] ?? "open", solutions, flat, warning: advice };
  }

  return async (run) => {
    if (!needWholeLibrary.has(run.solver) && suitsAbridged(run.text)) {
      const ending = await runOnce(run, true);
      if (!ending.error || ending.solutions.length > 0) return ending;
      needWholeLibrary.add(run.solver);
    }
    return runOnce(run, false);
  };
}

function errorOf({ what = "error", message = "", location, stack = [] }: Message, source: string): ExactError {
  const places = [location, ...stack.map((frame) => frame.location).reverse()];
  const line = places.find((place) => place?.filename === MODEL_FILE)?.firstLine;
  const cause = brief(`${what}: ${message}`) + (line ? atLine(source, line) : "");
  return new ExactError(/syntax|type/.test(what) ? "syntax" : "runtime", cause);
}
