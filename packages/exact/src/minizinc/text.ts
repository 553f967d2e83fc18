import type { Span } from "../edits.js";

const COMMENT_OR_STRING = /%[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
const NESTING = /[([{]|\bif\b|([)\]}]|\bendif\b)/g;

const isQuoted = (text: string): boolean => /^["']/.test(text);

export const withoutComments = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (text) => (isQuoted(text) ? text : " "));

/** The text at the same offsets, with comments blank and with `_` for what is quoted. */
export const codeOf = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (text) => (isQuoted(text) ? "_".repeat(text.length) : text.replace(/[^\n]/g, " ")));

/** Like `codeOf`, with `_` also for whatever is nested. */
export function outline(source: string): string {
  const code = codeOf(source);
  let [outer, depth] = ["", 0];
  const advance = (to: number) => {
    outer += depth > 0 ? "_".repeat(to - outer.length) : code.slice(outer.length, to);
  };
  for (const { 0: mark, 1: closes, index } of code.matchAll(NESTING)) {
    advance(closes ? index + mark.length : index);
    depth += closes ? -1 : 1;
  }
  advance(code.length);
  return outer;
}

/** The parts of a span between the separators, without the space around them. */
export function split(outer: string, separator: string, { start, end }: Span = { start: 0, end: outer.length }) {
  let at = start;
  return outer
    .slice(start, end)
    .split(separator)
    .map((part): Span => {
      const span = { start: at + part.length - part.trimStart().length, end: at + part.trimEnd().length };
      at += part.length + separator.length;
      return span;
    })
    .filter((span) => span.start < span.end);
}

export const itemsOf = (source: string): string[] =>
  split(outline(source), ";").map(({ start, end }) => source.slice(start, end));

/** The name of the function, predicate or test that an item declares. */
export const functionName = (item: string): string | undefined =>
  /^(?:predicate\s|test\s|function\s[^:]*:)\s*(\w+|'[^']+')/.exec(item)?.[1];
