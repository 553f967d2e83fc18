import type { Finding, Likeness, Thought } from "./cycle.js";
import { bringsNewWords, saysSomethingElse } from "./progress.js";
import { isRoutine } from "./routine.js";

/** A finding names at most this many thoughts, which keeps a reply small however long the loop has run. */
const MAX_LISTED = 10;
/** A longer circle is reported as a run of repeats. */
const MAX_PERIOD = MAX_LISTED - 1;
/** Of the thoughts with the same words, the latest this many are compared in full, and the rest only for equality. */
const MAX_COMPARED = 32;

interface Comparison {
  likeness: Likeness;
  threshold: number;
}

/** A thought that says what an earlier one said, on its own or as part of a circle. */
export function findRepeat(thought: Thought, history: readonly Thought[], by: Comparison): Finding | undefined {
  const matches = matchesOf(thought, history, by);
  const [nearest] = matches;
  if (!nearest) return undefined;
  if (isRoutine(thought, history, nearest.distance, matches.length)) return undefined;

  const found = { similarity: Math.max(...matches.map(({ score }) => score)), quote: nearest.earlier.text };
  const circle = circleLength(history, nearest.distance, by);
  if (circle > 0) return { ...found, kind: "oscillation", thoughts: history.slice(-circle) };
  return { ...found, kind: "repeat", thoughts: matches.map(({ earlier }) => earlier).reverse() };
}

/** Newest first. Asking for new words before asking how alike two thoughts are spares nearly every comparison. */
function matchesOf(thought: Thought, history: readonly Thought[], by: Comparison) {
  const matches: { earlier: Thought; distance: number; score: number }[] = [];
  let compared = 0;
  for (let distance = 1; distance <= history.length && matches.length < MAX_LISTED; distance++) {
    const earlier = history[history.length - distance] as Thought;
    if (bringsNewWords(thought, earlier) || (++compared > MAX_COMPARED && thought.text !== earlier.text)) continue;
    const score = repeatScore(thought, earlier, by);
    if (score !== undefined) matches.push({ earlier, distance, score });
  }
  return matches;
}

/** How alike the two are, if `later` repeats `earlier`. */
function repeatScore(later: Thought, earlier: Thought, { likeness, threshold }: Comparison): number | undefined {
  // A revision is meant to be like what it revises. Only the very same revision, made again, is a loop.
  if (later.text === earlier.text) return later.isRevision && !earlier.isRevision ? undefined : 1;
  if (later.isRevision || bringsNewWords(later, earlier) || saysSomethingElse(later, earlier)) return undefined;
  const score = likeness(later, earlier, threshold);
  return score >= threshold ? score : undefined;
}

/** How many of the latest thoughts go round with this period, or 0 unless the last one came round too. */
function circleLength(history: readonly Thought[], period: number, by: Comparison): number {
  if (period < 2 || period > MAX_PERIOD) return 0;
  let length = period;
  for (; length < MAX_LISTED; length++) {
    const later = history.at(period - length - 1);
    const earlier = history.at(-length - 1);
    if (!later || !earlier || repeatScore(later, earlier, by) === undefined) break;
  }
  return length > period ? length : 0;
}
