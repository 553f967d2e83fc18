import { valuesOf } from "../points.js";
import { constantOf, hasVariables, isFormula, parseFormula } from "./formula.js";
import { tuple } from "./groups.js";
import { splitOutside } from "./markup.js";
import { type Meaning, type Reader, withRemarks } from "./meaning.js";
import { HEDGE } from "./phrases.js";
import { compact } from "./task.js";
import { withoutSpacing, wordsIn } from "./words.js";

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

const isName = (text: string): boolean => NAME.test(text) && !/^\\(?:sin|cos|tan|l[no]|binom)/.test(text);

/** "a + b = 7" answers "Find a + b" with 7, where the formula stands in the task by itself. */
function isAskedFor(side: string, { compacted }: Reader): boolean {
  const formula = compact(side);
  return isFormula(side) && hasVariables(side) && compacted.split(/[ ?,;:]|\.(?!\d)/).includes(formula);
}

/** An equation, an inequality, an assignment, or working that ends in its result. */
export function readRelation(text: string, reader: Reader): Meaning | undefined {
  const { parts: sides, separators: signs } = splitOutside(text, RELATIONS);
  if (signs.length === 0) return undefined;
  if (sides.includes("")) return [];
  if (signs.every((sign) => /[=≈∈]/.test(sign))) {
    return [...readResult(sides, reader), ...(signs[0] === "=" ? asRelation(sides, "=") : [])];
  }
  if (signs.join() === "≠") return asRelation(sides, "≠");
  if (signs.every((sign) => sign in FLIPPED)) {
    return readAscending(sides.reverse(), signs.map((sign) => FLIPPED[sign] as string).reverse(), reader);
  }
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
  if (isName(first) || isAskedFor(first, reader))
    return withRemarks(reader.read(result), { name: sides.slice(0, -1).filter(isName).map(withoutSpacing).join() });

  const names = /^\((.*,.*)\)$/.exec(first)?.[1]?.split(/ ?, ?/);
  if (names?.every(isName)) {
    return reader.read(result).flatMap((reading) => {
      if (reading.kind !== "group" || reading.brackets === "") return reading;
      return {
        ...reading,
        items: reading.items.map((item, i) => withRemarks(item, { name: withoutSpacing(names[i] ?? "") })),
      };
    });
  }
  const isAlgebra = (side: string) =>
    !constantOf(side) &&
    !/^[\d.,]+ [a-z]+$/i.test(side) &&
    (TERM.test(side) || (isFormula(side) && hasVariables(side)));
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
