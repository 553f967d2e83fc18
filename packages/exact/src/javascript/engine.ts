import { newQuickJSWASMModuleFromVariant, type QuickJSHandle, Scope } from "quickjs-emscripten-core";
import { atLine } from "../edits.js";
import { type Engine, ExactError, MAX_RESULT_CHARACTERS, type ProgramResult } from "../protocol.js";
import { localized } from "./locale.js";
import { PRELUDE } from "./prelude.js";
import { prepared } from "./source.js";

const MAX_OUTPUT_CHARACTERS = 4_000;
const MAX_ERROR_CHARACTERS = 500;
/** Within the 5 MB that this build of QuickJS has: some 20,000 nested calls. */
const STACK_BYTES = 4 * 2 ** 20;
const FILE = "program.js";
/** A flag of `JS_Eval` that allows `await` anywhere, and gives a promise of `{ value }`. */
const ASYNC = 1 << 7;
const MISSING_GLOBAL =
  /^ReferenceError: (?:'(?:require|process|Buffer|fetch|crypto|module|URL|TextDecoder)' is not|could not load)/;
const STANDARD_ONLY = " Only standard JavaScript runs here: put the data in the program, and print with console.log.";

export async function startJavaScript(): Promise<Engine<{ source: string }, ProgramResult>> {
  // QuickJS asks this thread for the time zone. In UTC, a program gives one answer everywhere and no day has 23 hours.
  Date.prototype.getTimezoneOffset = () => 0;
  const quickJs = await newQuickJSWASMModuleFromVariant(import("@jitl/quickjs-wasmfile-release-sync"));

  return async ({ source }, report) =>
    Scope.withScope((scope) => {
      const runtime = scope.manage(quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES }));
      const vm = scope.manage(runtime.newContext());
      const printed = createPrinter((output) => report({ result: null, output }));
      const settle = (outcome: { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle }) => {
        if (outcome.error) throw errorOf(vm.dump(scope.manage(outcome.error)), source);
        return scope.manage(outcome.value);
      };

      const write = scope.manage(vm.newFunction("write", (text) => printed.write(vm.getString(text))));
      const format = scope.manage(vm.newFunction("localized", (json) => vm.newString(localized(vm.getString(json)))));
      const hooks = settle(vm.callFunction(settle(vm.evalCode(PRELUDE)), vm.undefined, write, format));
      const call = (name: string, ...args: QuickJSHandle[]) =>
        settle(vm.callFunction(scope.manage(vm.getProp(hooks, name)), vm.undefined, ...args));

      const json = call("toJson", settle(vm.evalCode(prepared(source), FILE, ASYNC)));
      do scope.manage(runtime.executePendingJobs());
      while (vm.dump(call("runNextTimer")));
      const state = vm.getPromiseState(json);
      if (state.type !== "rejected") call("throwUnhandled");
      if (state.type === "pending") throw new ExactError("runtime", "The result is a promise that never settles.");
      const roundedLine: number = vm.dump(call("roundedLine"));
      return resultOf(vm.getString(settle(state)), printed.text(), roundedLine > 0 ? atLine(source, roundedLine) : "");
    });
}

/** Keeps the start and the end of what is printed, since the answer usually comes last. */
function createPrinter(report: (output: string) => void) {
  const half = MAX_OUTPUT_CHARACTERS / 2;
  let [head, tail, isCut] = ["", "", false];
  const text = () => (isCut ? `${head}\n[output cut]\n${tail}` : head + tail).trimEnd();
  function write(line: string): void {
    const room = half - head.length;
    head += line.slice(0, room);
    tail += line.slice(room);
    if (tail.length > half) [tail, isCut] = [tail.slice(-half), true];
    else report(text());
  }
  return { text, write };
}

function errorOf(thrown: unknown, source: string): ExactError {
  const { name, message, stack = "" }: Partial<Error> = typeof thrown === "object" && thrown ? thrown : {};
  const cause = name && message !== undefined ? `${name}: ${message}` : `Thrown: ${JSON.stringify(thrown) ?? thrown}`;
  if (cause === "InternalError: out of memory") return new ExactError("memory", cause);
  const line = Math.min(Number(/program\.js:(\d+)/.exec(stack)?.[1]), source.trimEnd().split("\n").length);
  const place = (line ? atLine(source, line) : "") + (MISSING_GLOBAL.test(cause) ? STANDARD_ONLY : "");
  return new ExactError(name === "SyntaxError" ? "syntax" : "runtime", cause.slice(0, MAX_ERROR_CHARACTERS) + place);
}

function resultOf(json: string, output: string, roundedAt: string): ProgramResult {
  const printed = output ? { output } : {};
  if (json.length > MAX_RESULT_CHARACTERS) {
    const message = `The result is cut: this is the start of its ${json.length} characters of JSON. Return less.`;
    return { result: json.slice(0, MAX_OUTPUT_CHARACTERS), ...printed, message };
  }
  let isRounded = roundedAt !== "";
  const result: unknown = JSON.parse(json, (_, value) => {
    isRounded ||= typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
    return value;
  });
  const rounding = `A number passed 2^53${roundedAt}, so the result may be wrong. For every digit, use BigInt.`;
  if (isRounded) return { result, ...printed, message: rounding };
  if (result === null && !output) return { result, message: "End the program with an expression for its result." };
  return { result, ...printed };
}
