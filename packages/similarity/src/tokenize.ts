/** Scripts that do not set words apart. Korean joins particles to its words, so it is cut the same way. */
const UNSPACED = [
  String.raw`\p{sc=Han}`,
  String.raw`\p{sc=Hiragana}`,
  String.raw`\p{sc=Katakana}ー`,
  String.raw`\p{sc=Hangul}`,
  String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`,
];
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${UNSPACED.join("")}]]`;
/** A dot or an apostrophe inside a word, or a comma that sets off thousands. */
const JOINER = String.raw`(?:[.']|(?<=\d),(?=\d{3}(?!\d)))`;
const UNSPACED_RUN = UNSPACED.map((script) => `[${script}]+`).join("|");

const ASCII_WORD = String.raw`\w+(?:${JOINER}\w+)*`;
const UNICODE_WORD = String.raw`(${UNSPACED_RUN})|(?!\p{M})${LETTER}+(?:${JOINER}${LETTER}+)*`;
const NOT_ASCII = /[^\0-\x7f]/;
const UNSPACED_BLOCK = /^[\u0e00-\u109f\u1780-\u17ff\u3041-\u30fa\u30fc\u3400-\ud7af\u{20000}-\u{3ffff}]/u;
const CHARACTER = /\P{M}\p{M}*/gu;

/** Dashes, quotes, arrows, signs and emoji are common in English, and call for no knowledge of letters. */
const OTHER_LETTER = /(?!\ufe0f)[^\0-\x7f×÷\u2010-\u2bff\u{1f000}-\u{1faff}]/u;

/** One spelling for characters that have several: full-width forms, ligatures, the curly apostrophe. */
export const normalize = (text: string): string =>
  NOT_ASCII.test(text) ? text.normalize("NFKC").replaceAll("’", "'") : text;

/** Whether a token is of a script that is cut into pairs. Such a token has no case, accents or endings. */
export function isUnspaced(token: string): boolean {
  return token.charCodeAt(0) >= 0xe00 && UNSPACED_BLOCK.test(token);
}

function cutter(also: string): (text: string) => string[] {
  const ascii = new RegExp(ASCII_WORD + also, "gu");
  // Unicode classes take milliseconds to compile, which English never has to pay.
  let unicode: RegExp | undefined;
  return (written) => {
    const text = normalize(written);
    if (!OTHER_LETTER.test(text)) return text.match(ascii) ?? [];
    unicode ??= new RegExp(UNICODE_WORD + also, "gv");
    const found: string[] = [];
    for (const [word, run] of text.matchAll(unicode))
      for (const piece of run ? bigrams(run) : [word]) found.push(piece);
    return found;
  };
}

/** Like `tokenize`, with each word in the case it was written in. */
export const words = cutter("");

/** The same words, with every other character between them but plain spaces. */
export const wordsAndMarks = cutter(String.raw`|[^ \t\r]`);

/**
 * Lower-cased words in any script. Accents, decimals (`3.14`) and identifiers (`pool_size`, `nav.tsx`) stay whole.
 * Chinese, Japanese, Korean and Thai become overlapping pairs of characters.
 */
export function tokenize(text: string): string[] {
  return words(text).map((word) => word.toLowerCase());
}

function bigrams(run: string): string[] {
  const characters = run.match(CHARACTER) ?? [];
  if (characters.length < 2) return characters;
  return characters.slice(1).map((character, index) => characters[index] + character);
}
