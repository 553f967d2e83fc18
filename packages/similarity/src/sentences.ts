/** After a stop that a space follows, after a full-width stop, or at a line break. A list's "1." ends nothing. */
const BOUNDARY =
  /(?<=[.!?…]["'”’)*]{0,3})(?<!\b(?:e\.g|i\.e|vs|cf|Mrs?|Ms|Dr)\.|^ {0,8}\d{1,3}\.) |(?<=[。！？])|[\r\n]/m;

/** The sentences of a text in any script, trimmed, each with its closing mark. `3.14` and `nav.tsx` stay whole. */
export function sentences(text: string): string[] {
  return text
    .split(BOUNDARY)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
