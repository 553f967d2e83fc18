import { ExactError, type ModelJob, type ModelResult, type ProgramResult } from "./protocol.js";
import { createSandbox } from "./sandbox.js";

export interface SolverOptions {
  /** For each call, from the moment that it starts to run. 10 s by default. */
  timeoutMs?: number;
  /** 256 by default. */
  memoryMb?: number;
  /** For a bundled program: where its bundle of `@x/exact/worker` is. */
  worker?: URL;
}

export interface ModelOptions {
  /** How many solutions to return. 2 by default. */
  maxSolutions?: number;
  /** Counting gives up past this many solutions. 10,000 by default; 0 stops at the first. */
  countLimit?: number;
  signal?: AbortSignal;
}

/** Calls in one language take turns, so give each caller who must not wait for another a solver of its own. */
export type Solver = ReturnType<typeof createSolver>;

/** By way of `dist`, since a thread cannot start from TypeScript source. */
const WORKER = new URL("../dist/worker.js", import.meta.url);
/** A longer timer would fire at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
const TOO_SLOW = " Do less work: prune, memoise, or write a search as a MiniZinc model.";
const FENCED = /^\s*(?:`{3,}|~{3,})[^\S\n]*[\w-]*[^\S\n]*\n([\s\S]*)\n[^\S\n]*(?:`{3,}|~{3,})\s*$/;

function wholeNumber(name: string, value: number, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new ExactError("input", `${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

/** Code as it is pasted: with a byte-order mark, Windows line ends or a Markdown fence. */
function sourceOf(name: string, text: string): string {
  if (typeof text !== "string" || !text.trim()) throw new ExactError("input", `The ${name} is empty.`);
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return FENCED.exec(plain)?.[1] ?? plain;
}

export function createSolver({ timeoutMs = 10_000, memoryMb = 256, worker = WORKER }: SolverOptions = {}) {
  const limits = {
    timeoutMs: wholeNumber("timeoutMs", timeoutMs, 1, LONGEST_TIMEOUT_MS),
    memoryMb: wholeNumber("memoryMb", memoryMb, 32, 2048),
  };
  const programs = createSandbox<{ source: string }, ProgramResult>(worker, { language: "javascript", ...limits });
  const models = createSandbox<ModelJob, ModelResult>(worker, { language: "minizinc", ...limits });
  const closing = new AbortController();
  const until = (signal?: AbortSignal) => AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal]);

  return {
    /** Runs JavaScript, and gives the value of its last expression. */
    async runProgram(program: string, { signal }: { signal?: AbortSignal } = {}) {
      const { value, error } = await programs.run({ source: sourceOf("program", program) }, until(signal));
      if (!error) return value;
      const printed = value?.output ? `\nIt printed:\n${value.output}` : "";
      throw new ExactError(error.kind, error.message + (error.kind === "time" ? TOO_SLOW : "") + printed);
    },

    /** Searches a MiniZinc model. */
    async solveModel(model: string, { signal, maxSolutions = 2, countLimit = 10_000 }: ModelOptions = {}) {
      const job = {
        source: sourceOf("model", model),
        maxSolutions: wholeNumber("maxSolutions", maxSolutions, 1),
        countLimit: wholeNumber("countLimit", countLimit, 0),
      };
      const { value, error } = await models.run(job, until(signal));
      if (!error) return value;
      const hasFindings = value && (value.solutions.length > 0 || value.status === "unsatisfiable");
      if (value && (error.kind === "time" || (hasFindings && error.kind !== "runtime"))) return value;
      throw error;
    },

    /** Aborts every call and ends the threads. An idle solver keeps no process alive. */
    async close() {
      closing.abort(new ExactError("input", "The solver is closed."));
      await Promise.all([programs.stop(), models.stop()]);
    },
  };
}
