import { isDeepStrictEqual } from "node:util";
import type * as z from "zod";
import { UsageError } from "./errors.js";
import { jsonSchemaOf } from "./json-schema.js";
import { matchName, nearName } from "./names.js";
import { type Stray, tidy } from "./tidy.js";

const MAX_ISSUES_SHOWN = 5;
const MAX_STRAYS_SHOWN = 20;
const MAX_NAME_LENGTH = 60;

interface Options {
  references?: readonly string[];
  /** How the caller spells a field, when not as the schema does. */
  label?: (field: string) => string;
  /** Is told the fields that the schema has no place for. They are no error, since some clients add their own. */
  onIgnored?: (names: string[]) => void;
}

/** A stray that was surely meant to count, such as a budget or a dead end, must not be passed over. */
function refuseNearMiss({ path, given, schema: { properties = {} }, holder }: Stray): void {
  for (const [parent, { properties: nested = {} }] of Object.entries(properties)) {
    const name = matchName(Object.keys(nested), given);
    if (name) throw new UsageError(`${name}: send it inside ${parent}`);
  }
  const unused = Object.keys(properties).filter((name) => !Object.hasOwn(holder, name));
  const meant = nearName(unused, given);
  if (meant) throw new UsageError(`${[...path, given].join(".")}: no such argument. Send ${meant}, or leave it out.`);
}

/** The same stray in each item of a list is one. */
function alike(strays: Stray[]): [Stray, ...Stray[]][] {
  const groups = new Map<string, [Stray, ...Stray[]]>();
  for (const stray of strays) {
    const key = [...stray.path.filter((step) => !/^\d+$/.test(step)), stray.given].join(".");
    const group = groups.get(key);
    if (group) group.push(stray);
    else groups.set(key, [stray]);
  }
  return [...groups.values()];
}

/** A schema may read fields that it does not list, so only parsing without them shows whether they count. */
function without<Result>(strays: Stray[], parse: () => Result): Result {
  const values = strays.map(({ holder, given }) => holder[given]);
  for (const { holder, given } of strays) holder[given] = undefined;
  const result = parse();
  for (const [i, { holder, given }] of strays.entries()) holder[given] = values[i];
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
  const groups = alike(strays);
  const dropped = groups
    .slice(0, MAX_STRAYS_SHOWN)
    .filter((group) => !result.success || isDeepStrictEqual(without(group, parse).data, result.data))
    .map(([stray]) => ({ ...stray, given: stray.given.slice(0, MAX_NAME_LENGTH) }));
  dropped.forEach(refuseNearMiss);
  const more = groups.length > MAX_STRAYS_SHOWN ? [`and ${groups.length - MAX_STRAYS_SHOWN} more`] : [];
  if (dropped.length > 0) onIgnored?.([...dropped.map(({ path, given }) => [...path, given].join(".")), ...more]);
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, MAX_ISSUES_SHOWN).map(({ path: [field, ...rest], message }) => {
    if (field === undefined) return message;
    return `${[label(String(field)), ...rest.map(String)].join(".")}: ${message}`;
  });
  throw new UsageError(lines.join("\n"));
}
