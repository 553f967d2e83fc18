const anyOf = (patterns: RegExp[], flags: string): RegExp =>
  new RegExp(patterns.map((pattern) => pattern.source).join("|"), flags);

/** What CommonMark or GitHub could read as markup where it stands. `a_b`, `2 * 3`, `x < y` and `~5` are left alone. */
const INLINE_MARKUP = anyOf(
  [
    /`/u,
    /\\(?![\p{L}\p{N}])/u,
    /(?<! )\*|\*(?! )/u,
    /(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/u,
    // Strikethrough and maths cannot form without a closing mark, so one that can only open is harmless.
    /(?<=[^ \n(])[~$]|(?<![ \n])[~$](?![\p{L}\p{N}])/u,
    /\](?=[(:])/u,
    /<(?=[A-Za-z/!?]|[^\s<>@]*@)/u,
    /&(?=#?\w+;)/u,
  ],
  "gu",
);

/** The characters that `INLINE_MARKUP` can match. Most prose has none, and is spared its look-behinds. */
const MARK = /[`\\*_~$\]<&]/;

/** The start of a heading, quote, list, task box, rule, fence, heading underline or a table's second row. */
const BLOCK_MARKUP = anyOf([/^#{1,6}(?:\s|$)/, /^[>[]/, /^[-+*](?:\s|$)/, /^~~~/, /^=+$/, /^[-|:][-|:\s]*$/], "");

const URL_START = /:(?=\/\/)|(?<=www)\./gi;

/** Escapes the text of one span. */
export function escapeInline(text: string): string {
  const escaped = MARK.test(text) ? text.replace(INLINE_MARKUP, (marks) => marks.replace(/./g, "\\$&")) : text;
  if (escaped.search(URL_START) < 0) return escaped;
  // A bare URL becomes a link that shows its backslashes, so one that has any, or may gain one in a table, must not.
  return escaped.replace(/[^ \n]+/g, (word) => (/[\\|]/.test(word) ? word.replace(URL_START, "\\$&") : word));
}

/** Keeps a trimmed line, whose spans are already escaped, from opening a block. */
export const escapeLineStart = (line: string): string =>
  BLOCK_MARKUP.test(line) ? `\\${line}` : line.replace(/^(\d{1,9})(?=[.)](?:\s|$))/, "$1\\");

/** A run of at least `shortest` backticks that nothing in the text can close. */
export function fenceFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return "`".repeat(Math.max(shortest, longestRun + 1));
}
