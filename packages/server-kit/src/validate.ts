import { isDeepStrictEqual } from "node:util";
import { distance } from "fastest-levenshtein";
import type * as z from "zod";
import { UsageError } from "./errors.js";
import { jsonSchemaOf } from "./json-schema.js";
import { looseName, matchName, type Stray, tidy } from "./tidy.js";

const MAX_ISSUES_SHOWN = 5;
const MAX_STRAYS_SHOWN = 20;
const MAX_NAME_LENGTH = 60;
/** Shorter names turn up inside other words, and one slip away from them, by chance. */
const MIN_DISTINCTIVE_LENGTH = 6;
const MAX_SLIPS = 2;

interface Options {
  references?: readonly string[];
  /** How the caller spells a field, when not as the schema does. */
  label?: (field: string) => string;
  /** Is told the fields that the schema has no place for. They are no error, since some clients add their own. */
  onIgnored?: (names: string[]) => void;
}

/** Whether a loose name is a known one, misspelt or lengthened, as `dependOn` and `markDeadEnd` are. */
function isNear(given: string, known: string): boolean {
  if (known.length < MIN_DISTINCTIVE_LENGTH) return given === `${known}s`;
  return given.includes(known) || distance(given, known) <= Math.min(MAX_SLIPS, known.length / 4);
}

/** Gives the stray's name. One that was surely meant to count, such as a budget or a dead end, is refused instead. */
function passOver({ path, given: whole, properties, holders: [holder] }: Stray): string {
  const given = whole.slice(0, MAX_NAME_LENGTH);
  for (const [parent, { properties: nested = {} }] of Object.entries(properties)) {
    const name = matchName(Object.keys(nested), given);
    if (name) throw new UsageError(`${name}: send it inside ${parent}`);
  }
  const unused = Object.keys(properties).filter((name) => !Object.hasOwn(holder, name));
  const meant = unused.find((name) => isNear(looseName(given), looseName(name)));
  const fullName = [...path, given].join(".");
  if (meant) throw new UsageError(`${fullName}: no such argument. Send ${meant}, or leave it out.`);
  return fullName;
}

/** A schema may read fields that it does not list, so only parsing without one shows whether it counts. */
function without<Result>({ given, holders }: Stray, parse: () => Result): Result {
  const values = holders.map((holder) => holder[given]);
  for (const holder of holders) holder[given] = undefined;
  const result = parse();
  for (const [index, holder] of holders.entries()) holder[given] = values[index];
  return result;
}

/** Tidies, then validates. The error names each field at fault and what it takes. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  fields: Record<string, unknown>,
  { references, label = (field) => field, onIgnored }: Options = {},
): z.output<Schema> {
  const { tidied, strays } = tidy(fields, jsonSchemaOf(schema), references);
  const parse = () =>
    schema.safeParse(tidied, { error: ({ input }) => (input === undefined ? "is required" : undefined) });
  const result = parse();
  const isDropped = (stray: Stray) => !result.success || isDeepStrictEqual(without(stray, parse).data, result.data);
  const ignored = strays.slice(0, MAX_STRAYS_SHOWN).filter(isDropped).map(passOver);
  const more = strays.length - MAX_STRAYS_SHOWN;
  if (ignored.length > 0) onIgnored?.(more > 0 ? [...ignored, `and ${more} more`] : ignored);
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, MAX_ISSUES_SHOWN).map(({ path: [field, ...rest], message }) => {
    if (field === undefined) return message;
    return `${[label(String(field)), ...rest.map(String)].join(".")}: ${message}`;
  });
  throw new UsageError(lines.join("\n"));
}
