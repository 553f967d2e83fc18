// JavaScript that runs inside the sandbox before a program.

/** Where plain `JSON.stringify` would lose or refuse a value. */
const CONSOLE = `
  const plain = (key, value) => {
    if (typeof value === "bigint" || (value === undefined && key) || (typeof value === "number" && !Number.isFinite(value))) return String(value);
    if (typeof value === "function") return "[function]";
    if (value instanceof Error) return String(value);
    if (value instanceof Set || ArrayBuffer.isView(value)) return [...value];
    if (!(value instanceof Map)) return value;
    const record = [...value.keys()].every((key) => typeof key !== "object") && Object.fromEntries(value);
    return record && Object.keys(record).length === value.size ? record : [...value];
  };
  const shown = (value) => typeof value === "object" && !(value instanceof Error) ? stringify(value, plain) : String(value);
  const log = (...values) => {
    const first = values.splice(0, 1).map(shown);
    const filled = first.map((text) => text.replace(/%[sdfoO]/g, (mark) => values.length ? shown(values.shift()) : mark));
    write([...filled, ...values.map(shown)].join(" ") + "\\n");
  };
  const started = {};
  const time = (label = "default") => { started[label] = Date.now(); };
  const timeEnd = (label = "default") => log(label + ": " + (Date.now() - started[label]) + "ms");
  const assert = (holds, ...values) => { if (!holds) log("Assertion failed" + (values.length ? ":" : ""), ...values); };
  globalThis.console = { time, timeEnd, timeLog: timeEnd, assert, groupEnd() {} };
  for (const name of ["log", "info", "warn", "error", "debug", "table", "dir", "group"]) console[name] = log;
  Object.assign(globalThis, { print: log, $write: write });`;

/** QuickJS has no `Intl`, and ignores the arguments of its locale methods. */
const LOCALES = `
  function tagged(key, value) {
    if (this[key] instanceof Date) return { $date: String(+this[key]) };
    if (typeof value === "number") return { $number: String(value) };
    return typeof value === "bigint" ? { $bigint: String(value) } : value;
  }
  const ask = (...request) => parse(localized(stringify(request, tagged)));
  for (const { prototype } of [Date, Number, BigInt, String]) {
    for (const name of Object.getOwnPropertyNames(prototype).concat(prototype === String.prototype ? [] : "toLocaleString")) {
      if (!name.startsWith("toLocale")) continue;
      prototype[name] = function (locale, options) {
        return ask(this instanceof Date ? this : this.valueOf(), name, locale, options);
      };
    }
  }
  String.prototype.localeCompare = function (other, locale, options) {
    return ask("Collator", "compare", locale, options, [String(this), String(other)]);
  };
  globalThis.Intl = {};
  for (const kind of "Collator DateTimeFormat DisplayNames ListFormat NumberFormat PluralRules RelativeTimeFormat Segmenter".split(" ")) {
    Intl[kind] = function (locale, options) {
      const methods = "format formatToParts formatRange compare select of segment resolvedOptions".split(" ");
      return Object.fromEntries(methods.map((name) => [name, (...args) => ask(kind, name, locale, options, args.slice(0, 2))]));
    };
  }`;

/** Timers fire in order, and the clock skips the wait. */
const TIMERS = `
  const [timers, now, began] = [new Map(), Date.now, Date.now()];
  let [lastId, skipped] = [0, 0];
  const schedule = (repeats) => (callback, ms = 0, ...args) => {
    const wait = Math.max(1, +ms || 0);
    timers.set(++lastId, { due: skipped + wait, every: repeats && wait, fire: () => callback(...args) });
    return lastId;
  };
  globalThis.setTimeout = schedule(false);
  globalThis.setInterval = schedule(true);
  globalThis.setImmediate = (callback, ...args) => setTimeout(callback, 0, ...args);
  globalThis.clearTimeout = globalThis.clearInterval = (id) => { timers.delete(id); };
  globalThis.queueMicrotask = (callback) => { $watch(Promise.resolve().then(callback)); };
  Date.now = () => now() + skipped;
  globalThis.performance = { now: () => Date.now() - began };
  function runNextTimer() {
    if (timers.size === 0) return false;
    const [id, timer] = [...timers].reduce((first, other) => other[1].due < first[1].due ? other : first);
    skipped = timer.due;
    if (timer.every) timer.due += timer.every;
    else timers.delete(id);
    $watch(timer.fire());
    return true;
  }`;

const UTILITIES = `
  const copyOf = (value, copies) => {
    if (typeof value === "function") throw new TypeError("A function cannot be cloned.");
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Date || value instanceof RegExp || ArrayBuffer.isView(value)) return new value.constructor(value);
    const copy = value instanceof Map ? new Map() : value instanceof Set ? new Set() : Array.isArray(value) ? Array(value.length) : {};
    copies.set(value, copy);
    if (value instanceof Map) for (const [key, item] of value) copy.set(copyOf(key, copies), copyOf(item, copies));
    else if (value instanceof Set) for (const item of value) copy.add(copyOf(item, copies));
    else for (const key of Object.keys(value)) copy[key] = copyOf(value[key], copies);
    return copy;
  };
  globalThis.structuredClone = (value) => copyOf(value, new Map());
  globalThis.TextEncoder = class { encode = (text) => Uint8Array.from(unescape(encodeURIComponent(text)), (c) => c.charCodeAt(0)) };
  for (const name of ["btoa", "atob"]) globalThis[name] = (text) => ask(String(text), name);`;

/** What `source.ts` makes a program call, and mends for this build's faults with BigInt. */
const GUARDS = `
  let roundedLine = 0;
  globalThis.$exact = (value, line) => {
    if (typeof value === "number" && (value > 9007199254740991 || value < -9007199254740991) && isFinite(value)) roundedLine ||= line;
    return value;
  };
  const isMisjudged = (a, b) => typeof a !== typeof b && a < 0 && b < 0;
  globalThis.$compare = {
    "<": (a, b) => isMisjudged(a, b) ? -a > -b : a < b,
    ">": (a, b) => isMisjudged(a, b) ? -a < -b : a > b,
    "<=": (a, b) => isMisjudged(a, b) ? -a >= -b : a <= b,
    ">=": (a, b) => isMisjudged(a, b) ? -a <= -b : a >= b,
  };
  BigInt.asUintN = (bits, value) => value & ((1n << BigInt(bits)) - 1n);

  // The engine reports no unhandled rejection. Both await and then read the constructor of the promise that they handle.
  const [handled, rejected, { then }] = [new WeakSet(), new Map(), Promise.prototype];
  Object.defineProperty(Promise.prototype, "constructor", { get() { handled.add(this); return Promise; } });
  globalThis.$watch = (value) => {
    if (!(value instanceof Promise) || handled.has(value)) return value;
    then.call(value, undefined, (reason) => rejected.set(value, reason));
    handled.delete(value);
    return value;
  };
  globalThis.$watchCallbacks = () => {
    for (const [{ prototype }, name] of [[Array, "map"], [Array, "forEach"], [Map, "forEach"], [Set, "forEach"]]) {
      const native = prototype[name];
      prototype[name] = function (callback, self) {
        return native.call(this, (...args) => $watch(callback.apply(self, args)));
      };
    }
  };
  function throwUnhandled() {
    for (const [promise, reason] of rejected) if (!handled.has(promise)) throw reason;
  }`;

/** Given a function that prints and `localized`, it installs the above and returns what the engine calls. */
export const PRELUDE = `(write, localized) => {
  const { stringify, parse } = JSON;
  ${[CONSOLE, LOCALES, TIMERS, UTILITIES, GUARDS].join("")}
  async function toJson(evaluation) {
    const value = await (await evaluation).value;
    const isProgram = typeof value === "function" && value.length === 0 && !/^class\\b/.test(value);
    return stringify(isProgram ? await value() : value, plain) ?? "null";
  }
  return { toJson, runNextTimer, throwUnhandled, roundedLine: () => roundedLine };
}`;
