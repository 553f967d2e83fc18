export type { Block, Button, Document, Span, Text } from "./document.js";
export { heading, list, paragraph, quote, quotes, table } from "./document.js";
export * from "./graph.js";
export { renderMermaid } from "./mermaid.js";
export { type DocumentFormat, renderDocument } from "./render.js";
export { clip, countOf, oneLine, terminalText } from "./text.js";
