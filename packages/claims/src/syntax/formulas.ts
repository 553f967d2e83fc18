import { labelLength, remarkLength, splitVariables } from "./labels.js";
import type { Token } from "./lexer.js";

const LIST_FUNCTION = /^(?:gcd|lcm|sum|product|mean)$/;
const CURRENCY = /^[$€£¥₹]$/;

/** Cuts the prose away from a text's tokens. Each formula left has a relation and balanced brackets. */
export function findFormulas(tokens: readonly Token[]): Token[][] {
  const builder = new FormulaBuilder(tokens);
  for (let at = 0; at < tokens.length; ) at += builder.read(at);
  builder.finish();
  return builder.formulas;
}

class FormulaBuilder {
  readonly formulas: Token[][] = [];
  private current: Token[] = [];
  private openBrackets: number[] = [];
  /** Commas and "and" separate arguments here, rather than clauses. */
  private inList = false;

  constructor(private readonly tokens: readonly Token[]) {}

  /** Takes in the token at `at`, with any that belong to it, and says how many that was. */
  read(at: number): number {
    const token = this.tokens[at] as Token;
    const last = this.current.at(-1);
    if (token.kind === "pause") return this.pause(at);
    if (this.inList && (token.text === "," || token.text === "and")) {
      if (last?.text !== ",") this.current.push({ ...token, kind: "operator", text: "," });
      return 1;
    }
    if (token.text === "of" && (last?.text === "%" || last?.text === "{" || this.current.at(-2)?.text === "/")) {
      this.current.push({ ...token, kind: "operator" });
      return 1;
    }
    const variables = token.kind === "word" && last && splitVariables(this.tokens, at);
    if (variables) {
      this.current.push(...variables);
      return 1;
    }
    const taken = last?.kind === "number" || last?.kind === "close" || last?.kind === "label" ? this.annotation(at) : 0;
    if (taken === 0) this.symbol(token, this.tokens[at + 1]);
    return taken || 1;
  }

  finish(): void {
    if (this.current.length === 0) return;
    this.cutAtOpenBracket();
    this.emit(this.current);
    this.current = [];
    this.inList = false;
  }

  private annotation(at: number): number {
    const length = this.current.at(-1)?.kind === "label" ? 0 : labelLength(this.tokens, at);
    if (length === 0) return remarkLength(this.tokens, at);
    for (const token of this.tokens.slice(at, at + length)) this.current.push({ ...token, kind: "label" });
    return length;
  }

  private symbol(token: Token, next: Token | undefined): void {
    const { kind } = token;
    const isArticle = /^[aAI]$/.test(token.text) && token.spaced && next?.kind === "word";
    const afterLabel = this.current.at(-1)?.kind === "label" && !CURRENCY.test(this.current.at(-1)?.text ?? "");
    if (afterLabel && (kind === "number" || kind === "function" || kind === "variable")) this.finish();
    if (
      kind === "word" ||
      kind === "stop" ||
      isArticle ||
      (kind === "close" && this.openBrackets.pop() === undefined)
    ) {
      this.finish();
      return;
    }
    if (kind === "relation") this.cutAtOpenBracket();
    if (kind === "open") this.openBrackets.push(this.current.length);
    if (kind === "relation" || kind === "function") this.inList = LIST_FUNCTION.test(token.text);
    this.current.push(token);
  }

  /** Line breaks and LaTeX delimiters end a formula unless it plainly goes on. A currency sign is a label. */
  private pause(at: number): number {
    let end = at;
    let breaksLine = false;
    for (; this.tokens[end]?.kind === "pause"; end++) breaksLine ||= this.tokens[end]?.text === "\n";
    const [last, sign, next] = [this.current.at(-1), this.tokens[end - 1] as Token, this.tokens[end]];
    const isCurrency = CURRENCY.test(sign.text);
    const awaitsOperand = last && /operator|relation|open|function/.test(last.kind) && !/[!%°²³|]/.test(last.text);
    const takesOperand = next?.kind === "operator" && (next.text !== "-" || (isCurrency && end === at + 1));
    const joinsList = next && (next.text === "of" || (this.inList && /^(?:,|and)$/.test(next.text)));
    const goesOn = awaitsOperand || takesOperand || joinsList || next?.kind === "close";
    if (next?.kind !== "relation" && (breaksLine || !goesOn)) this.finish();
    if (isCurrency && next?.kind === "number" && !next.spaced) this.current.push({ ...sign, kind: "label" });
    return end - at;
  }

  /** A bracket that holds a relation or prose is punctuation, as in "seven (3 + 4 = 7)". */
  private cutAtOpenBracket(): void {
    const at = this.openBrackets.at(-1);
    if (at === undefined) return;
    this.emit(this.current.slice(0, this.openBrackets[0]));
    this.current = this.current.slice(at + 1);
    this.openBrackets = [];
  }

  private emit(formula: Token[]): void {
    if (formula.some(({ kind }) => kind === "relation")) this.formulas.push(formula);
  }
}
