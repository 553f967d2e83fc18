import type { Token } from "./lexer.js";

export type Operator = "+" | "-" | "*" | "/" | "^";

export type Expression =
  | { type: "number"; text: string }
  | { type: "variable"; name: string }
  | { type: "pi" }
  | { type: "negate" | "percent" | "degrees" | "group"; operand: Expression }
  /** `implied` marks a product or a mixed number that was written with no sign. */
  | { type: "binary"; operator: Operator; left: Expression; right: Expression; implied?: boolean }
  | { type: "call"; name: string; args: Expression[] };

/** Bounds both the depth of recursion and the work on one formula. */
const MAX_TOKENS = 400;
/** Thrown to unwind the parser. One shared value, because most prose fails and stack traces are slow. */
const UNREADABLE = Symbol("unreadable");

const number = (text: string): Expression => ({ type: "number", text });
const group = (operand: Expression): Expression => ({ type: "group", operand });
const call = (name: string, ...args: Expression[]): Expression => ({ type: "call", name, args });

function binary(operator: Operator, left: Expression, right: Expression, implied = false): Expression {
  return { type: "binary", operator, left, right, implied };
}

const SUFFIXES: Record<string, (operand: Expression) => Expression> = {
  "!": (operand) => call("factorial", operand),
  "%": (operand) => ({ type: "percent", operand }),
  "°": (operand) => ({ type: "degrees", operand }),
  "²": (operand) => binary("^", operand, number("2")),
  "³": (operand) => binary("^", operand, number("3")),
};

/** The expression and everything inside it, left to right. */
export function nodesOf(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  if ("operand" in node) nodesOf(node.operand, found);
  if ("args" in node) for (const arg of node.args) nodesOf(arg, found);
  if ("left" in node) nodesOf(node.right, nodesOf(node.left, found));
  return found;
}

/** Reads all of the tokens as one expression. Anything left over, or ambiguous, gives nothing. */
export function parse(written: readonly Token[]): Expression | undefined {
  if (written.length === 0 || written.length > MAX_TOKENS || written.some(({ kind }) => kind === "opaque")) return;
  const tokens = written.filter(({ kind }) => kind !== "label");
  let at = 0;
  try {
    const expression = sum();
    return at === tokens.length ? expression : undefined;
  } catch (error) {
    if (error !== UNREADABLE) throw error;
  }

  function take(operator: string): boolean {
    const isNext = tokens[at]?.kind === "operator" && tokens[at]?.text === operator;
    if (isNext) at++;
    return isNext;
  }

  function sum(left = product()): Expression {
    if (take("+")) return sum(binary("+", left, product()));
    if (take("-")) return sum(binary("-", left, product()));
    return take("choose") ? call("binom", left, last(signed())) : left;
  }

  function product(left = signed()): Expression {
    const spaced = tokens[at]?.spaced;
    if (take("*")) return product(binary("*", left, signed()));
    if (take("of")) return product(binary("*", left, last(signed())));
    if (take("/")) return product(binary("/", left, spaced ? divisor() : signed()));
    if (take("÷")) return product(binary("/", left, divisor()));
    return startsFactor(tokens[at - 1], tokens[at]) ? product(binary("*", left, power(), true)) : left;
  }

  /** In "3/4 ÷ 1/8" the divisor is the whole fraction. */
  function divisor(): Expression {
    const top = signed();
    return !tokens[at]?.spaced && take("/") ? binary("/", top, signed()) : top;
  }

  /** An operand with no marked end must be the last: "half of 8 + 2" can be read two ways. */
  function last(operand: Expression): Expression {
    if (tokens[at] && tokens[at]?.kind !== "close") throw UNREADABLE;
    return operand;
  }

  function signed(): Expression {
    return take("-") ? { type: "negate", operand: signed() } : power();
  }

  function power(base = atom()): Expression {
    const mark = tokens[at]?.text ?? "";
    const suffix = mark.length === 1 && SUFFIXES[mark];
    if (!suffix || !take(mark)) return take("^") ? binary("^", base, signed()) : base;
    if (mark === "!" && take("!")) throw UNREADABLE;
    return power(suffix(base));
  }

  function atom(): Expression {
    const token = tokens[at++];
    if (token?.kind === "number") return mixedNumber(number(token.text));
    if (token?.kind === "variable") return { type: "variable", name: token.text };
    if (token?.kind === "constant") return { type: "pi" };
    if (token?.kind === "function") return application(token);
    if (token?.kind !== "open" && token?.text !== "|") throw UNREADABLE;
    const operand = closed(token, sum());
    if (token.text === "(" || token.text === "[") return group(operand);
    return token.text === "{" ? operand : call(token.text === "|" ? "abs" : token.text, operand);
  }

  function closed(open: Token, inside: Expression): Expression {
    const token = tokens[at++];
    if (token?.text !== open.text || (token.kind !== "close" && token.text !== "|")) throw UNREADABLE;
    return inside;
  }

  /** "2 1/2" and "2\frac{1}{2}". */
  function mixedNumber(whole: Expression): Expression {
    const next = tokens[at];
    if (next?.kind !== "number" && next?.text !== "frac") return whole;
    const ahead = tokens.slice(at, at + (next.text === "frac" ? 7 : 3)).map(({ text }) => text);
    const [, n, d] = /^(?:frac\{)?(\d+)(?:\/|\{\{)(\d+)\{?$/.exec(ahead.join("")) ?? [];
    if (!n || !d || Number(n) >= Number(d) || tokens[at - 2]?.text === "^") return whole;
    at += ahead.length;
    return binary("+", whole, binary("/", number(n), number(d)), true);
  }

  function application({ text: name, spoken }: Token): Expression {
    if (name === "frac") return group(binary("/", latexArgument(), latexArgument()));
    if (name === "binom") return call(name, latexArgument(), latexArgument());
    if (name === "sqrt" && tokens[at]?.text === "[") {
      const exponent = binary("/", number("1"), atom());
      return group(binary("^", atom(), exponent));
    }
    const base = name === "log" && take("_") ? [atom()] : [];
    const open = tokens[at];
    if (open?.kind === "open" && /[({]/.test(open.text)) {
      at++;
      return closed(open, call(name, ...listOf(sum), ...base));
    }
    if (name === "sqrt" && !spoken) return call(name, atom());
    const applied = call(name, ...listOf(signed), ...base);
    // Only a sum is sure to end "sin 30°", and nothing is sure to end "the square root of 16".
    return !spoken && /^[-+]$/.test(tokens[at]?.text ?? "") ? applied : last(applied);
  }

  function listOf(item: () => Expression): Expression[] {
    return [item(), ...(take(",") ? listOf(item) : [])];
  }

  /** Without braces LaTeX takes one character, so `\frac12` is a half. */
  function latexArgument(): Expression {
    const token = tokens[at];
    if (token?.kind !== "number") return atom();
    if (token.text.length > 1) tokens[at] = { ...token, text: token.text.slice(1) };
    else at++;
    return number(token.text.charAt(0));
  }
}

function startsFactor(previous?: Token, next?: Token): boolean {
  // In "12 (3 + 9)" the bracket may be a remark.
  if (next?.kind === "open") return previous?.kind === "close" || !next.spaced || next.end - next.start > 1;
  if (next?.kind === "number") return previous?.text === "!" && !next.spaced;
  return next?.kind === "variable" || next?.kind === "constant" || (next?.kind === "function" && !next.spoken);
}
