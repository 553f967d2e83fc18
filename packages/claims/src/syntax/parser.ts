import type { FunctionName } from "../numbers/functions.js";
import type { Token } from "./lexer.js";

export type Operator = "+" | "-" | "*" | "/" | "^";

export type Expression =
  | { type: "number"; text: string }
  | { type: "variable"; name: string }
  | { type: "pi" }
  | { type: "negate" | "percent" | "degrees" | "group"; operand: Expression }
  /** `implied` marks a product or a mixed number that was written with no sign. */
  | { type: "binary"; operator: Operator; left: Expression; right: Expression; implied?: boolean }
  | { type: "call"; name: FunctionName; args: Expression[] };

/** Bounds both the depth of recursion and the work on one formula. */
const MAX_TOKENS = 400;

/** Thrown to unwind the parser. One shared value, because most prose fails and stack traces are slow. */
const UNREADABLE = Symbol("unreadable");

const number = (text: string): Expression => ({ type: "number", text });
const binary = (operator: Operator, left: Expression, right: Expression, implied = false): Expression => ({
  type: "binary",
  operator,
  left,
  right,
  implied,
});

/** Reads all of the tokens as one expression. Anything left over, or ambiguous, gives nothing. */
export function parse(tokens: readonly Token[]): Expression | undefined {
  if (tokens.length === 0 || tokens.length > MAX_TOKENS || tokens.some(({ kind }) => kind === "opaque"))
    return undefined;
  try {
    return new Parser(tokens.filter(({ kind }) => kind !== "label")).whole();
  } catch (error) {
    if (error === UNREADABLE) return undefined;
    throw error;
  }
}

/** The expression and everything inside it, left to right. */
export function nodesOf(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  const children =
    "operand" in node ? [node.operand] : "args" in node ? node.args : "left" in node ? [node.left, node.right] : [];
  for (const child of children) nodesOf(child, found);
  return found;
}

class Parser {
  private position = 0;

  constructor(private readonly tokens: Token[]) {}

  whole(): Expression {
    const expression = this.sum();
    if (this.peek()) throw UNREADABLE;
    return expression;
  }

  private peek(ahead = 0): Token | undefined {
    return this.tokens[this.position + ahead];
  }

  private take<Text extends string>(...texts: Text[]): Text | undefined {
    const token = this.peek();
    if (token?.kind !== "operator" || !texts.includes(token.text as Text)) return undefined;
    this.position++;
    return token.text as Text;
  }

  private sum(): Expression {
    let left = this.product();
    for (let operator = this.take("+", "-"); operator; operator = this.take("+", "-")) {
      left = binary(operator, left, this.product());
    }
    return this.take("choose") ? { type: "call", name: "binom", args: [left, this.last()] } : left;
  }

  private product(): Expression {
    let left = this.signed();
    for (;;) {
      const spaced = this.peek()?.spaced;
      const operator = this.take("*", "/", "÷", "of");
      if (operator === "of") left = binary("*", left, this.last());
      else if (operator === "÷" || (operator === "/" && spaced)) left = binary("/", left, this.divisor());
      else if (operator) left = binary(operator, left, this.signed());
      else if (this.startsFactor()) left = binary("*", left, this.power(), true);
      else return left;
    }
  }

  /** In "3/4 ÷ 1/8" the divisor is the whole fraction. */
  private divisor(): Expression {
    const top = this.signed();
    return !this.peek()?.spaced && this.take("/") ? binary("/", top, this.signed()) : top;
  }

  /** An operand with no marked end, which must be the last: "half of 8 + 2" can be read two ways. */
  private last(): Expression {
    const operand = this.signed();
    if (this.peek() && this.peek()?.kind !== "close") throw UNREADABLE;
    return operand;
  }

  private startsFactor(): boolean {
    const [previous, next] = [this.peek(-1), this.peek()];
    if (!next || !previous) return false;
    // In "12 (3 + 9)" the bracket may be a remark.
    if (next.kind === "open") return previous.kind === "close" || !next.spaced || next.end - next.start > 1;
    if (next.kind === "number") return previous.text === "!" && !next.spaced;
    return next.kind === "variable" || next.kind === "constant" || (next.kind === "function" && !next.spoken);
  }

  private signed(): Expression {
    return this.take("-") ? { type: "negate", operand: this.signed() } : this.power();
  }

  private power(): Expression {
    let base = this.atom();
    for (let mark = this.take("!", "%", "°", "²", "³"); mark; mark = this.take("!", "%", "°", "²", "³")) {
      if (mark === "!" && this.take("!")) throw UNREADABLE;
      if (mark === "!") base = { type: "call", name: "factorial", args: [base] };
      else if (mark === "%" || mark === "°") base = { type: mark === "%" ? "percent" : "degrees", operand: base };
      else base = binary("^", base, number(mark === "²" ? "2" : "3"));
    }
    return this.take("^") ? binary("^", base, this.signed()) : base;
  }

  private atom(): Expression {
    if (this.take("|")) {
      const operand = this.sum();
      if (!this.take("|")) throw UNREADABLE;
      return { type: "call", name: "abs", args: [operand] };
    }
    const token = this.tokens[this.position++];
    switch (token?.kind) {
      case "number":
        return this.mixedNumber(number(token.text));
      case "variable":
        return { type: "variable", name: token.text };
      case "constant":
        return { type: "pi" };
      case "function":
        return this.call(token);
      case "open": {
        const operand = this.sum();
        this.close(token);
        if (token.text === "floor" || token.text === "ceil") return { type: "call", name: token.text, args: [operand] };
        return token.text === "{" ? operand : { type: "group", operand };
      }
      default:
        throw UNREADABLE;
    }
  }

  private close(open: Token): void {
    const token = this.tokens[this.position++];
    if (token?.kind !== "close" || token.text !== open.text) throw UNREADABLE;
  }

  /** "2 1/2" and "2\frac{1}{2}". */
  private mixedNumber(whole: Expression): Expression {
    const next = this.peek();
    if (next?.kind !== "number" && next?.text !== "frac") return whole;
    const ahead = this.tokens.slice(this.position, this.position + (next.text === "frac" ? 7 : 3));
    const [written, n = "", d = ""] =
      /^(?:frac\{)?(\d+)(?:\/|\{\{)(\d+)\{?$/.exec(ahead.map(({ text }) => text).join("")) ?? [];
    if (!written || Number(n) >= Number(d) || this.peek(-2)?.text === "^") return whole;
    this.position += ahead.length;
    return binary("+", whole, binary("/", number(n), number(d)), true);
  }

  private call(token: Token): Expression {
    if (token.text === "frac")
      return { type: "group", operand: binary("/", this.latexArgument(), this.latexArgument()) };
    const name = token.text as FunctionName;
    if (name === "binom") return { type: "call", name, args: [this.latexArgument(), this.latexArgument()] };
    if (name === "sqrt" && this.peek()?.text === "[") {
      const degree = this.atom();
      return { type: "group", operand: binary("^", this.atom(), binary("/", number("1"), degree)) };
    }
    const base = name === "log" && this.take("_") ? [this.atom()] : [];
    const open = this.peek();
    if (open?.kind === "open" && /[({]/.test(open.text)) {
      this.position++;
      const args = this.list(() => this.sum());
      this.close(open);
      return { type: "call", name, args: [...args, ...base] };
    }
    if (name === "sqrt" && !token.spoken) return { type: "call", name, args: [this.atom()] };
    const args = [...this.list(() => this.signed()), ...base];
    // Only a sum is sure to end "sin 30°", and nothing is sure to end "the square root of 16".
    const next = this.peek();
    if (next && next.kind !== "close" && (token.spoken || !/^[-+]$/.test(next.text))) throw UNREADABLE;
    return { type: "call", name, args };
  }

  private list(item: () => Expression): Expression[] {
    const items = [item()];
    while (this.take(",")) items.push(item());
    return items;
  }

  /** Without braces LaTeX takes one character, so `\frac12` is a half. */
  private latexArgument(): Expression {
    const token = this.peek();
    if (token?.kind !== "number") return this.atom();
    if (token.text.length > 1) this.tokens[this.position] = { ...token, text: token.text.slice(1) };
    else this.position++;
    return number(token.text.charAt(0));
  }
}
