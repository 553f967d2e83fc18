import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type Ending, ExactError, type Setup, type WorkerMessage } from "./protocol.js";

/** A warm worker saves a second or two, and holds up to 150 MB. */
const IDLE_MS = 120_000;
/** WebAssembly frames use the thread's own stack, so the engines' own checks must come first. */
const STACK_MB = 128;

/** `value` is the result, or with an `error` whatever the job had reported by then. */
type Outcome<Result> = { value: Result; error?: undefined } | { value?: Result; error: ExactError };

/** A worker thread that is started on demand, stopped when a job passes a limit, and given one job at a time. */
export function createSandbox<Job, Result>(script: URL, setup: Setup) {
  const inTurn = pLimit(1);
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let receive: (message: WorkerMessage<Result>) => void;

  function start(): Worker {
    const resourceLimits = { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: Math.max(64, setup.memoryMb) };
    // Its output is kept apart from the process's own, which may carry a protocol.
    const isolation = { env: {}, execArgv: [], stdout: true, stderr: true };
    const thread = new Worker(script, { workerData: setup, resourceLimits, ...isolation });
    thread.on("message", (message) => thread === worker && receive(message));
    return thread.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      if (thread !== worker) return;
      worker = undefined;
      receive({ type: code === "ERR_WORKER_OUT_OF_MEMORY" ? "memory" : "crash", message });
    });
  }

  async function stop(): Promise<void> {
    const thread = worker;
    worker = undefined;
    await thread?.terminate();
  }

  async function attempt(job: Job, signal: AbortSignal): Promise<Outcome<Result>> {
    signal.throwIfAborted();
    clearTimeout(idle);
    worker ??= start();
    worker.ref();
    worker.postMessage(job);
    const abort = () => receive({ type: "crash" });
    signal.addEventListener("abort", abort);
    let deadline: NodeJS.Timeout | undefined;
    let soFar: Result | undefined;
    const ending = await new Promise<Ending<Result>>((resolve) => {
      receive = (message) => {
        if (message.type === "started") deadline = setTimeout(() => resolve({ type: "time" }), setup.timeoutMs);
        else if (message.type === "progress") soFar = message.value;
        else resolve(message);
      };
    });
    clearTimeout(deadline);
    signal.removeEventListener("abort", abort);
    worker?.unref();
    if (ending.isReusable) idle = setTimeout(stop, IDLE_MS).unref();
    else void stop();
    signal.throwIfAborted();
    if (ending.type === "done") return { value: ending.value };

    const { type, message = "" } = ending;
    const causes: Partial<Record<typeof type, string>> = {
      time: `Stopped at the time limit of ${setup.timeoutMs / 1000} s.`,
      memory: `Stopped at the memory limit of ${setup.memoryMb} MB.`,
      crash: `The sandbox crashed: ${message}`,
    };
    return { value: soFar, error: new ExactError(type, causes[type] ?? message) };
  }

  return { run: (job: Job, signal: AbortSignal) => inTurn(attempt, job, signal), stop };
}
