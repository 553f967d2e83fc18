// MiniZinc compares in binary floating point, where 1.10 * 3 > 3.30, and rules solutions out on that alone.
// So a model with decimals is rewritten to take values that differ only by rounding for equal.
import { type Edit, edited, insertion } from "../edits.js";
import { codeOf } from "./text.js";

/** Far above the rounding of everyday values, and far below what HiGHS can tell apart. */
export const TOLERANCE = 1e-9;
/** What HiGHS may be off by, and so the least that a decimal may be. */
export const REAL_TOLERANCE = 1e-6;

const DECIMAL = /(?<![\w.])\d+(?:\.\d+(?:e[+-]?\d+)?|e[+-]?\d+)|(?<=\.\.)\d+\.\d+/gi;
const REAL_OPERATION = /(?<!\\)\/(?!\\)|\bfloat\b|\b(?:sqrt|exp|ln|log\d*|a?(?:sin|cos|tan)h?|int2float)\s*\(/;
/** Brackets, comparisons, and all that ends a comparison's operand. */
const TOKEN =
  /([([{]|\bif\b)|([)\]}]|\bendif\b)|<->|->|<-|<>|(<=|>=|==|!=|[<>=])|::\s*\w+|[,;:|]|\/\\|\\\/|\b(?:constraint|where|then|elseif|else|xor|in)\b/g;
const RANGE = /(?<=\bvar\s)([^:;{}]+?)\.\.([^:;{}]+)(?=:)|(?<=\bin\s+)(-?\d+\.\d+)\s*\.\.\s*(-?\d+\.\d+)(?=\s*[;)])/g;

/** Each comparison's name here, and its meaning for reals. */
const COMPARISONS: Record<string, [string, string]> = {
  "<=": ["nearly_le", "a <= b + slack_"],
  ">=": ["nearly_ge", "a >= b - slack_"],
  "<": ["clearly_lt", "a < b - slack_"],
  ">": ["clearly_gt", "a > b + slack_"],
  "=": ["nearly_eq", "a <= b + slack_ /\\ a >= b - slack_"],
  "!=": ["clearly_ne", "a < b - slack_ \\/ a > b + slack_"],
};

export const decimalsOf = (source: string): number[] => (codeOf(source).match(DECIMAL) ?? []).map(Number);
export const hasDecimals = (source: string): boolean =>
  decimalsOf(source).length > 0 || REAL_OPERATION.test(codeOf(source));

function definitions(tolerance: number): string {
  const comparisons = Object.entries(COMPARISONS).map(
    ([operator, [name, meaning]]) => `
    test ${name}(int: a, int: b) = a ${operator} b;
    predicate ${name}(var int: a, var int: b) = a ${operator} b;
    test ${name}(float: a, float: b) = let { float: slack_ = slack_at(a) } in ${meaning};
    predicate ${name}(var float: a, var float: b) = let { float: slack_ = max(slack_at(a), slack_at(b)) } in ${meaning};`,
  );
  return `${comparisons.join("")}
    function float: slack_at(var float: a) = ${tolerance} + if is_fixed(a) then 1e-14 * abs(fix(a)) else 0 endif;
    function float: moved_out(float: a, int: way) = if a in -1e300..1e300 then a + way * slack_at(a) else a endif;
    function set of $$E: nearly_range($$E: a, $$E: b) = a..b;
    function set of float: nearly_range(float: a, float: b) = moved_out(a, -1)..moved_out(b, 1);`;
}

/** The model with its comparisons, ranges and roundings made tolerant. Those of integers stay exact. */
export function tolerant(source: string, tolerance = TOLERANCE): string {
  const code = `${codeOf(source)};`;
  const edits: Edit[] = [];
  /** For each open bracket, the expression being read. In a declaration, the first `=` is no comparison. */
  const outer: (typeof current)[] = [];
  let current: { start: number; isDeclaring: boolean; operator?: Edit } = { start: 0, isDeclaring: true };
  for (const { 0: token, 1: opens, 2: closes, 3: compares, index } of code.matchAll(TOKEN)) {
    const end = index + token.length;
    const { start, isDeclaring, operator } = current;
    if (opens) {
      outer.push(current);
      current = { start: end, isDeclaring: false };
    } else if (compares && !isDeclaring) current.operator = { start: index, end, text: token.replace("==", "=") };
    else {
      if (operator) {
        const name = COMPARISONS[operator.text]?.[0];
        edits.push(insertion(start, ` ${name}(`), { ...operator, text: "," }, insertion(index, ") "));
      }
      const declares = token === ":" || token === ";" || (isDeclaring && token.startsWith("::"));
      current = (closes && outer.pop()) || { start: end, isDeclaring: declares };
    }
  }
  for (const { 0: call, 1: name, index } of code.matchAll(/\b(floor|ceil|round)\s*\(/g)) {
    edits.push(insertion(index + call.length, `${name === "ceil" ? -tolerance : tolerance} + `));
  }
  for (const { 0: range, 1: low, 2: high, 3: from, 4: to, index } of code.matchAll(RANGE)) {
    const text = `nearly_range(${low ?? from}, ${high ?? to})`.replaceAll("\n", " ");
    if (!/\b(?:set|opt|if|floor|ceil|round)\b/.test(range))
      edits.push({ start: index, end: index + range.length, text });
  }
  // On the first line, so that no line's number changes.
  return definitions(tolerance).replace(/\n\s*/g, " ") + edited(source, edits);
}
