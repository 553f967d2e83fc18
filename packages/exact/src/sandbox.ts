import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type ErrorKind, ExactError } from "./errors.js";
import type { Setup, WorkerMessage } from "./types.js";

/** A warm worker saves a second or two, and holds up to 150 MB. */
const IDLE_MS = 120_000;
/** WebAssembly frames use the thread's own stack, so the engines' own checks must come first. */
const STACK_MB = 128;

/** `value` is the result, or with an `error` whatever the job had reported by then. */
export type Outcome<Result> = { value: Result; error?: undefined } | { value: Result | undefined; error: ExactError };

/** A worker thread that is started on demand, stopped when a job passes a limit, and given one job at a time. */
export class Sandbox<Job, Result> {
  private worker: Worker | undefined;
  private readonly inTurn = pLimit(1);
  private idle: NodeJS.Timeout | undefined;

  constructor(
    private readonly script: URL,
    private readonly setup: Setup,
  ) {}

  run(job: Job, signal: AbortSignal): Promise<Outcome<Result>> {
    return this.inTurn(() => this.attempt(job, signal));
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(this.script, {
      workerData: this.setup,
      env: {},
      execArgv: [],
      // Kept apart from the process's own, which may carry a protocol.
      stdout: true,
      stderr: true,
      resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: Math.max(64, this.setup.memoryMb) },
    });
    return worker.on("error", () => {
      if (this.worker === worker) this.worker = undefined;
    });
  }

  private attempt(job: Job, signal: AbortSignal): Promise<Outcome<Result>> {
    signal.throwIfAborted();
    clearTimeout(this.idle);
    this.worker ??= this.start();
    const { worker } = this;
    let deadline: NodeJS.Timeout | undefined;
    let soFar: Result | undefined;

    return new Promise((resolve, reject) => {
      const finish = (isReusable: boolean) => {
        clearTimeout(deadline);
        signal.removeEventListener("abort", abort);
        worker.off("message", receive).off("error", crash).unref();
        if (isReusable) this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
        else void this.stop();
      };
      const fail = (kind: ErrorKind, cause = "") => {
        finish(kind === "syntax" || kind === "runtime");
        resolve({ value: soFar, error: new ExactError(kind, this.explain(kind, cause)) });
      };
      const abort = () => {
        finish(false);
        reject(signal.reason);
      };
      const crash = ({ code, message }: NodeJS.ErrnoException) =>
        fail(code === "ERR_WORKER_OUT_OF_MEMORY" ? "memory" : "crash", message);
      const receive = (message: WorkerMessage<Result>) => {
        if (message.type === "started") deadline = setTimeout(() => fail("time"), this.setup.timeoutMs);
        else if (message.type === "progress") soFar = message.value;
        else if (message.type === "failed") fail(message.kind, message.message);
        else {
          finish(!message.isSwollen);
          resolve({ value: message.value });
        }
      };
      signal.addEventListener("abort", abort);
      worker.on("message", receive).on("error", crash).ref();
      worker.postMessage(job);
    });
  }

  private explain(kind: ErrorKind, cause: string): string {
    const { timeoutMs, memoryMb } = this.setup;
    if (kind === "time") return `Stopped at the time limit of ${timeoutMs / 1000} s.`;
    if (kind === "memory") return `Stopped at the memory limit of ${memoryMb} MB.`;
    return kind === "crash" ? `The sandbox crashed: ${cause}` : cause;
  }
}
