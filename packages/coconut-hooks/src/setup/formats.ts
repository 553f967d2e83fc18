// Config files are their users' own writing, so an edit touches only what differs.
import { isDeepStrictEqual } from "node:util";
import * as toml from "@decimalturn/toml-patch";
import { type JsonValue, type Node, parseStrict } from "jsonc-morph";
import { parse as parseJsonc } from "jsonc-parser";

export type Table = Record<string, unknown>;

export interface Format {
  name: string;
  parse(text: string): unknown;
  /** The text, changed so that it parses to `wanted`. */
  patch(text: string, wanted: Table): string;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const JSONC = { allowComments: true, allowTrailingCommas: true };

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

/** The editor refuses half a surrogate pair, which a host leaves when it cuts a prompt. So it is shown a stand-in. */
const editable = (text: string) => parseStrict(text.replace(/\\u(?=d[89a-f])/gi, "$&e000"), JSONC);

const json: Format = {
  name: "JSON",
  // The editor's own reader refuses large numbers.
  parse: (text) => (editable(text).value() ? parseJsonc(text) : {}),
  patch(text, wanted) {
    const root = editable(text);
    root.asObjectOrForce();
    update(root.value(), json.parse(text), wanted, (value) => root.setValue(value));
    return root.toString().replace(/(\\u)e000(?=d[89a-f])/gi, "$1");
  },
};

/** A server that is new gets a table at the end, as a person would write it. The library would add a dotted key at the top. */
function withHeaders(text: string, wanted: Table): string {
  const had = toml.parse(text);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const headers = Object.entries(wanted).flatMap(([key, table]) =>
    Object.keys(isTable(table) ? table : {})
      .filter((name) => had[key]?.[name] === undefined)
      .map((name) => `[${key}.${name}]${newline}`),
  );
  if (headers.length === 0) return text;
  const seeded = [...(text ? [text.replace(/(?<!\n)$/, newline)] : []), ...headers].join(newline);
  try {
    toml.parse(seeded);
    return seeded;
  } catch {
    // An inline table cannot be extended from outside.
    return text;
  }
}

const tomlFormat: Format = {
  name: "TOML",
  parse: (text) => toml.parse(text),
  patch: (text, wanted) => toml.patch(withHeaders(text, wanted), wanted),
};

export const formatOf = (file: string): Format => (file.endsWith(".toml") ? tomlFormat : json);
