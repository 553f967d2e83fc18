import { normalize, perWord, stem } from "@x/similarity";
import { FILLER_PHRASES, IDIOMS, INTERJECTION } from "./vocabulary.js";
import { classify, type Token } from "./word-roles.js";

/** The search tokenizer drops punctuation and case. Here they mark clauses, formulas and names, so they are kept. */
interface Piece {
  kind: "word" | "stop" | "pause" | "quote" | "symbol";
  text: string;
  /** Whether it is part of a formula: always, or unless a word follows, as one does the article "a". */
  isMathematical: boolean | "alone";
  /** What it is as a word, by where it stands. */
  as: Record<"word" | "noun" | "name", Token[]>;
  isCapitalised: boolean;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${UNSPACED}]]`;
// Intl.Segmenter is quadratic in its input, so it is given short runs.
const PIECE = new RegExp(`[${UNSPACED}]{1,200}|${LETTER}+(?:['.\\/]${LETTER}+)*|\\S|\\n`, "gv");
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "v");
const WORD_START = /^[\p{L}\p{M}\p{N}_]/u;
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

/** Pieces kept, at about 400 bytes each. A thousand real thoughts hold about 4,000 different ones. */
const REMEMBERED_PIECES = 8_000;

let segmenter: Intl.Segmenter | undefined;

/** Cuts a text into words and formulas, and gives each its role. */
export function tokensOf(text: string): Token[] {
  const pieces = piecesOf(text);
  const shouted = text === text.toUpperCase();
  const tokens: Token[] = [];
  let opensSentence = true;
  for (let at = 0; at < pieces.length; at++) {
    const { kind, text: written, as, isCapitalised } = pieces[at] as Piece;
    if (kind === "stop" || kind === "pause") {
      tokens.push({ role: "break", key: written, word: written });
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
      const named = quoted || (isCapitalised && !opensSentence && !shouted);
      for (const token of named ? as.name : tokens.at(-1)?.word === "the" ? as.noun : as.word) tokens.push(token);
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
  if (piece?.isMathematical !== "alone") return piece?.isMathematical === true;
  const next = pieces[at + 1]?.kind;
  return next !== "word" && next !== "quote";
}

function piecesOf(text: string): Piece[] {
  const plain = normalize(text)
    .replace(/\b(re)-/gi, "$1")
    .replace(INTERJECTION, "")
    .replace(IDIOM, (idiom) => IDIOMS[idiom.toLowerCase()] ?? "");
  const pieces: Piece[] = [];
  for (const run of plain.match(PIECE) ?? []) for (const piece of piecesOfRun(run)) pieces.push(piece);
  return pieces;
}

const piecesOfRun = perWord((run): Piece[] => {
  if (UNSPACED_START.test(run)) {
    segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
    return [...segmenter.segment(run)].flatMap(({ segment }) =>
      segment === run ? pieceOf("word", run) : piecesOfRun(segment),
    );
  }
  const mark = MARKS.find(([, marks]) => marks.includes(run))?.[0];
  return [pieceOf(WORD_START.test(run) ? "word" : (mark ?? "symbol"), run)];
}, REMEMBERED_PIECES);

function pieceOf(kind: Piece["kind"], text: string): Piece {
  const word = text.toLowerCase();
  const identifier: Token[] | undefined = IDENTIFIER.test(text) ? [{ role: "specific", key: word, word }] : undefined;
  return {
    kind,
    text,
    isMathematical: ONE_LETTER_WORD.test(text) ? "alone" : kind === "symbol" || NUMBER_OR_VARIABLE.test(text),
    as: {
      word: identifier ?? classify(word),
      noun: identifier ?? classify(word, true),
      // By its stem, a name still matches itself at the start of a sentence, where it passes for an ordinary word.
      name: identifier ?? [{ role: "specific", key: stem(word), word }],
    },
    isCapitalised: CAPITALISED.test(text),
  };
}
