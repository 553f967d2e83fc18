import { evaluate } from "../evaluator.js";
import { decimal, divide, isKnown, type Real } from "../numbers/real.js";
import { closingBracket } from "./markup.js";
import type { Reader, Values } from "./meaning.js";
import { variable } from "./points.js";
import { plainNumber } from "./values.js";

const FUNCTION = /(?<![\\a-zA-Z])(?:sqrt|pi|(?:arc)?(?:sin|cos|tan)|cot|sec|csc|ln|log|exp|gcd|max|min)(?![a-z])/g;
/** Ranges, scores and telephone numbers are no subtractions, and a 4 x 6 is not a 3 x 8. */
const NO_ARITHMETIC = /^\d+(?:[-–]\d+)+$|^\d+(?: ?[x×] ?\d+)+$/;
/** A word, a name such as H2O, digits side by side, and 1/2x, which is read two ways. */
const NO_FORMULA =
  /[a-z]{4}|[a-z]{2} [a-z]{2}|[a-z]\d|(?<!_)\d \d|\/ ?\d+ ?[a-zπ§]|[^\w\s§+\-*/^(){}[\].,|!'°×·÷√²³⌊⌋⌈⌉α-ω]/i;
const THOUSANDS = /(?<=(?<![\d(,[])\d{1,3}(?:,\d{3})*),(?=\d{3}(?!\d))/g;
/** The parser tries each way to pair bars and to read brackets, which takes time exponential in these. */
const MOST_BARS = 6;
const DEEPEST_BRACKETS = 6;

/** With a § for each command and function, so that the letters that remain are variables. */
export const skeleton = (text: string): string => text.replace(/\\[a-zA-Z]+/g, "§").replace(FUNCTION, "§");

function isShallow(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[([{⌊⌈]|\\l(?:floor|ceil|brack|brace|paren)|([)\]}⌋⌉]|\\r[fcbp])/g)) {
    depth += /^(?:[([{⌊⌈]|\\l)/.test(bracket) ? 1 : -1;
    if (depth < 0 || depth > DEEPEST_BRACKETS) return false;
  }
  return depth === 0 && (text.match(/\||\\[lr]?[vV]ert/g) ?? []).length <= MOST_BARS;
}

/** Letters alone are a word, whose anagrams are other words, and A-B-C is a route. */
export function isFormula(text: string): boolean {
  const bare = skeleton(text);
  const hasMaths = /[\d§^√π²³|!]/.test(bare) || (/[-+*/]/.test(bare) && /\b[a-z]\b/.test(bare));
  const isList = bare
    .replace(/[§a-z] ?\([^()]*\)/gi, "")
    .replace(THOUSANDS, "")
    .includes(",");
  return hasMaths && !isList && !NO_FORMULA.test(bare) && !NO_ARITHMETIC.test(text) && isShallow(text);
}

export const hasVariables = (text: string): boolean => /[a-zα-ορ-ω]/i.test(skeleton(text));

/** As typed on one line, sqrt(x)^(1/2) and 2^10 mean what LaTeX needs braces for. */
function toLatex(text: string): string {
  let latex = text
    .replace(THOUSANDS, "")
    .replace(/_(\d) /g, "_{$1}")
    .replaceAll("**", "^")
    .replaceAll("√", "\\sqrt ")
    .replace(FUNCTION, "\\$& ")
    .replace(/\\(sin|cos|tan) ?\^\{?-1\}?/g, "\\arc$1 ")
    .replace(/(\^|\\sqrt) *(-?(?:\d+(?:\.\d+)?|[a-z]))/g, "$1{$2}")
    .replace(/(\.\d+)\(/g, "$1\\cdot(");
  for (const { 0: found, index } of latex.matchAll(/(?:\^|\\sqrt) *\(/g)) {
    const [opening, closing] = [index + found.length - 1, closingBracket(latex, index + found.length - 1)];
    latex = `${latex.slice(0, opening)}{${latex.slice(opening + 1, closing)}}${latex.slice(closing + 1)}`;
  }
  return latex;
}

/** The number that `evaluate` spelled, unless it is only approximate. */
export function realOf(key: string | undefined): Real | undefined {
  const [top = "", bottom] = key?.split("/") ?? [];
  const real = bottom ? divide(decimal(top), decimal(bottom)) : decimal(top);
  return isKnown(real) && real.exact ? real : undefined;
}

/** Plain arithmetic and lone letters need no library. */
export function valuesOfText(text: string, reader: Reader): Values | undefined {
  if (/^[a-df-zA-Z]$/.test(text)) return variable(text);
  const exact = NO_ARITHMETIC.test(text) ? undefined : realOf(evaluate(plainNumber(text)));
  if (exact) return [exact];
  return isFormula(text) || /^[a-z]{1,3}$/.test(text) ? reader.formula(toLatex(text)) : undefined;
}
