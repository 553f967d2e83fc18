import type { Document } from "./document.js";
import { documentHtml, UNSTYLED } from "./html.js";
import { documentMarkdown } from "./markdown.js";

export type DocumentFormat = "json" | "markdown" | "html";

/** Markdown is GitHub-flavoured. HTML is a fragment with no styles. */
export function renderDocument(document: Document, format: DocumentFormat): string {
  switch (format) {
    case "json":
      return JSON.stringify(document);
    case "markdown":
      return documentMarkdown(document);
    case "html":
      return documentHtml(document, UNSTYLED).source;
    default:
      throw new RangeError(`Unknown format "${format}". Use json, markdown or html.`);
  }
}
