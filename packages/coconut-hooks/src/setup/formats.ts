// Config files are their users' own writing, so an edit touches only what differs.
import { isDeepStrictEqual } from "node:util";
import * as toml from "@decimalturn/toml-patch";
import { type JsonValue, type Node, parseStrict } from "jsonc-morph";
import { type ParseError, parse as parseJsonc, printParseErrorCode } from "jsonc-parser";
import { reasonOf } from "../files.js";
import { type Fields, fieldsOf, isTable } from "../json.js";

/** The table that these keys lead to. Where there is none it is an empty one, which `create` also puts in place. */
export function tableAt(settings: Fields, keys: string[], create = false): Fields {
  return keys.reduce((parent, key) => {
    const value = parent[key] ?? {};
    if (!isTable(value)) throw new Error(`has a "${key}" that is not an object.`);
    if (create) parent[key] = value;
    return value;
  }, settings);
}

/** Deletes what these keys lead to if it is empty, and each table on the way that this leaves empty. */
export function pruneEmpty(table: Fields, [key, ...rest]: string[]): void {
  if (key === undefined) return;
  pruneEmpty(fieldsOf(table[key]), rest);
  if (Object.keys(table[key] ?? {}).length === 0) delete table[key];
}

/** Whatever their prototypes, which TOML's tables lack. */
export const isSame = (a: unknown, b: unknown) => isDeepStrictEqual(structuredClone(a), structuredClone(b));

/** An editor's result is read back, since a wrong edit would break the user's host. */
function checked(text: string, parse: (text: string) => unknown, wanted: Fields): string {
  if (isSame(parse(text), wanted)) return text;
  throw new Error("cannot be edited safely. Does it have a key twice?");
}

function update(node: Node | undefined, had: unknown, wanted: unknown, replace: (value: JsonValue) => void): void {
  if (isDeepStrictEqual(had, wanted)) return;
  const [object, array] = [node?.asObject(), node?.asArray()];
  if (object && isTable(had) && isTable(wanted)) {
    for (const key of Object.keys(had)) if (!(key in wanted)) object.get(key)?.remove();
    for (const [key, value] of Object.entries(wanted)) {
      if (isDeepStrictEqual(had[key], value)) continue;
      const property = object.get(key);
      if (property) update(property.value(), had[key], value, (next) => property.setValue(next));
      else object.append(key, value as JsonValue);
    }
  } else if (array && Array.isArray(had) && Array.isArray(wanted)) {
    const elements: Node[] = array.elements();
    let surplus = had.length - wanted.length;
    let next = 0;
    for (const [index, element] of elements.entries()) {
      if (surplus > 0 && !isDeepStrictEqual(had[index], wanted[next])) {
        surplus--;
        element.remove();
        continue;
      }
      const position = next++;
      update(element, had[index], wanted[position], (value) => {
        array.insert(position, value);
        element.remove();
      });
    }
    for (const value of wanted.slice(next)) array.append(value);
  } else replace(wanted as JsonValue);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value = parseJsonc(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return value ?? {};
    throw new Error(`${printParseErrorCode(first.error)} on line ${text.slice(0, first.offset).split("\n").length}`);
  }
}

function patchJson(text: string, wanted: Fields): string {
  const had = parseJson(text);
  // What a host wrote itself can be 20 MB, and would have been written again before the editor was done.
  const indent = /^\{\n([ \t]+)/.exec(text)?.[1];
  const body = text.trimEnd();
  if (body !== "{}" && JSON.stringify(had, null, indent) === body) {
    return JSON.stringify(wanted, null, indent) + text.slice(body.length);
  }
  // The editor refuses half a surrogate pair, which a host leaves when it cuts a prompt. So it is shown a stand-in.
  const editable = text.replace(/\\u(?=d[89a-f])/gi, "$&e000");
  const root = parseStrict(editable, { allowComments: true, allowTrailingCommas: true });
  root.asObjectOrForce();
  update(root.value(), had, wanted, (value) => root.setValue(value));
  return checked(root.toString().replace(/(\\u)e000(?=d[89a-f])/gi, "$1"), parseJson, wanted);
}

function tomlIn(text: string): Fields | undefined {
  try {
    return toml.parse(text);
  } catch {
    return undefined;
  }
}

/** A server that is new gets a table at the end, as a person would write it. The library would add a dotted key at the top. */
function withHeaders(text: string, wanted: Fields): string {
  const had = toml.parse(text);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const headers = Object.entries(wanted).flatMap(([key, table]) =>
    Object.keys(isTable(table) ? table : {})
      .filter((name) => had[key]?.[name] === undefined)
      .map((name) => `[${key}.${name}]${newline}`),
  );
  const seeded = [...(text ? [text.replace(/(?<!\n)$/, newline)] : []), ...headers].join(newline);
  // An inline table cannot be extended from outside.
  return headers.length > 0 && tomlIn(seeded) ? seeded : text;
}

/** A table's header, and its lines up to the last that is not a comment. */
const TOML_TABLE =
  /^(?:\r?\n)?\[([\w-]+)\.([\w-]+)[.\]].*(?:(?:\r?\n[ \t]*(?:#.*)?)*\r?\n[ \t]*[^\s#[].*)*(?:\r?\n|$)/gm;

/** The library would take with a table the comments below it, which are about the next one. */
function withoutTables(text: string, wanted: Fields): string {
  const cut = text.replace(TOML_TABLE, (table, key, name) => (fieldsOf(wanted[key])[name] === undefined ? "" : table));
  return isSame(tomlIn(cut), wanted) ? cut : text;
}

export function parsed(path: string, text: string): unknown {
  try {
    return path.endsWith(".toml") ? toml.parse(text) : parseJson(text);
  } catch (error) {
    throw new Error(`is not valid ${path.endsWith(".toml") ? "TOML" : "JSON"}: ${reasonOf(error)}`);
  }
}

/** A file's text, changed so that it parses to `wanted`. */
export function patched(path: string, text: string, wanted: Fields): string {
  if (!path.endsWith(".toml")) return patchJson(text, wanted);
  return checked(toml.patch(withHeaders(withoutTables(text, wanted), wanted), wanted), toml.parse, wanted);
}
