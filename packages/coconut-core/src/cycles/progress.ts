import { type Reading, subjectsOf } from "./reading.js";
import { reverses } from "./reversal.js";
import { reachesNextStage } from "./stages.js";
import { structureOf } from "./structure.js";
import { differByTypo } from "./typo.js";
import { isSubject } from "./word-roles.js";

/**
 * A thought with this many keys can gain one ordinary word and add nothing. On agent-runs, sizes from 7 to 12 give an
 * F1 of 0.73 to 0.75, and allowing no such word gives 0.72.
 */
const LONG_THOUGHT = 10;
/** From this many keys, a thought that loses none can gain one generality ("the problem is that…"). */
const FULL_SENTENCE = 3;
/** A clause this short is an item of a list. */
const LIST_ITEM = 2;

/** Whether `later` has words that `earlier` lacks, beyond what rewording brings. Cheap enough to ask of every pair. */
export function bringsNewWords(later: Reading, earlier: Reading): boolean {
  const lacking = later.sketch & ~earlier.sketch;
  const lacksTwoKeys = (lacking & (lacking - 1)) !== 0;
  if (lacksTwoKeys) return true;

  let stray: string | undefined;
  for (const key of later.content.keys()) {
    if (earlier.content.has(key)) continue;
    const role = later.content.get(key);
    if (stray !== undefined || role === "specific" || role === "act") return true;
    stray = key;
  }
  if (stray === undefined || differByTypo(later.text, earlier.text)) return false;

  const { size } = later.content;
  if (later.content.get(stray) === "generality") {
    return size < LONG_THOUGHT && (size < FULL_SENTENCE || size <= earlier.content.size);
  }
  // A word in place of another is the next item of a batch, however long the text around it.
  return size < LONG_THOUGHT || subjectsOf(earlier).some((key) => !later.content.has(key));
}

/** Whether `later` makes progress with the words that `earlier` already had. */
export function saysSomethingElse(later: Reading, earlier: Reading): boolean {
  const rules = [reachesNextStage, dropsAnItem, replacesASubject, changesAName, shiftsSubject, reverses];
  return !differByTypo(later.text, earlier.text) && rules.some((rule) => rule(later, earlier));
}

/** A word that is filler elsewhere stands where a subject stood: "Drop the index", "Keep the index". */
function replacesASubject(later: Reading, earlier: Reading): boolean {
  const then = structureOf(earlier);
  const vacated = new Set<string | undefined>();
  for (const [at, { role, key }] of then.tokens.entries()) {
    if (isSubject(role) && !later.content.has(key)) vacated.add(then.tokens[at + 1]?.word);
  }
  return structureOf(later).tokens.some(
    ({ role, word }, at, tokens) => role !== "break" && vacated.has(tokens[at + 1]?.word) && !then.words.has(word),
  );
}

/** "Maria" and "Mario" have one stem. */
function changesAName(later: Reading, earlier: Reading): boolean {
  const namesAlone = (one: Reading, other: Reading) =>
    [...structureOf(one).names].some((name) => !structureOf(other).words.has(name));
  return namesAlone(later, earlier) && namesAlone(earlier, later);
}

/** "Left to do: B, C" after "Left to do: A, B, C". */
function dropsAnItem(later: Reading, earlier: Reading): boolean {
  const isGone = (key: string) => isSubject(earlier.content.get(key)) && !later.content.has(key);
  return structureOf(earlier).clauses.some((clause) => clause.length <= LIST_ITEM && clause.some(isGone));
}

/** One subject is named more often and another less, as when a recap of everything stays and its lead changes. */
function shiftsSubject(later: Reading, earlier: Reading): boolean {
  const then = structureOf(earlier).mentions;
  const changes = [...structureOf(later).mentions].map(([key, now]) => now - (then.get(key) ?? now));
  return changes.some((change) => change > 0) && changes.some((change) => change < 0);
}
