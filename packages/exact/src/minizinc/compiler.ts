import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => { exports: object };
  Memory: new () => { buffer: ArrayBuffer };
};

type Location = { filename?: string; firstLine?: number };

/** A line of MiniZinc's JSON stream, or the end of a run. */
export interface Message {
  type: string;
  status?: string;
  output?: { dzn?: string; json?: Record<string, unknown> };
  what?: string;
  message?: string;
  value?: string;
  code?: number;
  files?: Record<string, string | null>;
  outputFiles?: Record<string, string | null>;
  location?: Location;
  stack?: { location?: Location }[];
}

type Request =
  | { jsonStream: true; files: Record<string, string>; args: string[]; outputFiles: string[] }
  | { readStdlibFiles: string[] };

export type Compiler = (request: Request, listen: (message: Message) => void) => Promise<void>;

/** Most C++ calls look their target up in this list, which is a slow hash table unless it starts at its full length. */
const FUNCTION_CACHE = /\[\](?=,\w+=\w=>\{var \w=\w+\[\w\];return \w\|\|)/;
/** Each run leaves its arguments on the stack, whose pointer is not in the memory. */
const RUNS_PER_INSTANCE = 100;

/**
 * Loads the WebAssembly build of MiniZinc, which takes one request at a time. The solvers keep state, and after a time
 * limit Chuffed's next run gives false proofs. So after each run every byte of memory is put back as it was at the start.
 */
export async function loadCompiler(): Promise<Compiler> {
  const modules = createRequire(import.meta.url);
  const script = modules.resolve("minizinc/minizinc-worker.js");
  const module = await WebAssembly.compile(readFileSync(modules.resolve("minizinc/minizinc.wasm")));
  // The script is made to be a browser's worker, so it is given a worker's globals.
  const names = ["addEventListener", "postMessage", "WebAssembly", "console", "require", "__dirname"];
  const startScript = compileFunction(readFileSync(script, "utf8").replace(FUNCTION_CACHE, "Array(2 ** 16)"), names);
  let listener: (message: Message) => void = () => {};

  async function start() {
    listener = () => {};
    let handle = async (_: { data: unknown }) => {};
    let memory = { buffer: new ArrayBuffer(0) };
    const addEventListener = (_: string, handler: typeof handle) => {
      handle = handler;
    };
    const instantiate = async (_: unknown, imports: object) => {
      const instance = new WebAssembly.Instance(module, imports);
      memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory) ?? memory;
      return { instance };
    };
    const wasm = Object.create(WebAssembly, { instantiate: { value: instantiate } });
    const silence = { log() {}, error() {} };
    startScript(addEventListener, (message: Message) => listener(message), wasm, silence, modules, "");
    // The script reads `wasmURL`, but `instantiate` ignores the bytes, so a small file stands in for the 18 MB.
    await handle({ data: { wasmURL: script, dataURL: modules.resolve("minizinc/minizinc.data") } });
    return { handle, memory, pristine: new Uint8Array(memory.buffer).slice(), runs: 0 };
  }

  let instance = await start();
  return async (request, listen) => {
    let code = -1;
    listener = (message) => {
      code = message.code ?? code;
      listen(message);
    };
    await instance.handle({ data: request });
    if ("readStdlibFiles" in request) return;
    const { memory, pristine } = instance;
    const isSound = code >= 0 && ++instance.runs < RUNS_PER_INSTANCE && memory.buffer.byteLength === pristine.length;
    if (isSound) new Uint8Array(memory.buffer).set(pristine);
    else instance = await start();
  };
}
