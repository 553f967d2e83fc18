import type { Token } from "./lexer.js";

/** Words that go on with the sentence, or with the arithmetic, rather than name what is counted. */
const NO_LABEL = new Set(
  `a an the and or but so then thus hence therefore because since as if when while which that this it we i you he she
  they not no of in on at to for from by with into over than more less fewer higher lower larger smaller greater above
  below off short longer shorter later earlier faster slower are was were be has have had would will can must does
  mod modulo remainder rem r base xor am pm o'clock half halves third thirds quarter quarters fifths tenths hundredths
  point out after before`.split(/\s+/),
);

/** A lone letter after a number is a variable, except for these units and multiples. */
const UNIT_LETTER = /^[kKMBGmshgLl]$/;
const MAX_LABEL_WORDS = 4;

const isLabelWord = (token: Token | undefined): boolean =>
  token?.kind === "word" && !NO_LABEL.has(token.text.toLowerCase());

/** How many tokens from `at` name what the number before them counts: "red apples", "km/h", "cm^2". */
export function labelLength(tokens: readonly Token[], at: number): number {
  const first = tokens[at];
  const isUnitLetter = first?.kind === "variable" && UNIT_LETTER.test(first.text) && !/[\^²(]/.test(tokens[at + 1]?.text ?? "");
  if (!isUnitLetter && !isLabelWord(first) && !(first?.text === "/" && isLabelWord(tokens[at + 1]))) return 0;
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
  const continues = /operator|relation/.test(tokens[end + 1]?.kind ?? "");
  return end > at + 1 && tokens[end]?.kind === "close" && continues ? end + 1 - at : 0;
}

/** How far to look for the letters of a word such as "ab". */
const NEARBY_TOKENS = 16;

/** The word at `at` as a product of variables, if each of its letters is a variable nearby. */
export function splitVariables(tokens: readonly Token[], at: number): Token[] | undefined {
  const word = tokens[at];
  if (!word || !/^[a-z]{2,3}$/.test(word.text) || NO_LABEL.has(word.text)) return undefined;
  const nearby = tokens.slice(Math.max(0, at - NEARBY_TOKENS), at + NEARBY_TOKENS);
  const letters = [...word.text];
  if (!letters.every((letter) => nearby.some(({ kind, text }) => kind === "variable" && text === letter))) return undefined;
  return letters.map((text) => ({ ...word, kind: "variable", text }));
}

function spell(tokens: readonly Token[], at: number, count: number): string {
  return tokens
    .slice(at, at + count)
    .map(({ text }) => text)
    .join("");
}
