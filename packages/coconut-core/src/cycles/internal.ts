import { read, sentences } from "@x/similarity";
import type { Finding } from "./cycle.js";
import type { SeenThought } from "./seen-thought.js";

/** Every `PROBE_STRIDE` characters, the next `PROBE_LENGTH` are looked for within `LONGEST_PASSAGE`. */
const PROBE_LENGTH = 16;
const PROBE_STRIDE = 24;
const LONGEST_PASSAGE = 3000;
/** Less than this is emphasis or notation ("no, no, no"). */
const MIN_COPIES = 3;
const MIN_LENGTH = 60;
/** A few equal lines can be a pasted log, so they count only when they are most of the thought. This many always do. */
const SURE_COPIES = 10;
/** Where the copies are not back to back: the fewest sentences, and the share of them that say nothing new. */
const MIN_SENTENCES = 10;
const ECHO_SHARE = 0.8;

const CODE_BLOCK = /```.*?```/gs;
/** A line with cells: set off by bars or tabs, or by commas, tags or padding in what does not end as a sentence. */
const TABLE_ROW = /^(?=.{0,200}[|│┃║\t]|(?=.{0,200}(?:[,;<]|\S {2})).{0,200}[^.!?。\s] ?$).*/gm;
const LIST_NUMBER = /^ {0,8}\d+[.)] /gm;
/** The start of a word. Rulers, padding, rows of zeros and LaTeX cells have none. */
const PROSE = /(?<![\\\p{L}])(\p{L})(?!\1)\p{L}/u;

/** A thought that says one thing again and again. In code and in tables, equal lines are data. */
export function findInternal(thought: SeenThought): Finding | undefined {
  const prose = thought.text.replace(CODE_BLOCK, " ").replace(TABLE_ROW, "").replace(LIST_NUMBER, "");
  const quote = repeatedPassage(prose) ?? echoedSentence(prose);
  return quote === undefined ? undefined : { kind: "internal", thoughts: [thought], similarity: 1, quote };
}

/** The commonest sentence, if nearly every sentence is an earlier one in other words. */
function echoedSentence(prose: string): string | undefined {
  const said = sentences(prose).filter((sentence) => PROSE.test(sentence));
  if (said.length < MIN_SENTENCES) return undefined;
  const groups = new Map<string, string[]>();
  for (const sentence of said) {
    const form = read(sentence).form || sentence;
    if (!groups.has(form)) groups.set(form, []);
    groups.get(form)?.push(sentence);
    if (said.length - groups.size < said.length * ECHO_SHARE) return undefined;
  }
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** A passage that comes several times back to back, with or without punctuation. */
function repeatedPassage(prose: string): string | undefined {
  const text = `${prose.replace(/\s+/g, " ").trim()} `;
  for (let probe = 0; probe + PROBE_LENGTH < text.length; probe += PROBE_STRIDE) {
    const period = text.slice(probe + 1, probe + LONGEST_PASSAGE).indexOf(text.slice(probe, probe + PROBE_LENGTH)) + 1;
    if (period === 0) continue;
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
