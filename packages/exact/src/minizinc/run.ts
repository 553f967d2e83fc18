import { atLine, ExactError } from "../errors.js";
import { type Compiler, FLAT_FILE, type Message, MODEL_FILE } from "./compiler.js";

/** Each solver's flags. Chuffed is best left to choose its own order, and HiGHS stops near the optimum unless told. */
const SOLVERS = {
  gecode: ["--solver", "gecode_presolver"],
  chuffed: ["--solver", "chuffed", "--free-search"],
  highs: ["--solver", "highs", "--relGap", "0", "--absGap", "0"],
};

export type SolverName = keyof typeof SOLVERS;
export type Solution = Record<string, unknown>;

export interface Run {
  /** What is compiled, and what the writer wrote, for errors to quote. */
  text: string;
  source: string;
  solver: SolverName;
  ms: number;
  args?: string[];
  onSolution(solution: Solution): void;
}

export interface Ending {
  /** `complete`: no further or better solution exists. */
  status: "complete" | "unsatisfiable" | "unbounded" | "open";
  error?: ExactError;
  /** The compiled model, if `args` asked for it. */
  flat?: string;
  /** An index out of range or a division by zero, which MiniZinc takes for a false condition and not for an error. */
  undefinedResult?: ExactError;
}

const STATUSES: Record<string, Ending["status"]> = {
  ALL_SOLUTIONS: "complete",
  OPTIMAL_SOLUTION: "complete",
  UNSATISFIABLE: "unsatisfiable",
  UNBOUNDED: "unbounded",
};
const MAX_ERROR_CHARACTERS = 600;

const brief = (text: string): string => text.trim().replace(/\s+/g, " ").slice(0, MAX_ERROR_CHARACTERS);

/** Runs one solver once. Only a crash is thrown, since after it no other solver can be trusted. */
export async function runOnce(compiler: Compiler, { text, source, solver, ms, args = [], onSolution }: Run) {
  const first: Partial<Record<string, Message>> = {};
  const limit = String(Math.max(1, Math.floor(ms)));
  await compiler(
    text,
    [...SOLVERS[solver], "--output-mode", "json", "--solver-time-limit", limit, ...args],
    (message) => {
      if (message.type === "solution") onSolution(message.output?.json ?? {});
      else if (message.type !== "warning" || /undefined result/.test(message.message ?? ""))
        first[message.type] ??= message;
    },
  );

  const { status, error, warning, stderr, exit } = first;
  const complaint = brief(stderr?.value ?? exit?.message ?? "");
  if (exit?.code === -1) throw new ExactError("crash", complaint);
  const ending: Ending = {
    status: STATUSES[status?.status ?? ""] ?? "open",
    flat: exit?.outputFiles?.[FLAT_FILE] ?? undefined,
    undefinedResult: warning && errorOf({ ...warning, what: "Check the model" }, source),
  };
  if (error) ending.error = errorOf(error, source);
  else if (exit?.code !== 0 || status?.status === "ERROR") {
    ending.error = new ExactError("runtime", `The solver failed: ${complaint}`);
  }
  return ending;
}

function errorOf({ what = "error", message = "", location, stack = [] }: Message, source: string): ExactError {
  const places = [location, ...stack.map((frame) => frame.location).reverse()];
  const line = places.find((place) => place?.filename === MODEL_FILE)?.firstLine;
  const cause = brief(`${what}: ${message}`) + (line ? atLine(source, line) : "");
  return new ExactError(/syntax|type/.test(what) ? "syntax" : "runtime", cause);
}
