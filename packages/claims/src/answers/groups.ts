import { closingBracket, splitOutside } from "./markup.js";
import type { Group, Meaning, Reader } from "./meaning.js";

/** Not the comma of 1,200. */
const COMMA = String.raw`(?!(?<=(?<![\d.]|\d,)[1-9]\d{0,2}(?:,\d{3})*),\d{3}(?:,\d{3})*(?!,?\d)),`;
const SEMICOLONS = /;(?: (?:and|or) )?/y;
const SEPARATORS = new RegExp(`,? (?:and|or|&) |∪|${COMMA}`, "y");
const MATRIX = /^[([]? ?\\begin\{([pb]?matrix|array)\}(?:\{[lcr| ]+\})?(.*)\\end\{\1\} ?[)\]]?$/;

export const tuple = (items: Meaning[], brackets = "()"): Group => ({
  kind: "group",
  brackets,
  items,
  isOrdered: true,
});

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
  const joiners = new Set(
    separators.flatMap((found) => (/or|∪/.test(found) ? "or" : /and|&/.test(found) ? "and" : [])),
  );
  if (items.length < 2 || items.includes("") || joiners.size > 1) return undefined;
  const [joiner] = joiners as Set<Group["joiner"]>;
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
  if (/^\[ ?\[/.test(text) && parts.every((row) => /^\[.*\]$/.test(row))) {
    const rows = parts.map((row) => splitOutside(row.slice(1, -1), /,/y).parts);
    return [tuple(parts.map(reader.read), brackets), matrix(rows, reader)];
  }
  // Only a pair can be an interval, whose brackets matter.
  return [tuple(parts.map(reader.read), parts.length === 2 ? brackets : "()")];
}

/** A single row or column is a vector, as a tuple is. */
function matrix(rows: string[][], reader: Reader): Group {
  const isVector = rows.length === 1 || rows.every(({ length }) => length === 1);
  if (isVector) return tuple(rows.flat().map(reader.read));
  return tuple(
    rows.map((row) => [tuple(row.map(reader.read))]),
    "matrix",
  );
}

export function readMatrix(text: string, reader: Reader): Meaning | undefined {
  const body = MATRIX.exec(text)?.[2];
  if (!body || body.includes("\\begin")) return undefined;
  const rows = body.split("\\\\").filter((row) => row.trim());
  return [
    matrix(
      rows.map((row) => row.split("&").map((cell) => cell.trim())),
      reader,
    ),
  ];
}
