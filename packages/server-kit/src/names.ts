import { distance } from "fastest-levenshtein";
import type { JsonSchema } from "./json-schema.js";

/** Shorter names turn up inside other words, and one slip away from them, by chance. */
const MIN_DISTINCTIVE_LENGTH = 6;
const MAX_SLIPS = 2;

/** `next_thought_needed`, `next-thought-needed` and `NextThoughtNeeded` are one name. */
const looseName = (name: string): string => name.replace(/[_\-\s]/g, "").toLowerCase();

export function matchName(names: readonly string[], given: string): string | undefined {
  const loose = looseName(given);
  return names.includes(given) ? given : names.find((name) => looseName(name) === loose);
}

const spellings = new WeakMap<object, Map<string, string>>();

/** Gives a look-up from any spelling of a field to its name. A boolean may have "is" in front, or lack it. */
export function fieldNames(properties: Record<string, JsonSchema>): (given: string) => string | undefined {
  const names = spellings.get(properties) ?? new Map<string, string>();
  if (names.size === 0) {
    for (const [name, { type }] of Object.entries(properties)) {
      if (type === "boolean") names.set(looseName(/^is[A-Z]/.test(name) ? name.slice(2) : `is${name}`), name);
    }
    for (const name of Object.keys(properties)) names.set(looseName(name), name);
    spellings.set(properties, names);
  }
  return (given) => names.get(looseName(given));
}

/** The name that was probably meant by a misspelt or lengthened one, such as `dependOn` or `markDeadEnd`. */
export function nearName(names: readonly string[], given: string): string | undefined {
  const loose = looseName(given);
  return names.find((name) => {
    const known = looseName(name);
    if (known.length < MIN_DISTINCTIVE_LENGTH) return loose === `${known}s`;
    return loose.includes(known) || distance(loose, known) <= Math.min(MAX_SLIPS, known.length / 4);
  });
}
