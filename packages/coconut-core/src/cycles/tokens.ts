import { stem } from "@x/similarity";
import { FILLER_PHRASES, IDIOMS, INTERJECTION } from "./lexicon.js";
import { classify, type Token } from "./word-roles.js";

/** The search tokenizer drops punctuation and case. Here they mark clauses, formulas and names, so they are kept. */
interface Piece {
  kind: "word" | "stop" | "pause" | "quote" | "symbol";
  text: string;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${UNSPACED}]]`;
// Intl.Segmenter is quadratic in its input, so it is given short runs.
const PIECE = new RegExp(`([${UNSPACED}]{1,200})|(${LETTER}+(?:['.\\/]${LETTER}+)*)|\\S|\\n`, "gv");
const PHRASES = [...FILLER_PHRASES.trim().split(/\s*\|\s*/), ...Object.keys(IDIOMS)];
const IDIOM = new RegExp(String.raw`(?<!\w)(?:${PHRASES.join("|")})(?!\w)`, "gi");
const MARKS = [
  ["stop", ".!?:\n。"],
  ["pause", ",;、—–"],
  ["quote", "`\"'“”‘«»「」"],
] as const;

const IDENTIFIER = /[\d_./]|[a-z][A-Z]/;
const NUMBER_OR_VARIABLE = /^(?:\d|[A-Za-zα-ω]$)/;
const ONE_LETTER_WORD = /^[aAeEiIoO]$/;
const CAPITALISED = /^(?!I(?:'|$))\p{Lu}/u;
/** Bullets, hyphens, emphasis and brackets, alone or around a single number, are not mathematics. */
const LAYOUT = /^[-*#()$\\/¿¡• ]*$|^[(*# ]*(\w[\w.]*)[-()* ]*$/;

let segmenter: Intl.Segmenter | undefined;

/** Cuts a text into words and formulas, and gives each its role. */
export function tokensOf(text: string): Token[] {
  const pieces = piecesOf(text);
  const shouted = text === text.toUpperCase();
  const tokens: Token[] = [];
  let opensSentence = true;
  for (let at = 0; at < pieces.length; at++) {
    const { kind, text: written } = pieces[at] as Piece;
    const word = written.toLowerCase();
    if (kind === "stop" || kind === "pause") {
      tokens.push({ role: "break", key: word, word });
      opensSentence ||= kind === "stop";
    } else if (inFormula(pieces, at)) {
      // A formula is one token, so that any change in it is new.
      let formula = written;
      while (inFormula(pieces, at + 1)) formula += ` ${pieces[++at]?.text}`;
      const key = formula.replace(LAYOUT, "$1");
      if (key) tokens.push({ role: "specific", key, word: key });
      opensSentence &&= !/^[A-Za-z]/.test(key);
    } else if (kind === "word") {
      const quoted = pieces[at - 1]?.kind === "quote" && pieces[at + 1]?.kind === "quote";
      const named = quoted || (!opensSentence && !shouted && CAPITALISED.test(written));
      if (IDENTIFIER.test(written)) tokens.push({ role: "specific", key: word, word });
      // By its stem, a name still matches itself at the start of a sentence, where it passes for an ordinary word.
      else if (named) tokens.push({ role: "specific", key: stem(word), word });
      else tokens.push(...classify(word, tokens.at(-1)?.word === "the"));
      opensSentence = false;
    }
  }
  return tokens;
}

function inFormula(pieces: Piece[], at: number): boolean {
  const piece = pieces[at];
  // The order within a list of numbers, a point or a time matters.
  if (piece?.text === "," || piece?.text === ":")
    return [at - 1, at + 1].every((side) => /^\d/.test(pieces[side]?.text ?? ""));
  if (piece?.kind !== "word") return piece?.kind === "symbol";
  if (!ONE_LETTER_WORD.test(piece.text)) return NUMBER_OR_VARIABLE.test(piece.text);
  const next = pieces[at + 1]?.kind;
  return next !== "word" && next !== "quote";
}

function piecesOf(text: string): Piece[] {
  const plain = text
    .normalize("NFKC")
    .replaceAll("’", "'")
    .replace(/\b(re)-/gi, "$1")
    .replace(INTERJECTION, "")
    .replace(IDIOM, (idiom) => IDIOMS[idiom.toLowerCase()] ?? "");
  const pieces: Piece[] = [];
  for (const [piece, unspaced, word] of plain.matchAll(PIECE)) {
    if (unspaced) {
      segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
      for (const { segment } of segmenter.segment(unspaced)) pieces.push({ kind: "word", text: segment });
    } else {
      const kind = word ? "word" : MARKS.find(([, marks]) => marks.includes(piece))?.[0];
      pieces.push({ kind: kind ?? "symbol", text: piece });
    }
  }
  return pieces;
}
