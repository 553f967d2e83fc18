import { type Block, type Document, isPreformatted, type Span, spansOf, type Text } from "./document.js";
import { html, type Markup } from "./markup.js";
import { linesOf } from "./text.js";

const withBreaks = (text: string): Markup =>
  html`${linesOf(text).map((line, index) => [index > 0 && html`<br>`, line])}`;

function spanHtml(span: Span): Markup {
  if (typeof span === "string") return withBreaks(span);
  if ("strong" in span) return html`<b>${span.strong}</b>`;
  if ("code" in span) return html`<code>${span.code}</code>`;
  return html`<meter value="${span.meter.toFixed(3)}"></meter> <span>${span.label}</span>`;
}

const textHtml = (text: Text): Markup => html`${spansOf(text).map(spanHtml)}`;

function blockHtml(block: Block): Markup {
  switch (block.type) {
    case "heading":
      return html`<h${block.level}>${textHtml(block.text)}</h${block.level}>`;
    case "paragraph":
      return html`<p>${textHtml(block.text)}</p>`;
    case "quote":
      return isPreformatted(block.text)
        ? html`<pre>${block.text}</pre>`
        : html`<blockquote>${withBreaks(block.text)}</blockquote>`;
    case "list":
      return html`<ul>${block.items.map((item) => html`<li>${textHtml(item)}</li>`)}</ul>`;
    case "table":
      return html`<table>
        <thead><tr>${block.columns.map((column) => html`<th>${column}</th>`)}</tr></thead>
        <tbody>${block.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${textHtml(cell)}</td>`)}</tr>`)}</tbody>
      </table>`;
  }
}

export const documentHtml = (document: Document): Markup => html`${document.map(blockHtml)}`;
