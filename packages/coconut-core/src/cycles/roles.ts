import { isSubject, type Reading } from "./reading.js";

/** Whether the same things now play different parts, as opposed to being listed in a different order. */
export function swapsRoles(later: Reading, earlier: Reading): boolean {
  return crossesOver(later, earlier) || pairsAnew(later, earlier);
}

/** Two subjects of one clause have passed each other around a word between them: "A calls B", "B calls A". */
function crossesOver(later: Reading, earlier: Reading): boolean {
  const places = new Map<string, { clause: number; at: number }[]>();
  earlier.clauses.forEach((keys, clause) => {
    keys.forEach((key, at) => {
      const found = places.get(key) ?? [];
      places.set(key, found);
      found.push({ clause, at });
    });
  });
  for (const found of places.values()) found.reverse();

  return later.clauses.some((keys) => {
    // For each earlier clause: the furthest place of a subject so far, and of a word that has come before that subject.
    const walks = new Map<number, { subject: number; pivot: number }>();
    return keys.some((key) => {
      const place = places.get(key)?.pop();
      if (!place) return false;
      const walk = walks.get(place.clause) ?? { subject: -1, pivot: -1 };
      walks.set(place.clause, walk);
      const subject = isSubject(later.content.get(key));
      if (subject && place.at < walk.pivot) return true;
      if (place.at < walk.subject) walk.pivot = Math.max(walk.pivot, place.at);
      else if (subject) walk.subject = place.at;
      return false;
    });
  });
}

/** Clauses have traded members: "Ann has red, Bob has blue", "Ann has blue, Bob has red". */
function pairsAnew(later: Reading, earlier: Reading): boolean {
  if (later.clauses.length !== earlier.clauses.length) return false;
  const members = (clause: string[]) => clause.toSorted().join(" ");
  const known = new Set(earlier.clauses.map(members));
  const traded = later.clauses.filter(
    (clause, at) =>
      clause.length === earlier.clauses[at]?.length &&
      !known.has(members(clause)) &&
      clause.some((key, place) => isSubject(later.content.get(key)) && key !== earlier.clauses[at]?.[place]),
  );
  return traded.length >= 2;
}
