import { findUnit } from "../units.js";
import { type Token, textsOf } from "./lexer.js";

const LIST_FUNCTION = /^(?:gcd|lcm|sum|product|mean)$/;
export const CURRENCY = /^\p{Sc}$/u;
/** Words that go on with the sentence, or with the arithmetic, rather than name what is counted. */
const NO_LABEL = new Set(
  `a an the and or but so then thus hence therefore because since as if when while which that this it we i you he she
  they not no of in on at to for from by with into over than more less fewer higher lower larger smaller greater above
  below off short longer shorter later earlier faster slower are was were be has have had would will can must does
  mod modulo remainder rem r base xor am pm o'clock half halves third thirds quarter quarters fifths tenths hundredths
  point out after before looks seems appears needs cannot`.split(/\s+/),
);
/** A lone letter after a number is a variable, except for these units and multiples. */
const UNIT_LETTER = /^[kKMBGmshgLl]$/;
const MAX_LABEL_WORDS = 4;
/** How far to look for variables, which show that "2k" or "ab" is algebra. */
const NEARBY_TOKENS = 16;

export const isRelation = ({ kind }: Token): boolean => kind === "relation";

/** Cuts the prose away from a text's tokens. Each formula left has a relation and balanced brackets. */
export function findFormulas(tokens: readonly Token[]): Token[][] {
  const formulas: Token[][] = [];
  let current: Token[] = [];
  let openBrackets: number[] = [];
  /** Commas and "and" separate arguments here, rather than clauses. */
  let inList = false;

  for (let at = 0; at < tokens.length; ) at += read(tokens[at] as Token, at);
  finish();
  return formulas.filter((formula) => formula.some(isRelation));

  /** Takes in a token, with any that belong to it, and says how many that was. */
  function read(token: Token, at: number): number {
    if (token.kind === "pause") return pause(at);
    const last = current.at(-1);
    const variables = last && token.kind === "word" && splitVariables(token, tokens, at);
    if (inList && (token.text === "," || token.text === "and")) {
      if (last?.text !== ",") current.push({ ...token, kind: "operator", text: "," });
    } else if (token.text === "of" && (last?.text === "%" || last?.text === "{" || current.at(-2)?.text === "/")) {
      current.push({ ...token, kind: "operator" });
    } else if (variables) current.push(...variables);
    else return annotation(at) || symbol(token, tokens[at + 1]);
    return 1;
  }

  /** The label or the remark that follows an operand. */
  function annotation(at: number): number {
    const kind = current.at(-1)?.kind;
    if (kind !== "number" && kind !== "close" && kind !== "label") return 0;
    const length = kind === "label" ? 0 : labelLength(tokens, at);
    for (const token of tokens.slice(at, at + length)) current.push({ ...token, kind: "label" });
    return length || remarkLength(tokens, at);
  }

  function symbol(token: Token, following: Token | undefined): number {
    const { kind, text } = token;
    const last = current.at(-1);
    if (last?.kind === "label" && !CURRENCY.test(last.text) && /number|function|variable/.test(kind)) finish();
    const isArticle = kind === "variable" && token.spaced && following?.kind === "word" && /[aAI]/.test(text);
    const isUnopened = kind === "close" && openBrackets.pop() === undefined;
    if (kind === "relation") cutAtOpenBracket();
    if (kind === "open") openBrackets.push(current.length);
    if (kind === "relation" || kind === "function") inList = LIST_FUNCTION.test(text);
    if (kind === "word" || kind === "stop" || isArticle || isUnopened) finish();
    else current.push(token);
    return 1;
  }

  /** Line breaks and LaTeX delimiters end a formula unless it plainly goes on. A currency sign is a label. */
  function pause(at: number): number {
    let end = at;
    let breaksLine = false;
    for (; tokens[end]?.kind === "pause"; end++) breaksLine ||= tokens[end]?.text === "\n";
    const [last, sign, after] = [current.at(-1), tokens[end - 1] as Token, tokens[end]];
    const isCurrency = CURRENCY.test(sign.text);
    const awaitsOperand = last && /operator|relation|open|function/.test(last.kind) && !/[!%°²³|]/.test(last.text);
    const takesOperand = after?.kind === "operator" && (after.text !== "-" || (isCurrency && end === at + 1));
    const joinsList = after && (after.text === "of" || (inList && /^(?:,|and)$/.test(after.text)));
    const goesOn = awaitsOperand || takesOperand || joinsList || after?.kind === "close";
    if (after?.kind !== "relation" && (breaksLine || !goesOn)) finish();
    if (isCurrency && after?.kind === "number" && !after.spaced) current.push({ ...sign, kind: "label" });
    return end - at;
  }

  /** A bracket that holds a relation or prose is punctuation, as in "seven (3 + 4 = 7)". */
  function cutAtOpenBracket(): void {
    const innermost = openBrackets.at(-1);
    if (innermost === undefined) return;
    formulas.push(current.slice(0, openBrackets[0]));
    current = current.slice(innermost + 1);
    openBrackets = [];
  }

  function finish(): void {
    if (current.length === 0) return;
    cutAtOpenBracket();
    formulas.push(current);
    current = [];
    inList = false;
  }
}

const variablesNear = (tokens: readonly Token[], at: number): string[] =>
  textsOf(tokens.slice(Math.max(0, at - NEARBY_TOKENS), at + NEARBY_TOKENS), "variable");

/** A word as a product of variables, if each of its letters is a variable nearby. */
function splitVariables(word: Token, tokens: readonly Token[], at: number): Token[] | undefined {
  if (!/^[a-z]{2,3}$/.test(word.text) || NO_LABEL.has(word.text)) return undefined;
  const letters = [...word.text].map((text): Token => ({ ...word, kind: "variable", text }));
  return letters.every(({ text }) => variablesNear(tokens, at).includes(text)) ? letters : undefined;
}

const isLabelWord = (token: Token | undefined): boolean =>
  token?.kind === "word" && !NO_LABEL.has(token.text.toLowerCase()) && !/n['’]t$/.test(token.text);

function startsLabel(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (token?.kind === "variable") {
    const isUnit = UNIT_LETTER.test(token.text) && !/[\^(]/.test(next?.text ?? "");
    return isUnit && variablesNear(tokens, at).every((letter) => UNIT_LETTER.test(letter) || /[aAI]/.test(letter));
  }
  if (!token || !isLabelWord(token)) return token?.text === "/" && isLabelWord(next);
  // "5AB" and "3xyz" are products, and "8th" is no amount.
  return (token.spaced && !/^[A-Z]{2}$/.test(token.text)) || findUnit(token.text) !== undefined;
}

/** How many tokens from `at` name what the number before them counts: "red apples", "km/h", "cm^2". */
function labelLength(tokens: readonly Token[], at: number): number {
  if (!startsLabel(tokens, at)) return 0;
  let end = at + (tokens[at]?.text === "/" ? 2 : 1);
  for (let words = 1; words < MAX_LABEL_WORDS; words++) {
    const [token, next] = [tokens[end], tokens[end + 1]];
    if (isLabelWord(token)) end++;
    else if (token?.text === "/" && !token.spaced && (isLabelWord(next) || next?.kind === "variable")) end += 2;
  }
  const ahead = tokens.slice(end, end + 4).map(({ text }) => text);
  const [power = ""] = /^(?:[²³]|\^[23]|\^\{[23]\{)/.exec(ahead.join("")) ?? [];
  return end - at + power.length;
}

/** How many tokens from `at` are a remark inside a formula, as in "$3 (lunch) + $4". */
function remarkLength(tokens: readonly Token[], at: number): number {
  if (tokens[at]?.text !== "(" || !tokens[at]?.spaced) return 0;
  let end = at + 1;
  while (tokens[end]?.kind === "word") end++;
  const continues = /^[-+*/÷=≈]$/.test(tokens[end + 1]?.text ?? "");
  const isProse = end > at + 2 || (end > at + 1 && (tokens[at + 1]?.text.length ?? 0) > 2);
  return isProse && tokens[end]?.kind === "close" && continues ? end + 1 - at : 0;
}
