import { passagesOf } from "./passages.js";

/** On a live page, it POSTs to its path, which is appended to `./`. Markdown leaves it out. */
export interface Button {
  button: string;
  path: string;
}

/** A run of text. Every string is plain text: the renderers escape it. */
export type Span =
  | string
  | { strong: string }
  | { code: string }
  /** A bar filled from 0 to 1. */
  | { meter: number; label: string }
  /** A small histogram, scaled to its tallest bar. The label says in words what it shows, and `ends` names its sides. */
  | { bars: readonly number[]; label: string; ends?: readonly [first: string, last: string] }
  | Button
  /** ISO 8601. A page shows it in the reader's zone, and anything else in UTC. */
  | { time: string };

export type Text = Span | readonly Span[];

type Row = readonly Text[];
export type Block =
  | { type: "heading"; level: 1 | 2 | 3; text: Text }
  | { type: "paragraph"; text: Text }
  /** Someone's words. Their lines and indentation are kept. */
  | { type: "quote"; text: string }
  | { type: "list"; items: readonly Text[] }
  | { type: "table"; columns: readonly string[]; rows: readonly Row[] };

export type Document = readonly Block[];

export const heading = (level: 1 | 2 | 3, ...text: Span[]): Block => ({ type: "heading", level, text });
export const paragraph = (...text: Span[]): Block => ({ type: "paragraph", text });
export const quote = (text: string): Block => ({ type: "quote", text });
/** One quote for each stretch of prose or code, so that Markdown does not set all of a mixed text as code. */
export const quotes = (text: string): Block[] =>
  passagesOf(text).flatMap((passage) => (passage.text.trim() ? quote(passage.text.trimEnd()) : []));
export const list = (items: readonly Text[]): Block => ({ type: "list", items });
export const table = (columns: readonly string[], rows: readonly Row[]): Block => ({ type: "table", columns, rows });

/** The spans of a text, with neighbouring strings joined so that markup cannot form across them. */
export function spansOf(text: Text): Span[] {
  const spans: Span[] = [];
  for (const span of [text].flat()) {
    const last = spans.at(-1);
    if (typeof span === "string" && typeof last === "string") spans[spans.length - 1] = last + span;
    else spans.push(span);
  }
  return spans;
}
