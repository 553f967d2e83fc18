// What passes between a solver and its worker threads.

type ErrorKind = "input" | "syntax" | "runtime" | "time" | "memory" | "crash";

/** A program or model gave no result. The message says why. */
export class ExactError extends Error {
  override readonly name = "ExactError";

  constructor(
    readonly kind: ErrorKind,
    message: string,
  ) {
    super(message);
  }
}

export interface ProgramResult {
  /** The last expression's value as JSON, or null. A BigInt is a string of digits. */
  result: unknown;
  /** What it printed. */
  output?: string;
  /** What a reader of `result` alone would be misled without. */
  message?: string;
}

export interface ModelResult {
  status: "solved" | "optimal" | "unsatisfiable" | "timeout";
  /** Values by variable. For an objective, the best solution alone. */
  solutions: Record<string, unknown>[];
  /** How many solutions there are. Present only when the search finished. */
  count?: number;
  objective?: number;
  /** Constraints that cannot all hold, though they can without any one of them. */
  conflict?: string[];
  message?: string;
}

export type ModelJob = { source: string; maxSolutions: number; countLimit: number };

/** What a worker is started with. */
export interface Setup {
  language: "javascript" | "minizinc";
  timeoutMs: number;
  memoryMb: number;
}

/** Runs one job inside the worker. What it last gave to `report` survives if the worker has to be stopped. */
export type Engine<Job, Result> = (job: Job, report: (soFar: Result) => void) => Promise<Result>;

type Failure = { type: ErrorKind; message?: string };
export type Ending<Result> = ({ type: "done"; value: Result } | Failure) & { isReusable?: boolean };
export type WorkerMessage<Result> = { type: "started" } | { type: "progress"; value: Result } | Ending<Result>;

/** Keeps a reply to a few thousand tokens. */
export const MAX_RESULT_CHARACTERS = 16_000;
