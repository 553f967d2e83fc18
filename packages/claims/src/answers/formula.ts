import { DATE, parseDate } from "../calendar.js";
import { evaluate } from "../evaluator.js";
import { isKnown, type Real } from "../numbers/real.js";
import { valuesOf } from "../points.js";
import { type Token, tokenize } from "../syntax/lexer.js";
import { type Expression, nodesOf, parse } from "../syntax/parser.js";

const FUNCTION = /(?<![\\a-zA-Z])(?:sqrt|pi|(?:arc)?(?:sin|cos|tan)h?|cot|sec|csc|ln|log|exp|gcd|max|min)(?![a-z])/g;
/** Ranges, scores and telephone numbers are no subtractions, and a 4 x 6 is not a 3 x 8. */
const NO_ARITHMETIC = /^\d+(?:[-–]\d+)+$|^\d+(?: ?[x×] ?\d+)+$/;
/** A word, a name such as H2O or a[1], a call such as f(x + y), and 1/2x, which is read two ways. */
const NO_FORMULA = /[a-zA-Z]{4}|[a-z]{2} [a-z]{2}|[a-zA-Z][\d[]|[fghA-Z] ?\(|\/ ?\d+ ?[a-zπ§]/;
/** With a subscript, or in Greek. */
const OTHER_VARIABLE = /^(?:[a-zA-Z]_\w|[α-ω]|\\(?:alpha|beta|gamma|theta|lambda|mu|omega))$/;
/** The power and the argument in "\sin^2 3x". */
const BARE_ARGUMENT = /(\\(?:sin|cos|tan|ln)) ?(\^\d|\^\{\d\})? ?(\d*(?:[a-z]|\\theta)(?![\w^_])|\([^()]*\))/g;

export const CURRENCY = /[$€£¥₹]/;

const FRACTION = String.raw`(?:\d+ )?\d+/\d+|\\frac\{\d+\}\{\d+\}`;
const DECIMAL = String.raw`(?:\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+|\d+,\d\d?(?= ?[$€£%])`;
/** Not a part of a word, a version, a time, a power or a formula's braces. */
const standingAlone = (pattern: string) => String.raw`(?<![\w.:/^#{-]|\d,)(?:${pattern})(?![\d^]|[.,:/-]\d)`;
const DATES = new RegExp(standingAlone(DATE), "gi");
const NUMBERS = new RegExp(standingAlone(`-?${CURRENCY.source}?(?:${FRACTION}|${DECIMAL})`), "g");

/** With a § for each command and function, so that the letters that remain are variables. */
export const skeleton = (text: string): string => text.replace(/\\[a-zA-Z]+/g, "§").replace(FUNCTION, "§");

export const hasVariables = (text: string): boolean => /[a-zα-ορ-ω]/i.test(skeleton(text));

/** Letters alone are a word, whose anagrams are other words, and A-B-C is a route. */
export function isFormula(text: string): boolean {
  const bare = skeleton(text);
  const hasMaths = /[\d§^√π²³|!]/.test(bare) || (/[-+*/]/.test(bare) && /\b[a-z]\b/.test(bare));
  return hasMaths && !NO_FORMULA.test(bare);
}

/** 0.1\overline{6} as a fraction. */
function repeating(_: string, whole: string, places: string, period: string): string {
  const top = BigInt(whole + places + period) - BigInt(whole + places);
  return `(${top}/${"9".repeat(period.length)}${"0".repeat(places.length)})`;
}

/** In a formula, unlike in prose, "xy" is a product. */
function asVariables(token: Token): Token[] {
  if (OTHER_VARIABLE.test(token.text) && token.kind === "opaque") return [{ ...token, kind: "variable" }];
  if (token.kind !== "word" || !/^[a-z]{2,3}$/.test(token.text)) return [token];
  return [...token.text].map((text) => ({ ...token, kind: "variable", text }));
}

/**
 * A number, a letter or a formula, in LaTeX or as typed on one line. The parser is made for prose, so what only an
 * answer may leave out is first written in. No algebra is done: trees are compared by their values at fixed points.
 */
export function parseFormula(written: string): Expression | undefined {
  const text = plainNumber(written);
  const isSimple = /^[a-zA-Z]$|^[a-z]{2,3}$/.test(text) || !hasVariables(text.replace(/(?<=\d)e(?=[-+]?\d+$)/i, ""));
  if (NO_ARITHMETIC.test(text) || !(isSimple || isFormula(text))) return undefined;
  const latex = text
    .replace(FUNCTION, "\\$& ")
    .replace(/_\{(\w)\}/g, "_$1")
    .replace(/(\d+)\.(\d*)\\overline\{(\d+)\}/g, repeating)
    .replace(BARE_ARGUMENT, "$1($3)$2")
    .replace(/\\log _?/, "\\log_");
  return parse(tokenize(latex.trim()).flatMap(asVariables));
}

export function constantOf(text: string): Real | undefined {
  const tree = parseFormula(text);
  if (!tree || nodesOf(tree).some((node) => node.type === "variable" && node.name !== "e")) return undefined;
  const value = valuesOf(tree)(0);
  return isKnown(value) ? value : undefined;
}

/** A formula's numerals in one order, which tell 3/4 from 6/8 and 2(x + 1) from 2x + 2, however each is typeset. */
export function numeralsOf(text: string): string {
  const digits = text.normalize("NFKD").replace(/(?<=\d),(?=\d{3})/g, "");
  return digits.match(/\d+/g)?.sort().join() ?? "";
}

/** A number as `evaluate` reads it: with no currency, no padding and no spaces between its thousands. */
export const plainNumber = (text: string): string =>
  text
    .replace(CURRENCY, "")
    .replace(/^\+/, "")
    .replace(/^-?\d{1,3}(?: \d{3})+(?:\.\d+)?$/, (digits) => digits.replaceAll(" ", ""))
    .replace(/^(-?0),(?=\d{3,}$)/, "$1.")
    .replace(/^0+(?=\d+$)/, "");

export type Value = ReturnType<typeof valuesIn>[number];

/** The dates and numbers in a sentence, in order. A `key` is an ISO date, or a number in its one exact spelling. */
export function valuesIn(sentence: string) {
  const find = (within: string, pattern: RegExp, keyOf: (text: string) => string | undefined) =>
    [...within.matchAll(pattern)].flatMap(({ 0: text, index }) => {
      const key = keyOf(text);
      const around = { before: sentence.slice(0, index), after: sentence.slice(index + text.length) };
      return key ? { text, key, isDate: pattern === DATES, ...around } : [];
    });
  const withoutDates = sentence.replace(DATES, (text) => (parseDate(text) ? "_".repeat(text.length) : text));
  const numbers = find(withoutDates, NUMBERS, (text) => evaluate(plainNumber(text).replace(/,(?=\d\d?$)/, ".")));
  return [...find(sentence, DATES, parseDate), ...numbers].sort((a, b) => a.before.length - b.before.length);
}
