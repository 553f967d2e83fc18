import type { Document } from "./document.js";
import { documentHtml, UNSTYLED } from "./html.js";
import { documentMarkdown } from "./markdown.js";

export type { Block, Button, Document, Span, Text } from "./document.js";
export { heading, list, paragraph, quote, quotes, table } from "./document.js";
export { anchorOf, type Branch, type Graph, type GraphNode, type Mark, type Shape } from "./graph.js";
export { renderMermaid } from "./mermaid.js";
export { clip, countOf, oneLine, terminalText } from "./text.js";

export type DocumentFormat = "json" | "markdown" | "html";

/** Markdown is GitHub-flavoured. HTML is a fragment with no styles. */
export function renderDocument(document: Document, format: DocumentFormat): string {
  if (format === "json") return JSON.stringify(document);
  if (format === "markdown") return documentMarkdown(document);
  if (format === "html") return documentHtml(document, UNSTYLED).source;
  throw new RangeError(`Unknown format "${format}". Use json, markdown or html.`);
}
