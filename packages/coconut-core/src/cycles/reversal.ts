import type { Reading } from "./reading.js";
import { type Structure, structureOf } from "./structure.js";
import { OPPOSITES, wordList } from "./vocabulary.js";
import { isSubject } from "./word-roles.js";

const OPPOSITE_PAIRS = wordList(OPPOSITES).map((pair) => pair.split("/") as [string, string]);
const NEGATIVE_PREFIX = /^(?:un|im|in|ir|non|dis)(?=.{4})/;

/** Whether the same words now say something else: through a negation, an opposite or swapped roles. */
export function reverses(later: Reading, earlier: Reading): boolean {
  const now = structureOf(later);
  const then = structureOf(earlier);
  return (
    changesPolarity(later, earlier) || takesTheOpposite(now, then) || pairsAnew(now, then) || crossesOver(later, then)
  );
}

function changesPolarity(later: Reading, earlier: Reading): boolean {
  const added = structureOf(later).negations - structureOf(earlier).negations;
  if (added > 0) return true;
  // With as many negations as before, one that merely covers more or fewer words has been reworded, not moved.
  return deniesAlone(earlier, later) && (added < 0 || deniesAlone(later, earlier));
}

function deniesAlone(one: Reading, other: Reading): boolean {
  const { negated } = structureOf(other);
  return [...structureOf(one).negated].some((key) => other.content.has(key) && !negated.has(key));
}

function takesTheOpposite({ words: now }: Structure, { words: then }: Structure): boolean {
  const turned = (from: string, to: string) => then.has(from) && !now.has(from) && now.has(to) && !then.has(to);
  return (
    OPPOSITE_PAIRS.some(([left, right]) => turned(left, right) || turned(right, left)) ||
    [...then].some((word) => turned(word, word.replace(NEGATIVE_PREFIX, ""))) ||
    [...now].some((word) => turned(word.replace(NEGATIVE_PREFIX, ""), word))
  );
}

/** Two statements keep their wording and trade members: "Ann has red, Bob has blue", "Ann has blue, Bob has red". */
function pairsAnew({ statements: now }: Structure, { statements: then }: Structure): boolean {
  const vacated = [...then]
    .filter(([id]) => !now.has(id))
    .map(([, { members, wording }]) => ({ wording, members: new Set(members) }));
  let traded = 0;
  for (const [id, { members, wording }] of now) {
    if (then.has(id) || !vacated.some((old) => old.wording === wording)) continue;
    if (!vacated.some((old) => members.every((key) => old.members.has(key))) && ++traded === 2) return true;
  }
  return false;
}

/** Two subjects of one clause have passed each other around a word between them: "A calls B", "B calls A". */
function crossesOver(later: Reading, then: Structure): boolean {
  const places = placesOfKeys(then);
  return structureOf(later).clauses.some((keys) => {
    // Three words in reverse order: per earlier clause, the last place of a subject so far and of a word passed by it.
    const reached = new Map<number, { subject: number; passed: number }>();
    return keys.some((key) => {
      const place = places.get(key)?.pop();
      if (!place) return false;
      const furthest = reached.get(place.clause) ?? { subject: -1, passed: -1 };
      reached.set(place.clause, furthest);
      const subject = isSubject(later.content.get(key));
      if (subject && place.at < furthest.passed) return true;
      if (place.at < furthest.subject) furthest.passed = Math.max(furthest.passed, place.at);
      else if (subject) furthest.subject = place.at;
      return false;
    });
  });
}

/** Where each key stands, last place first. */
function placesOfKeys({ clauses }: Structure): Map<string, { clause: number; at: number }[]> {
  const places = new Map<string, { clause: number; at: number }[]>();
  for (const [clause, keys] of clauses.entries()) {
    for (const [at, key] of keys.entries()) {
      if (!places.has(key)) places.set(key, []);
      places.get(key)?.push({ clause, at });
    }
  }
  for (const found of places.values()) found.reverse();
  return places;
}
