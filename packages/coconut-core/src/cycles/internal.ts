import type { Finding, Thought } from "./cycle.js";
import { normalForms, read } from "./reading.js";

/** Every `PROBE_STRIDE` characters, the next `PROBE_LENGTH` are looked for further on. */
const PROBE_LENGTH = 16;
const PROBE_STRIDE = 24;
/** Less than this is emphasis or notation ("no, no, no"). */
const MIN_COPIES = 3;
const MIN_LENGTH = 60;
/** A few equal lines can be a pasted log, so they count only when they are most of the thought. This many always do. */
const SURE_COPIES = 10;
/** Where the copies are not back to back: the fewest sentences, and the share of them that say nothing new. */
const MIN_SENTENCES = 10;
const ECHO_SHARE = 0.8;

const CODE_BLOCK = /```.*?```/gs;
const LIST_NUMBER = /^ {0,8}\d+[.)] /gm;
/** The start of a word. Rulers, padding, rows of zeros and LaTeX cells have none. */
const PROSE = /(?<![\\\p{L}])(\p{L})(?!\1)\p{L}/u;

/** A thought that says one thing again and again. */
export function findInternal(thought: Thought): Finding | undefined {
  const prose = thought.text.replace(CODE_BLOCK, " ").replace(LIST_NUMBER, "");
  const quote = repeatedPassage(prose) ?? echoedSentence(prose);
  return quote === undefined ? undefined : { kind: "internal", thoughts: [thought], similarity: 1, quote };
}

/** The commonest sentence, if nearly every sentence is an earlier one in other words. */
function echoedSentence(prose: string): string | undefined {
  const sentences = prose.split(/[.!?]\s|[\n。！？]/).filter((sentence) => PROSE.test(sentence));
  if (sentences.length < MIN_SENTENCES) return undefined;
  const groups = new Map<string, string[]>();
  for (const sentence of sentences) {
    const [form] = normalForms(read(sentence));
    if (!groups.has(form)) groups.set(form, []);
    groups.get(form)?.push(sentence);
    if (sentences.length - groups.size < sentences.length * ECHO_SHARE) return undefined;
  }
  return [...groups.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** A passage that comes several times back to back, with or without punctuation. */
function repeatedPassage(prose: string): string | undefined {
  const text = `${prose.replace(/\s+/g, " ").trim()} `;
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
