const LETTER = String.raw`[a-z\u0400-\u04ff]`;

/** A pattern for any of these space-separated patterns, as whole words. An underscore stands for a space. */
export const anyOf = (words: string): string =>
  `(?<!${LETTER})(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})(?!${LETTER})`;

/** Any one of the patterns, in either case. */
export const either = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");

export const mentions = (words: string): RegExp => either(anyOf(words));
