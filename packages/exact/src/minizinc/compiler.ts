import { createRequire } from "node:module";

interface Location {
  filename?: string;
  firstLine?: number;
}

/** A line of MiniZinc's JSON stream, or the end of a run. */
export interface Message {
  type: string;
  status?: string;
  output?: { json?: Record<string, unknown> };
  what?: string;
  message?: string;
  value?: string;
  code?: number;
  outputFiles?: Record<string, string | null>;
  location?: Location;
  stack?: { location?: Location }[];
}

export const MODEL_FILE = "model.mzn";
/** Comes back with the end of a run that was told to write it. */
export const FLAT_FILE = "flat.fzn";

export type Compiler = (model: string, args: string[], listen: (message: Message) => void) => Promise<void>;

/**
 * Loads the WebAssembly build of MiniZinc, which is made to be a browser's worker and so is given a worker's globals.
 * Its files are in memory, and it cannot reach the machine's.
 */
export async function loadCompiler(): Promise<Compiler> {
  const modules = createRequire(import.meta.url);
  let handle: (event: { data: unknown }) => Promise<void> = async () => {};
  let listener: (message: Message) => void = () => {};
  Object.assign(globalThis, {
    require: modules,
    __dirname: "",
    addEventListener(_: string, handler: typeof handle) {
      handle = handler;
    },
    postMessage: (message: Message) => listener(message),
  });
  // Nothing reads this thread's streams, so what is logged would pile up.
  console.error = console.log = () => {};
  const entry = "minizinc/minizinc-worker.js";
  await import(entry);
  await handle({
    data: { wasmURL: modules.resolve("minizinc/minizinc.wasm"), dataURL: modules.resolve("minizinc/minizinc.data") },
  });

  return (model, args, listen) => {
    listener = listen;
    const files = { [MODEL_FILE]: model, "prelude.mzn": 'include "globals.mzn";' };
    return handle({
      data: { jsonStream: true, files, outputFiles: [FLAT_FILE], args: [...args, ...Object.keys(files)] },
    });
  };
}
