import { type Algorithm, compare, type Reading, similarity } from "@x/similarity";
import type { Finding } from "./cycle.js";
import type { History } from "./history.js";
import { movesOn } from "./progress.js";
import { isAboutNextItem, isNextItem, isRoutine, newsAmong, redoesWhatWasUndone } from "./routine.js";
import { readThought, type SeenThought } from "./seen-thought.js";

/** A finding names at most this many thoughts, which keeps a reply small however long the loop has run. */
const MAX_LISTED = 10;
/** A longer circle is reported as a run of repeats. */
const MAX_PERIOD = MAX_LISTED - 1;
/** Near thoughts are compared in full, newest first, up to this many characters. The rest must have the same words. */
const COMPARED_LENGTH = 8_000;

/** In thoughts: room for a try, its result and its undoing. */
const CLOSE_BY = 3;

export interface Likeness {
  algorithm: Algorithm;
  threshold: number;
}

/** A thought that says what an earlier one said, on its own or as part of a circle. */
export function findRepeat(
  thought: SeenThought,
  reading: Reading,
  history: History,
  by: Likeness,
): Finding | undefined {
  const { past } = history;
  const matches: { earlier: SeenThought; distance: number; score: number }[] = [];
  let compared = 0;
  // Short of a slip in one of two words, thoughts that reach the threshold have more than this much in common.
  for (const distance of history.near(reading, by.threshold / 2)) {
    const earlier = past.at(-distance) as SeenThought;
    if (compared > COMPARED_LENGTH && earlier.text !== thought.text) continue;
    compared += earlier.text.length;
    const score = repeatScore(earlier, thought, by, reading);
    if (score !== undefined && matches.push({ earlier, distance, score }) === MAX_LISTED) break;
  }
  const [nearest] = matches;
  if (!nearest || isNextItem(thought, nearest.earlier, matches[1]?.earlier)) return undefined;

  const circle = circleLength(past, nearest.distance, by);
  const continuesLoop = circle > 0 && (past.at(-1)?.warnings !== 0 || redoesWhatWasUndone(past, nearest.distance));
  // Work that has moved on returns to its own phrases, so a loose likeness counts only close by or in a circle.
  const isLoose = circle === 0 && matches.every(({ score }) => score < (1 + by.threshold) / 2);
  // It also returns to its own files and functions, so one such step in other words is work done over, not a loop.
  const isRework =
    circle === 0 &&
    matches.length === 1 &&
    nearest.distance > CLOSE_BY &&
    nearest.earlier.text !== thought.text &&
    reading.tokens.some(({ kind }) => kind === "identifier");
  const mayBeHonest =
    isLoose || isRework || (!continuesLoop && (isRoutine(reading) || isAboutNextItem(thought, past, nearest.distance)));
  if (mayBeHonest && newsAmong(past, nearest.distance - 1)) return undefined;

  const found = { similarity: Math.max(...matches.map(({ score }) => score)), quote: nearest.earlier.text };
  if (circle > 0) return { ...found, kind: "oscillation", thoughts: past.slice(-circle) };
  return { ...found, kind: "repeat", thoughts: matches.map(({ earlier }) => earlier).reverse() };
}

/** How alike the two are, if `later` repeats `earlier`. */
function repeatScore(earlier: SeenThought, later: SeenThought, { algorithm, threshold }: Likeness, reading?: Reading) {
  // A revision is meant to be like what it revises. Only the very same revision, made again, is a loop.
  if (later.text === earlier.text) return later.isRevision && !earlier.isRevision ? undefined : 1;
  if (later.isRevision) return undefined;
  const [then, now] = [readThought(earlier.text), reading ?? readThought(later.text)];
  const comparison = compare(then, now);
  const score = algorithm === "levenshtein" ? comparison.score : similarity(then.form, now.form, algorithm);
  return score >= threshold && comparison.conflicts.length === 0 && !movesOn(then, now) ? score : undefined;
}

/** How many of the latest thoughts go round with this period, or 0 unless the last one came round too. */
function circleLength(past: readonly SeenThought[], period: number, by: Likeness): number {
  if (period < 2 || period > MAX_PERIOD) return 0;
  let length = period;
  for (; length < MAX_LISTED; length++) {
    const [earlier, later] = [past.at(-length - 1), past.at(period - length - 1)];
    if (!earlier || !later || repeatScore(earlier, later, by) === undefined) break;
  }
  return length > period ? length : 0;
}
