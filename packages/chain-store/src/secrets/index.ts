import { maskCommandsIn } from "./prose.js";
import { MASK, maskShapes } from "./shapes.js";

export { maskCommand } from "./command.js";
export { maskEdit } from "./edit.js";
export type { MaskOptions } from "./harmless.js";
export { maskEchoes } from "./prose.js";
export { maskLine } from "./shapes.js";
export { MASK };

/** A stretch of text that could be one token, or a URL that holds one. */
const WORD = /[\w+/=.:-]{20,}/g;
/** Every vendor's token has such a run, and prose has none. */
const LONG_RUN = /[a-z\d]{20}|(?=[a-z]{0,15}\d)[a-z\d]{16}/i;

/** A mask can lay bare a secret that was glued to the one it covers. The bound keeps the time linear. */
const MAX_PASSES = 6;
/** A hash, an id or a name with no vendor's prefix, which only AWS glues on. Loading their rules would slow a hook. */
const ORDINARY_RUN =
  /(?<![\w.-])(?!A[A-Z\d]{3})[A-Za-z\d]{16,64}(?![\w-])|(?<![\w-])[a-z]{0,20}(?:[A-Z][a-z]{2,20}){1,8}(?![\w-])/g;

async function maskText(text: string, passes = MAX_PASSES): Promise<string> {
  let masked = maskShapes(text);
  if (LONG_RUN.test(masked) && LONG_RUN.test(masked.replace(ORDINARY_RUN, " "))) {
    const { maskVendorTokens } = await import("./vendors.js");
    masked = masked.replace(WORD, (word) => (LONG_RUN.test(word) ? maskVendorTokens(word) : word));
  }
  return masked === text || passes === 1 ? masked : maskText(masked, passes - 1);
}

/** A field's name can be all that marks its value as a secret, as in `{ password: "…" }`. */
async function maskField(name: string, value: string): Promise<string> {
  const label = `${name.replace(/[^\w-]/g, "")}: "`;
  const masked = await maskText(`${label}${value}"`);
  return masked.startsWith(label) && masked.endsWith('"') ? masked.slice(label.length, -1) : maskText(value);
}

async function maskDeep(value: unknown, alsoMask: (text: string) => string, name?: string): Promise<unknown> {
  if (typeof value === "string") return alsoMask(await (name === undefined ? maskText(value) : maskField(name, value)));
  if (Array.isArray(value)) return Promise.all(value.map((item) => maskDeep(item, alsoMask)));
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields = Object.entries(value).map(async ([key, field]) => [key, await maskDeep(field, alsoMask, key)]);
  return Object.fromEntries(await Promise.all(fields));
}

/**
 * Replaces keys, tokens and passwords with `MASK`, in a text or in every text of a JSON value.
 * The argument is not changed, and masking twice is the same as masking once.
 */
export const maskSecrets = <Value>(value: Value) => maskDeep(value, (text) => text) as Promise<Value>;

/** Like `maskSecrets`, and of the commands inside the texts it keeps only what is known to be harmless. */
export const maskThoughts = <Value>(value: Value) => maskDeep(value, maskCommandsIn) as Promise<Value>;
