/** A pattern for any of these space-separated patterns, as whole words. An underscore stands for a space. */
export const anyOf = (words: string): string =>
  String.raw`\b(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})\b`;

/** Any one of the patterns. They are in lower case, like the surroundings that they are tried on. */
export const either = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

export const mentions = (words: string): RegExp => either(anyOf(words));
