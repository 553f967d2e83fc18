/** Just after a stop. An abbreviation and a list's "1." end nothing. */
const AFTER_A_STOP = /(?<=[.!?…]["'”’)*]{0,3})(?<!\b(?:e\.g|i\.e|vs|cf|Mrs?|Ms|Dr)\.|^ {0,8}\d{1,3}\.)/.source;
/** After a stop that a space follows, after a full-width stop, or at a line break. */
const BOUNDARY = new RegExp(String.raw`${AFTER_A_STOP} |(?<=[。！？])|[\r\n]`, "m");
/** The same, but of line breaks only a blank line, unless a colon leads into what follows it. */
const WRAPPED_BOUNDARY = new RegExp(String.raw`\s(?<=${AFTER_A_STOP}\s)|[。！？]|\n\n(?<!:\s{2,5})`, "gm");

/** The sentences of a text in any script, trimmed, each with its closing mark. `3.14` and `nav.tsx` stay whole. */
export function sentences(text: string): string[] {
  return text
    .split(BOUNDARY)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

/** The offset at which each sentence but the first starts, in text whose sentences may run over several lines. */
export function sentenceStarts(text: string): number[] {
  return [...text.matchAll(WRAPPED_BOUNDARY)].map((boundary) => boundary.index + boundary[0].length);
}
