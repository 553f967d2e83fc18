import { findUnit } from "../units.js";
import type { Token } from "./lexer.js";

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

const nearby = (tokens: readonly Token[], at: number): Token[] =>
  tokens.slice(Math.max(0, at - NEARBY_TOKENS), at + NEARBY_TOKENS);

const isLabelWord = (token: Token | undefined): boolean =>
  token?.kind === "word" && !NO_LABEL.has(token.text.toLowerCase()) && !/n['’]t$/.test(token.text);

function startsLabel(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (token?.kind === "variable") {
    const isAlgebra = () =>
      nearby(tokens, at).some(({ kind, text }) => kind === "variable" && /[^aAIkKMBGmshgLl]/.test(text));
    return UNIT_LETTER.test(token.text) && !/[\^(]/.test(next?.text ?? "") && !isAlgebra();
  }
  if (!token || !isLabelWord(token)) return token?.text === "/" && isLabelWord(next);
  // "5AB" and "3xyz" are products, and "8th" is no amount.
  return (token.spaced && !/^[A-Z]{2}$/.test(token.text)) || findUnit(token.text) !== undefined;
}

/** How many tokens from `at` name what the number before them counts: "red apples", "km/h", "cm^2". */
export function labelLength(tokens: readonly Token[], at: number): number {
  const first = tokens[at];
  if (!startsLabel(tokens, at)) return 0;
  let end = at + (first?.text === "/" ? 2 : 1);
  for (let words = 1; words < MAX_LABEL_WORDS; words++) {
    const [token, next] = [tokens[end], tokens[end + 1]];
    if (isLabelWord(token)) end++;
    else if (token?.text === "/" && !token.spaced && (isLabelWord(next) || next?.kind === "variable")) end += 2;
  }
  const power = /^(?:[²³]|\^[23]|\^\{[23]\{)/.exec(spell(tokens, end, 4));
  return end - at + (power?.[0].length ?? 0);
}

/** How many tokens from `at` are a remark inside a formula, as in "$3 (lunch) + $4". */
export function remarkLength(tokens: readonly Token[], at: number): number {
  if (tokens[at]?.text !== "(" || !tokens[at]?.spaced) return 0;
  let end = at + 1;
  while (tokens[end]?.kind === "word") end++;
  const continues = /^[-+*/÷=≈]$/.test(tokens[end + 1]?.text ?? "");
  const isProse = end > at + 2 || (end > at + 1 && (tokens[at + 1]?.text.length ?? 0) > 2);
  return isProse && tokens[end]?.kind === "close" && continues ? end + 1 - at : 0;
}

/** The word at `at` as a product of variables, if each of its letters is a variable nearby. */
export function splitVariables(tokens: readonly Token[], at: number): Token[] | undefined {
  const word = tokens[at];
  if (!word || !/^[a-z]{2,3}$/.test(word.text) || NO_LABEL.has(word.text)) return undefined;
  const letters = [...word.text];
  if (!letters.every((letter) => nearby(tokens, at).some(({ kind, text }) => kind === "variable" && text === letter)))
    return undefined;
  return letters.map((text) => ({ ...word, kind: "variable", text }));
}

function spell(tokens: readonly Token[], at: number, count: number): string {
  return tokens
    .slice(at, at + count)
    .map(({ text }) => text)
    .join("");
}
