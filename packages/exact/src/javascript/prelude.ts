/**
 * Runs inside the sandbox before a program. Given a function that prints and `localized`, it installs `console` and the
 * `toLocale…` methods, whose arguments QuickJS would ignore. It returns the function that turns an evaluation into
 * JSON, where plain `JSON.stringify` would lose or refuse the value.
 */
export const PRELUDE = `(write, localized) => {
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
  for (const type of [Date, Number, BigInt]) {
    for (const part of type === Date ? ["", "Date", "Time"] : [""]) {
      type.prototype["toLocale" + part + "String"] = function (locale, options) {
        return localized(stringify([type.name + part, String(this.valueOf()), locale ?? "en-US", { ...options }]));
      };
    }
  }
  return async (evaluation) => stringify(await (await evaluation).value, plain) ?? "null";
}`;

/** Formats a date or a number for the sandbox, which has no locale data. Only text goes in and out. */
export function localized(request: string): string {
  const [kind, value, locale, given] = JSON.parse(request) as [string, string, string, object];
  if (kind === "BigInt") return BigInt(value).toLocaleString(locale, given);
  if (kind === "Number") return Number(value).toLocaleString(locale, given);
  const [date, options] = [new Date(Number(value)), { timeZone: "UTC", ...given }];
  if (kind === "DateDate") return date.toLocaleDateString(locale, options);
  return kind === "DateTime" ? date.toLocaleTimeString(locale, options) : date.toLocaleString(locale, options);
}
