import type { Edit } from "../edits.js";

const COMMENT_OR_STRING = /%[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
const NESTING = /([()[\]{}]|\bif\b|\bendif\b)/;

const isQuoted = (text: string): boolean => /^["']/.test(text);

export const withoutComments = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (text) => (isQuoted(text) ? text : " "));

/** The text at the same offsets, with comments blank and with `_` for what is quoted. */
export const codeOf = (source: string): string =>
  source.replace(COMMENT_OR_STRING, (text) => (isQuoted(text) ? "_".repeat(text.length) : text.replace(/[^\n]/g, " ")));

/** Like `codeOf`, with `_` also for whatever is nested. */
export function outline(source: string): string {
  let depth = 0;
  const hide = (part: string) => {
    if (["(", "[", "{", "if"].includes(part)) depth++;
    const isNested = depth > 0;
    if ([")", "]", "}", "endif"].includes(part)) depth--;
    return isNested ? "_".repeat(part.length) : part;
  };
  return codeOf(source).split(NESTING).map(hide).join("");
}

/** The parts of an outline between the separators, without the space around them. It begins at the offset `at`. */
export function split(outer: string, separator: string, at = 0): Edit[] {
  return outer.split(separator).flatMap((part) => {
    const [text, start] = [part.trim(), at + part.search(/\S/)];
    at += part.length + separator.length;
    return text ? { start, end: start + text.length, text } : [];
  });
}

export const itemsOf = (source: string): string[] =>
  split(outline(source), ";").map(({ start, end }) => source.slice(start, end));

/** The name of the function, predicate or test that an item declares. */
export const functionName = (item: string): string | undefined =>
  /^(?:predicate\s|test\s|function\s[^:]*:)\s*(\w+|'[^']+')/.exec(item)?.[1];
