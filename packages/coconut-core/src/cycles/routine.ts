import { stem } from "@x/similarity";
import type { Thought } from "./cycle.js";
import { subjectsOf } from "./reading.js";
import { structureOf } from "./structure.js";
import { EDITS, POINTS_BACK, wordList } from "./vocabulary.js";

/** The most thoughts that one item of a batch is taken to need. */
const LONGEST_ROUND = 6;
/** A line with more keys than this has a subject of its own. */
const LONGEST_FIXED_LINE = 3;

/** Honest work says some things again. This thought has been said `timesSaid` times, last `distance` thoughts ago. */
export function isRoutine(thought: Thought, history: readonly Thought[], distance: number, timesSaid: number): boolean {
  if (distance === 1) return false;
  const isSecondAside = timesSaid === 1 && subjectsOf(thought).length === 0;
  return (
    isSecondAside || testsAnEdit(thought, history.slice(1 - distance)) || belongsToBatch(thought, history, distance)
  );
}

/** "Run the tests", after each new edit. */
function testsAnEdit({ content }: Thought, between: Thought[]): boolean {
  if (!content.has("#run") && !content.has("test")) return false;
  const edits = ["#change", ...wordList(EDITS).map(stem)];
  return between.some((step) => step.warnings === 0 && edits.some((key) => step.content.has(key)));
}

/** "Commit it", after "Move Card.tsx" as after "Move Nav.tsx": the words are the same, but "it" is not. */
function belongsToBatch({ text, content }: Thought, history: readonly Thought[], round: number): boolean {
  if (round > LONGEST_ROUND || content.size > LONGEST_FIXED_LINE || !POINTS_BACK.test(text)) return false;
  return history.slice(1 - round).some((step, at) => {
    const roundBefore = history.at(1 - 2 * round + at);
    return roundBefore !== undefined && step.warnings === 0 && isNextItem(step, roundBefore);
  });
}

/** The same wording and some of the same words, about something else. */
function isNextItem(later: Thought, earlier: Thought): boolean {
  return (
    subjectsOf(later).some((key) => !earlier.content.has(key)) &&
    [...later.content.keys()].some((key) => earlier.content.has(key)) &&
    structureOf(later).template === structureOf(earlier).template
  );
}
