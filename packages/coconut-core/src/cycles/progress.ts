import { isSubject, OPPOSITES, type Reading } from "./reading.js";
import { swapsRoles } from "./roles.js";

export const K = { topicSize: 10, genSize: 4, per: 0.1, core: 1 };

/** Whether `later` says anything that `earlier` did not. */
export function addsSomething(later: Reading, earlier: Reading): boolean {
  const settles = earlier.open && !later.open;
  return settles || bringsNewWords(later, earlier) || dropsAnItem(later, earlier) || changesStance(later, earlier);
}

/** Whether the same words now say something else: a negation, an opposite or swapped roles. */
export function changesStance(later: Reading, earlier: Reading): boolean {
  return changesPolarity(later, earlier) || takesTheOpposite(later, earlier) || swapsRoles(later, earlier);
}

function bringsNewWords(later: Reading, earlier: Reading): boolean {
  let stray: string | undefined;
  for (const key of later.keys) {
    if (earlier.content.has(key)) continue;
    const role = later.content.get(key);
    if (stray !== undefined || role === "specific" || role === "act") return true;
    stray = key;
  }
  if (stray === undefined) return false;
  const subject = isSubject(later.content.get(stray));
  if (later.keys.length < (subject ? K.topicSize : K.genSize)) return true;
  if (!subject && later.keys.length >= K.topicSize) return false;
  // A word in place of another is the next item of a batch, however long the text around it.
  return earlier.keys.some((key) => !later.content.has(key) && (!subject || isSubject(earlier.content.get(key))));
}

/** A list that has shrunk: "Left to do: B, C" after "Left to do: A, B, C". */
function dropsAnItem(later: Reading, earlier: Reading): boolean {
  const isGone = (key: string) => isSubject(earlier.content.get(key)) && !later.content.has(key);
  return earlier.clauses.some((clause) => clause.length <= 2 && clause.some(isGone));
}

function changesPolarity(later: Reading, earlier: Reading): boolean {
  if (later.negations > earlier.negations) return true;
  const lifted = deniesAlone(earlier, later);
  // With as many negations as before, one that covers more or fewer words has only been reworded.
  return later.negations < earlier.negations ? lifted : lifted && deniesAlone(later, earlier);
}

function deniesAlone(one: Reading, other: Reading): boolean {
  return [...one.negated].some((key) => other.content.has(key) && !other.negated.has(key));
}

function takesTheOpposite(later: Reading, earlier: Reading): boolean {
  const only = (one: Reading, other: Reading, word: string) => one.poles.includes(word) && !other.poles.includes(word);
  const turned = (from: string, to: string) => only(earlier, later, from) && only(later, earlier, to);
  return OPPOSITES.some(([left, right]) => turned(left, right) || turned(right, left));
}
