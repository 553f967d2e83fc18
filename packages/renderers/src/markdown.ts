import { type Block, type Document, type Span, spansOf, type Text } from "./document.js";
import { passagesOf } from "./passages.js";
import { linesOf, oneLine, utcText } from "./text.js";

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
function escapeInline(text: string): string {
  const escaped = MARK.test(text) ? text.replace(INLINE_MARKUP, (marks) => marks.replace(/./g, "\\$&")) : text;
  if (escaped.search(URL_START) < 0) return escaped;
  // A bare URL becomes a link that shows its backslashes, so one that has any, or may gain one in a table, must not.
  return escaped.replace(/[^ \n]+/g, (word) => (/[\\|]/.test(word) ? word.replace(URL_START, "\\$&") : word));
}

/** Keeps a trimmed line, whose spans are already escaped, from opening a block. */
const escapeLineStart = (line: string): string =>
  BLOCK_MARKUP.test(line) ? `\\${line}` : line.replace(/^(\d{1,9})(?=[.)](?:\s|$))/, "$1\\");

/** A run of at least `shortest` backticks that nothing in the text can close. */
function fenceFor(text: string, shortest: number): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  return "`".repeat(Math.max(shortest, longestRun + 1));
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  const padding = fence.length > 1 ? " " : "";
  return code && fence + padding + code + padding + fence;
}

function spanMarkdown(span: Span): string {
  if (typeof span === "string") return escapeInline(span);
  if ("label" in span) return escapeInline(span.label);
  if ("button" in span) return "";
  if ("time" in span) return utcText(span.time);
  if ("code" in span) return codeSpan(oneLine(span.code));
  const strong = escapeInline(oneLine(span.strong));
  return strong && `**${strong}**`;
}

const textLines = (text: Text): string[] =>
  linesOf(spansOf(text).map(spanMarkdown).join("").trim()).map((line) => line.trim());

/** The text's lines as a block, with two spaces ending each line that must not run into the next. */
const blockLines = (text: Text): string[] =>
  textLines(text).map((line, index, lines) => escapeLineStart(line) + (line && lines[index + 1] ? "  " : ""));

const tableRow = (cells: readonly Text[]): string =>
  `| ${cells.map((cell) => textLines(cell).join(" <br> ").replaceAll("|", "\\|")).join(" | ")} |`;

function quoteMarkdown(text: string): string {
  // Markdown drops indentation, even that of prose.
  const hasLayout = /^(?:\t| {2})/m.test(text) || passagesOf(text).some(({ kind }) => kind === "code");
  if (!hasLayout) return `> ${blockLines(text).join("\n> ")}`;
  const fence = fenceFor(text, 3);
  return [fence, ...linesOf(text), fence].join("\n");
}

function blockMarkdown(block: Block): string {
  switch (block.type) {
    case "heading":
      // Number signs at the end of a heading would be dropped as its closing mark.
      return `${"#".repeat(block.level)} ${textLines(block.text).join(" ")}`.replace(/(?<=\s)#+$/, "\\$&");
    case "paragraph":
      return blockLines(block.text).join("\n");
    case "quote":
      return quoteMarkdown(block.text);
    case "list":
      return block.items.map((item) => `- ${blockLines(item).join("\n  ")}`).join("\n");
    case "table":
      return [block.columns, block.columns.map(() => "---"), ...block.rows].map(tableRow).join("\n");
  }
}

export const documentMarkdown = (document: Document): string =>
  document.map(blockMarkdown).filter(Boolean).join("\n\n");
