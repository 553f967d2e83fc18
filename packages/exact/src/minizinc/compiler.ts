import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => object;
};

interface Location {
  filename?: string;
  firstLine?: number;
}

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

export type Instance = (request: Request, listen: (message: Message) => void) => Promise<void>;

/**
 * Loads the WebAssembly build of MiniZinc, and gives a function that starts an instance with memory and files of its
 * own. Each run needs one: the solvers keep state, and after a time limit Chuffed's next run gives false proofs.
 */
export async function loadCompiler(): Promise<() => Promise<Instance>> {
  const modules = createRequire(import.meta.url);
  const [script, wasm, data] = ["minizinc-worker.js", "minizinc.wasm", "minizinc.data"].map((file) =>
    modules.resolve(`minizinc/${file}`),
  ) as [string, string, string];
  const module = await WebAssembly.compile(readFileSync(wasm));
  const instantiate = async (_: unknown, imports: object) => ({ instance: new WebAssembly.Instance(module, imports) });
  // The script is made to be a browser's worker, so it is given a worker's globals. Nothing would read what it logs.
  const globals = {
    require: modules,
    __dirname: "",
    console: { log() {}, error() {} },
    WebAssembly: Object.create(WebAssembly, { instantiate: { value: instantiate } }),
  };
  const names = ["addEventListener", "postMessage", ...Object.keys(globals)];
  const startScript = compileFunction(readFileSync(script, "utf8"), names);

  return async () => {
    let handle: (event: { data: unknown }) => Promise<void> = async () => {};
    let listener: (message: Message) => void = () => {};
    const addEventListener = (_: string, handler: typeof handle) => {
      handle = handler;
    };
    startScript(addEventListener, (message: Message) => listener(message), ...Object.values(globals));
    // The script reads `wasmURL`, but `instantiate` ignores the bytes, so a small file stands in for the 18 MB.
    await handle({ data: { wasmURL: script, dataURL: data } });
    return (request, listen) => {
      listener = listen;
      return handle({ data: request });
    };
  };
}
