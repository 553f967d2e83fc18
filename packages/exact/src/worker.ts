// The entry of a worker thread. It runs one language's jobs, one at a time.
import { parentPort, workerData } from "node:worker_threads";
import { type Engine, ExactError, type ModelJob, type Setup, type WorkerMessage } from "./protocol.js";

declare const WebAssembly: { Memory: { prototype: { buffer: ArrayBuffer; grow(pages: number): number } } };

const PAGE_BYTES = 2 ** 16;
/** WebAssembly memory never shrinks, so a worker that has grown past this is replaced. */
const SWOLLEN_BYTES = 128 * 2 ** 20;

const setup: Setup = workerData;
const send = (message: WorkerMessage<unknown>) => parentPort?.postMessage(message);

// Each engine's whole heap is one WebAssembly memory, and a program cannot catch what happens here.
let heapBytes = 0;
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  heapBytes = this.buffer.byteLength + pages * PAGE_BYTES;
  if (heapBytes > setup.memoryMb * 2 ** 20) {
    send({ type: "memory" });
    process.exit();
  }
  return grow.call(this, pages);
};

const engine: Engine<ModelJob, unknown> =
  setup.language === "javascript"
    ? await (await import("./javascript/engine.js")).startJavaScript()
    : await (await import("./minizinc/engine.js")).startMiniZinc(setup.timeoutMs);

parentPort?.on("message", async (job: ModelJob) => {
  send({ type: "started" });
  try {
    const value = await engine(job, (soFar) => send({ type: "progress", value: soFar }));
    send({ type: "done", value, isReusable: heapBytes <= SWOLLEN_BYTES });
  } catch (error) {
    const type = error instanceof ExactError ? error.kind : "crash";
    const message = error instanceof Error ? error.message : String(error);
    send({ type, message, isReusable: type === "syntax" || type === "runtime" });
  }
});
