import { isStopWord, stem } from "@x/similarity";
import * as lexicon from "./lexicon.js";

/**
 * - `specific`: a number, name, file, identifier or formula
 * - `topic`: any other word of subject matter
 * - `act`, `generality`: a group of the lexicon
 * - `direction`, `negation`, `break`, `filler`: grammar
 */
export type Role = "specific" | "topic" | "act" | "generality" | "direction" | "negation" | "break" | "filler";

export interface Token {
  role: Role;
  /** What the token is compared by. */
  key: string;
  /** As written, in lower case. */
  word: string;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${UNSPACED}]]`;
// Intl.Segmenter is quadratic in its input, so it is given short runs.
const PIECE = `([${UNSPACED}]{1,200})|${LETTER}+(?:['.]${LETTER}+)*|[^\\s]|\\n`;

const SENTENCE_END = /^[.!?:\n。]$/;
const CLAUSE_END = /^[,;、—–]$/;
const QUOTE = /^[`"'“”‘«»「」]$/;
const WORD = /^[\p{L}\p{N}_]/u;
const IDENTIFIER = /[\d_.]|\p{Ll}\p{Lu}/u;
/** Punctuation that is part of a formula beside a number or a variable, and layout anywhere else. */
const LAYOUT = /^[-*#()$\\/¿¡•]+$/;
const OPERAND = /^(?:\d.*|[b-zB-HJ-Zα-ω])$/;
const IDIOM = new RegExp(String.raw`\b(?:${Object.keys(lexicon.IDIOMS).join("|")})(?!\w)`, "gi");
const KOREAN_ENDING = /(?<=.)(?:[하합했해할됩되됐입].*|에서|으로|[은는이가을를에의도로와과])$/;

let tools: { piece: RegExp; roles: Map<string, Omit<Token, "word">> } | undefined;
let segmenter: Intl.Segmenter | undefined;

export const listed = (words: string): string[] => words.trim().split(/\s+/);

function buildRoles(): Map<string, Omit<Token, "word">> {
  const roles = new Map<string, Omit<Token, "word">>();
  for (const word of listed(lexicon.FILLER)) roles.set(stem(word), { role: "filler", key: "" });
  for (const [role, groups] of [
    ["generality", lexicon.GENERALITIES],
    ["act", lexicon.ACTS],
  ] as const) {
    for (const [key, words] of Object.entries(groups)) {
      for (const word of listed(words)) roles.set(stem(word), { role, key: `#${key}` });
    }
  }
  return roles;
}

const GRAMMAR = new Map<string, Role>([
  ...listed(lexicon.DIRECTIONS).map((word) => [word, "direction"] as const),
  ...listed(lexicon.CONJUNCTIONS).map((word) => [word, "break"] as const),
  ...listed(lexicon.NEGATIONS).map((word) => [word, "negation"] as const),
]);

/** Cuts a text into words and formulas, and gives each its role. */
export function tokensOf(text: string): Token[] {
  const pieces = piecesOf(text);
  const tokens: Token[] = [];
  const shouted = text === text.toUpperCase();
  let opensSentence = true;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] ?? "";
    if (QUOTE.test(piece)) continue;
    if (SENTENCE_END.test(piece) || CLAUSE_END.test(piece)) {
      tokens.push({ role: "break", key: "", word: piece });
      opensSentence ||= SENTENCE_END.test(piece);
    } else if (isFormulaPart(piece)) {
      let formula = piece;
      while (isFormulaPart(pieces[at + 1] ?? ".")) formula += ` ${pieces[++at]}`;
      if (!LAYOUT.test(formula.replaceAll(" ", ""))) tokens.push({ role: "specific", key: formula, word: formula });
    } else {
      const quoted = QUOTE.test(pieces[at - 1] ?? "") && QUOTE.test(pieces[at + 1] ?? "");
      tokens.push(...classify(piece, quoted || (!opensSentence && !shouted && /^\p{Lu}/u.test(piece))));
      opensSentence = false;
    }
  }
  return tokens;
}

function isFormulaPart(piece: string): boolean {
  return (
    OPERAND.test(piece) ||
    !(WORD.test(piece) || QUOTE.test(piece) || SENTENCE_END.test(piece) || CLAUSE_END.test(piece))
  );
}

function piecesOf(text: string): string[] {
  tools ??= { piece: new RegExp(PIECE, "gv"), roles: buildRoles() };
  const plain = text
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(IDIOM, (idiom) => lexicon.IDIOMS[idiom.toLowerCase()] ?? idiom);
  const pieces: string[] = [];
  for (const [piece, unspaced] of plain.matchAll(tools.piece)) {
    if (!unspaced) pieces.push(piece);
    else {
      segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
      for (const { segment } of segmenter.segment(unspaced)) pieces.push(segment);
    }
  }
  return pieces;
}

function classify(piece: string, named: boolean): Token[] {
  const word = piece.toLowerCase();
  if (IDENTIFIER.test(piece)) return [{ role: "specific", key: word, word }];
  const grammar = word.endsWith("n't") || /[않없]|^아[니닙닌]/.test(word) ? "negation" : GRAMMAR.get(word);
  if (grammar) return [{ role: grammar, key: word, word }];
  if (named && piece === "A") return [{ role: "specific", key: word, word }];
  if (isStopWord(word) || /^[ぁ-ゖ]{1,2}$/.test(word)) return [{ role: "filler", key: "", word }];
  const key = stem(word).replace(KOREAN_ENDING, "");
  if (named) return [{ role: "specific", key, word }];
  const known = tools?.roles.get(key);
  if (known) return [{ ...known, word }];
  if (/^\p{sc=Han}./u.test(word)) return [...word].flatMap((character) => classify(character, false));
  return [{ role: "topic", key, word }];
}
