/** Every `PROBE_STRIDE` characters, the next `PROBE_LENGTH` are looked for further on. */
const PROBE_LENGTH = 16;
const PROBE_STRIDE = 24;
/** Less than this is emphasis or notation ("no, no, no"). */
const MIN_COPIES = 3;
const MIN_LENGTH = 60;
/** A few equal lines can be a pasted log, so they count only when they are most of the thought. This many always do. */
const SURE_COPIES = 10;

const CODE_BLOCK = /```.*?```/gs;
/** A word, or a few characters of a script without spaces. Rulers, padding, rows of zeros and LaTeX cells have none. */
const PROSE = /(?<![\\\p{L}])(\p{L})(?!\1)\p{L}{2}/u;

/** The passage that a text says again and again, back to back, if there is one. */
export function repeatedPassage(thought: string): string | undefined {
  const text = `${thought.replace(CODE_BLOCK, " ").replace(/\s+/g, " ").trim()} `;
  for (let probe = 0; probe + PROBE_LENGTH < text.length; probe += PROBE_STRIDE) {
    const period = text.indexOf(text.slice(probe, probe + PROBE_LENGTH), probe + 1) - probe;
    if (period <= 0) continue;
    let start = probe;
    while (start > 0 && text[start - 1] === text[start - 1 + period]) start--;
    let end = probe + period;
    while (end < text.length && text[end] === text[end - period]) end++;

    const length = end - start;
    const copies = length / period;
    if (copies < MIN_COPIES) continue;
    const passage = text.slice(start, start + period);
    const dominates = copies >= SURE_COPIES || length >= text.length / 2;
    if (length >= MIN_LENGTH && dominates && PROSE.test(passage)) return passage;
    probe = Math.max(probe, end - period);
  }
  return undefined;
}
