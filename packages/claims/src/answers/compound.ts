import { valuesOf } from "../points.js";
import { constantOf, hasVariables, isFormula, parseFormula } from "./formula.js";
import { type Group, type Meaning, withRemarks } from "./meaning.js";
import { compact, type Task } from "./task.js";
import { HEDGE, withoutSpacing, wordsIn } from "./words.js";

/** What an answer that has parts is read with: the task, and a way to read each part. */
export type Reader = Task & { read(text: string): Meaning };

/** Not the comma of 1,200. */
const COMMA = String.raw`(?!(?<=(?<![\d.]|\d,)[1-9]\d{0,2}(?:,\d{3})*),\d{3}(?:,\d{3})*(?!,?\d)),`;
const SEMICOLONS = /;(?: (?:and|or) )?/y;
const SEPARATORS = new RegExp(`,? (?:and|or|&) |∪|${COMMA}`, "y");
const JOINERS = { and: /and|&/, or: /or|∪/ };
const MATRIX = /^[([]? ?\\begin\{([pb]?matrix|array)\}(?:\{[lcr| ]+\})?(.*)\\end\{\1\} ?[)\]]?$/;
const RELATIONS = /==?|[≈∈<>≤≥≠]/y;
const SYMBOL = String.raw`(?:\\(?:angle|triangle|overline|vec) ?)?\{?(?:\\(?!sqrt|pi\b)[a-zA-Z]+|[A-Z]{2,4}|\p{L})\}?(?:_\{?[\w\\]+\}?)?'*`;
/** What an answer may be called: x, V_1, f(x), \angle ABC, AB:CD or \frac{AB}{CD}. */
const NAME = new RegExp(
  String.raw`^(?:${SYMBOL}(?:\([^()]*\)| ?[:/] ?${SYMBOL})?|\\frac\{${SYMBOL}\}\{${SYMBOL}\})$`,
  "u",
);
/** A variable with a coefficient or a sign, even in the midst of prose. */
const TERM = /\b\d*[a-z] ?[-+^(]|[-+] ?\d*[a-z]\b|\b\d+[a-z]\b/i;
const FLIPPED: Record<string, string> = { ">": "<", "≥": "≤" };

const tuple = (items: Meaning[], brackets: string): Group => ({ kind: "group", brackets, items, isOrdered: true });

/** The index of the bracket that closes the one at `opening`, of whatever shape, or -1. */
function closingBracket(text: string, opening: number): number {
  for (let at = opening, depth = 0; at < text.length; at++) {
    if ("([{".includes(text.charAt(at))) depth++;
    else if (")]}".includes(text.charAt(at)) && --depth === 0) return at;
  }
  return -1;
}

/** Splits at the separators that stand outside all brackets. The pattern must be sticky. */
function splitOutside(text: string, separator: RegExp): { parts: string[]; separators: string[] } {
  const parts: string[] = [];
  const separators: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    separator.lastIndex = at;
    const found = separator.exec(text)?.[0];
    if (found) {
      parts.push(text.slice(start, at).trim());
      separators.push(found.trim());
      start = at + found.length;
      at = start - 1;
    } else if ("([{".includes(text.charAt(at))) at = Math.max(at, closingBracket(text, at));
  }
  return { parts: [...parts, text.slice(start).trim()], separators };
}

function split(text: string) {
  const bySemicolon = splitOutside(text, SEMICOLONS);
  return bySemicolon.parts.length > 1 ? bySemicolon : splitOutside(text, SEPARATORS);
}

/** "1 ± √2" is two items. */
const bothSigns = (text: string): string[] =>
  text.split("±").length === 2
    ? [text.replace(/(^|[=({] ?)± ?/, "$1").replace("±", "+"), text.replace("±", "-")]
    : [text];

/** Items with commas, "and", "or" or ∪ between them. */
export function readList(text: string, reader: Reader): Meaning | undefined {
  const { parts, separators } = split(text);
  const items = parts.flatMap(bothSigns);
  const [joiner, other] = (["and", "or"] as const).filter((word) => separators.some((one) => JOINERS[word].test(one)));
  if (items.length < 2 || items.includes("") || other) return undefined;
  const meanings = items.map(reader.read);
  // "x = 2 and x = 3" lists the same roots as "x = 3 or x = 2".
  const names = new Set(meanings.map(([first]) => first?.kind === "amount" && first.name));
  const listsRoots = parts.length === 1 || (names.size === 1 && [...names].every(Boolean));
  // 2,5 may be a decimal.
  const isSet = listsRoots || joiner === "or" || (reader.asksForASet && !/^-?\d+,\d+$/.test(text));
  return [{ kind: "group", brackets: "", items: meanings, isOrdered: !isSet, joiner: listsRoots ? undefined : joiner }];
}

/** A set, tuple or interval, or one thing in brackets. */
export function readBracketed(text: string, reader: Reader): Meaning | undefined {
  if (!/^[([{]/.test(text) || MATRIX.test(text) || closingBracket(text, 0) !== text.length - 1) return undefined;
  const inside = text.slice(1, -1).trim();
  const brackets = text.charAt(0) + text.slice(-1);
  // With no space after any comma, (1,200) is a pair.
  const { parts } = /, |;/.test(inside) ? split(inside) : splitOutside(inside, /,/y);
  if (brackets === "{}") {
    const items = parts.flatMap(bothSigns).map(reader.read);
    return items.length === 1 ? items[0] : [{ kind: "group", brackets: "", items, isOrdered: false }];
  }
  if (parts.length === 1) return brackets === "()" ? reader.read(inside) : undefined;
  // Only a pair can be an interval, whose brackets matter.
  const asWritten = tuple(parts.map(reader.read), parts.length === 2 ? brackets : "()");
  if (!text.startsWith("[") || !parts.every((row) => /^\[.*\]$/.test(row))) return [asWritten];
  const rows = parts.map((row) => splitOutside(row.slice(1, -1), /,/y).parts);
  return [{ ...asWritten, brackets }, matrixOf(rows, reader)];
}

/** A single row or column is a vector, as a tuple is. */
function matrixOf(rows: string[][], reader: Reader): Group {
  const tupleOf = (cells: string[]) => tuple(cells.map(reader.read), "()");
  if (rows.length === 1 || rows.every(({ length }) => length === 1)) return tupleOf(rows.flat());
  const items = rows.map((row) => [tupleOf(row)]);
  return tuple(items, "matrix");
}

export function readMatrix(text: string, reader: Reader): Meaning | undefined {
  const body = MATRIX.exec(text)?.[2];
  if (!body || body.includes("\\begin")) return undefined;
  const lines = body.split("\\\\").filter((line) => line.trim());
  const rows = lines.map((line) => line.split("&").map((cell) => cell.trim()));
  return [matrixOf(rows, reader)];
}

const isName = (text: string): boolean => NAME.test(text) && !/^\\(?:sin|cos|tan|l[no]|binom)/.test(text);
const hasUnknowns = (text: string): boolean => isFormula(text) && hasVariables(text);

/** An equation, an inequality, an assignment, or working that ends in its result. */
export function readRelation(text: string, reader: Reader): Meaning | undefined {
  const { parts: sides, separators: signs } = splitOutside(text, RELATIONS);
  if (signs.length === 0) return undefined;
  if (sides.includes("")) return [];
  if (signs.every((sign) => /[=≈∈]/.test(sign))) {
    return [...readResult(sides, reader), ...(signs[0] === "=" ? asRelation(sides, "=") : [])];
  }
  if (signs.join() === "≠") return asRelation(sides, "≠");
  const flipped = signs.flatMap((sign) => FLIPPED[sign] ?? []);
  if (flipped.length === signs.length) return readAscending(sides.reverse(), flipped.reverse(), reader);
  return signs.every((sign) => /[<≤]/.test(sign)) ? readAscending(sides, signs, reader) : [];
}

function asRelation(sides: string[], operator: string): Meaning {
  const [left, right] = sides.length === 2 && sides.some(hasVariables) ? sides.map(parseFormula) : [];
  if (!left || !right) return [];
  return [{ kind: "formula", operator, values: valuesOf({ type: "binary", operator: "-", left, right }) }];
}

/** The last side of "x = 5" or "3 × 6 = 18". An equation is the answer only as a whole. */
function readResult(sides: string[], reader: Reader): Meaning {
  const [first = ""] = sides;
  const last = sides.at(-1) ?? "";
  const result = unrounded(sides.at(-2) ?? "", last) ?? last;
  // "a + b = 7" answers "Find a + b" with 7, where the formula stands in the task by itself.
  if (isName(first) || (hasUnknowns(first) && reader.terms.includes(compact(first)))) {
    return withRemarks(reader.read(result), { name: sides.slice(0, -1).filter(isName).map(withoutSpacing).join() });
  }

  const names = /^\((.*,.*)\)$/.exec(first)?.[1]?.split(/ ?, ?/);
  if (names?.every(isName)) {
    const named = (item: Meaning, index: number) => withRemarks(item, { name: withoutSpacing(names[index] ?? "") });
    const meaning = reader.read(result);
    return meaning.map((one) => (one.kind === "group" && one.brackets ? { ...one, items: one.items.map(named) } : one));
  }
  const isAlgebra = (side: string) =>
    !constantOf(side) && !/^[\d.,]+ [a-z]+$/i.test(side) && (TERM.test(side) || hasUnknowns(side));
  // In "5 when x = 2" the last side is a condition.
  if (/\d.* [a-z]$/.test(first) && !/\d [a-z]$/.test(first)) return [];
  if (isAlgebra(first) || (/\d/.test(first) && isAlgebra(last)) || HEDGE.test(first)) return [];
  return withRemarks(reader.read(result), { words: wordsIn(first.split(/[\d$\\(]/)[0] ?? "", reader.given) });
}

/** In "1/3 ≈ 0.33" and "22/7 = 3.14 cm" the answer is the exact side, since other numbers round to the same decimal. */
function unrounded(exact: string, rounded: string): string | undefined {
  const [, decimal, places = "", unit = ""] = /^(-?[\d,]*\.(\d+))( \p{L}.*|°|%)?$/u.exec(rounded) ?? [];
  if (!decimal || hasVariables(exact)) return undefined;
  const [value, near] = [exact, decimal].map(constantOf);
  const isRounding = (scale: number) => {
    const gap = value && near ? Math.abs(value.float * scale - near.float) : 0;
    return gap > 0 && gap < 10 ** -places.length;
  };
  return isRounding(1) ? exact + unit : unit === "%" && isRounding(100) ? exact : undefined;
}

/** Sides with < or ≤ between them. Where one is a variable, they are an interval too. */
function readAscending(sides: string[], signs: string[], reader: Reader): Meaning {
  const asWritten = [...asRelation(sides, signs.join()), tuple(sides.map(reader.read), signs.join())];
  const at = sides.length === 3 ? 1 : sides.findIndex(isName);
  const name = sides[at] ?? "";
  if (sides.length > 3 || !isName(name)) return asWritten;
  const ends = [sides[at - 1] ?? "-∞", sides[at + 1] ?? "∞"];
  const brackets = (signs[at - 1] === "≤" ? "[" : "(") + (signs[at] === "≤" ? "]" : ")");
  return [{ ...tuple(ends.map(reader.read), brackets), name: withoutSpacing(name) }, ...asWritten];
}
