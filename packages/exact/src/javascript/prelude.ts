/**
 * Runs inside the sandbox before a program. Given a function that prints, it installs `console` and returns the
 * function that turns an evaluation into JSON, where plain `JSON.stringify` would lose or refuse the value.
 */
export const PRELUDE = `(write) => {
  const { stringify } = JSON;
  const plain = (_, value) => {
    if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
    if (typeof value === "function") return "[function]";
    if (value instanceof Error) return String(value);
    if (value instanceof Set || ArrayBuffer.isView(value)) return [...value];
    if (!(value instanceof Map)) return value;
    return [...value.keys()].some((key) => typeof key === "object") ? [...value] : Object.fromEntries(value);
  };
  const shown = (value) => typeof value === "object" && !(value instanceof Error) ? stringify(value, plain) : String(value);
  const log = (...values) => { write(values.map(shown).join(" ")); };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
  globalThis.print = log;
  return async (evaluation) => stringify(await (await evaluation).value, plain) ?? "null";
}`;
