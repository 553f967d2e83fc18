import { type Block, type Document, type Span, spansOf, type Text } from "./document.js";
import { escapeInline, escapeLineStart, fenceFor } from "./markdown-escape.js";
import { passagesOf } from "./passages.js";
import { linesOf, oneLine, utcText } from "./text.js";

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

function tableRow(cells: readonly Text[]): string {
  return `| ${cells.map((cell) => textLines(cell).join(" <br> ").replaceAll("|", "\\|")).join(" | ")} |`;
}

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
      return [tableRow(block.columns), `|${" --- |".repeat(block.columns.length)}`, ...block.rows.map(tableRow)].join(
        "\n",
      );
  }
}

export const documentMarkdown = (document: Document): string =>
  document.map(blockMarkdown).filter(Boolean).join("\n\n");
