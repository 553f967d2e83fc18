import { type Conflict, conflictsBetween } from "./conflicts.js";
import { type Reading, read, readIn } from "./reading.js";
import { levenshtein } from "./similarity.js";

export interface Comparison {
  /** How alike the two are, from 0 to 1: by edit distance, or by the words that carry meaning if that is more. */
  score: number;
  /** Why the later one says something else all the same. */
  conflicts: Conflict[];
}

/** Edit distance is quadratic. At this length it takes a tenth of a millisecond, and longer texts go by their words. */
const LONGEST_EDITED = 2000;

/** What a word that only one text has weighs, where a shared word weighs 1. Cross-validated by the loops bench. */
const CHANGED_WORD = 0.4;

/** How alike two texts are, and where they conflict. Time is linear in their length. */
export function compare(earlier: string | Reading, later: string | Reading): Comparison {
  let [a, b] = [earlier, later].map((text) => (typeof text === "string" ? read(text) : text)) as [Reading, Reading];
  // One of them may be too short to show the language of both.
  if (a.language === "en" && b.language !== "en") a = readIn(b.language, a.text);
  else if (a.language !== b.language) b = readIn(a.language, b.text);
  return { score: scoreOf(a, b), conflicts: conflictsBetween(a, b) };
}

function scoreOf(a: Reading, b: Reading): number {
  if (a.text === b.text) return 1;
  const shared = [...b.keys].filter((key) => a.keys.has(key)).length;
  const byWords = shared && shared / (shared + CHANGED_WORD * (a.keys.size + b.keys.size - 2 * shared));
  if (Math.max(a.text.length, b.text.length) > LONGEST_EDITED) return byWords;
  return Math.max(byWords, levenshtein(a.text, b.text, byWords));
}
