import { editDistance } from "./edit-distance.js";
import { scalesOf } from "./opposites.js";
import { carriesMeaning, type Reading, type Token } from "./reading.js";

/**
 * - `number`: the later text has a new number or operator
 * - `identifier`: it has a new identifier or name
 * - `negation`: one text denies what the other affirms
 * - `direction`: a word has given way to its opposite
 * - `roles`: the same things have changed places
 * - `subject`: a short text has a new word
 */
export type ConflictKind = "number" | "identifier" | "negation" | "direction" | "roles" | "subject";

export interface Conflict {
  kind: ConflictKind;
  /** The words at issue in each text, as written. */
  earlier: string[];
  later: string[];
}

/** The tokens at issue in the earlier and the later text, or nothing when the two agree. */
type Rule = (a: Reading, b: Reading) => [Token[], Token[]] | undefined;

/** Words around which two things cannot change places and mean the same. */
const PIVOTS = new Set(["to", "from", "into", "than", "then", "before", "after", "on", "for", "with"]);
/** Shorter words are too often one slip from another word: "form" and "from", "trial" and "trail". */
const SHORTEST_MISTYPED = 6;
/** A lost letter counts only in a word this long, or "contact" would pass for "contract". */
const SHORTEST_WITH_LOST_LETTER = 9;

const isFigure = ({ kind }: Token) => kind === "number" || kind === "symbol";
const isNamed = ({ kind }: Token) => kind === "identifier" || kind === "name";
const lacking = (one: Reading, other: Reading, wanted: (token: Token) => boolean) =>
  one.tokens.filter((token) => wanted(token) && !other.keys.has(token.key));

const brings =
  (wanted: (token: Token) => boolean): Rule =>
  (a, b) => {
    const fresh = lacking(b, a, wanted);
    return fresh.length > 0 ? [lacking(a, b, wanted), fresh] : undefined;
  };

const subject: Rule = (a, b) => {
  const found = (a.isShort || b.isShort) && brings(({ kind }) => kind === "word")(a, b);
  if (!found) return undefined;
  const [[gone], [come, another]] = found;
  return gone && come && !another && isSlip(gone.word, come.word) ? undefined : found;
};

/** Two letters swapped, or one doubled or lost. A letter in place of another too often makes a word: quota, quote. */
function isSlip(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (shorter < SHORTEST_MISTYPED || a[0] !== b[0] || editDistance(a, b, 2) > 2) return false;
  const letters = (word: string) => [...word.replace(/(.)\1/g, "$1")].sort().join("");
  return letters(a) === letters(b) || (shorter >= SHORTEST_WITH_LOST_LETTER && Math.abs(a.length - b.length) === 1);
}

const negation: Rule = (a, b) => {
  const [then, now] = [denied(a), denied(b)];
  const deniedAlone = (one: Map<string, Token>, other: Reading, others: Map<string, Token>) =>
    [...one.values()].filter(({ key }) => !others.has(key) && (other.keys.has(key) || other.isShort));
  const sides: [Token[], Token[]] = [deniedAlone(then, b, now), deniedAlone(now, a, then)];
  return sides.some((side) => side.length > 0) ? sides : undefined;
};

/** What each negation bears on: the next word that carries meaning, or the last one where the clause ends first. */
function denied({ tokens }: Reading): Map<string, Token> {
  const found = new Map<string, Token>();
  let last: Token | undefined;
  let open: Token | undefined;
  for (const token of [...tokens, undefined]) {
    if (token?.kind === "negation") open = token;
    else if (token?.kind !== "stop") {
      const meant = token && carriesMeaning(token) ? token : undefined;
      const target = open && (meant ?? last ?? open);
      if (target) found.set(target.key, target);
      [last, open] = [meant, undefined];
    }
  }
  return found;
}

const direction: Rule = (a, b) => {
  // An opposite stands where its counterpart stood, so the two share a neighbour.
  const slots = (reading: Reading, other: Reading) =>
    surplus(reading, other).flatMap((at) => {
      const [before, token, after] = [at - 1, at, at + 1].map((place) => reading.tokens[place]) as [
        Token,
        Token,
        Token,
      ];
      const beside = [`${before?.key} _`, `_ ${after?.key}`];
      return scalesOf(token.word).flatMap(([scale, place]) =>
        beside.map((side) => ({ slot: scale + side, place, token })),
      );
    });
  const vacated = new Map(slots(a, b).map((taken) => [taken.slot, taken]));
  for (const { slot, place, token } of slots(b, a)) {
    const old = vacated.get(slot);
    if (old && old.place !== place) return [[old.token], [token]];
  }
  return undefined;
};

function countKeys({ tokens }: Reading): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { key } of tokens) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** The places of the English words that one text has more often than the other. */
function surplus(one: Reading, other: Reading): number[] {
  const [mine, theirs] = [countKeys(one), countKeys(other)];
  return one.tokens.flatMap(({ key }, at) =>
    /^[a-z]/.test(key) && (mine.get(key) ?? 0) > (theirs.get(key) ?? 0) ? at : [],
  );
}

const roles: Rule = (a, b) => {
  const [then, now] = [countKeys(a), countKeys(b)];
  const shared = ({ tokens }: Reading, wanted: (token: Token) => boolean) =>
    tokens.filter((token) => wanted(token) && then.get(token.key) === now.get(token.key));

  // Among figures, and among the names of a short text, the order is the point: "(1, 2)", "seat Ann, Bo, Cy".
  const named = new Set(
    [a, b].flatMap(({ tokens }) => tokens.filter(({ kind }) => kind === "name").map(({ key }) => key)),
  );
  const isOrdered = (token: Token) => isFigure(token) || (a.isShort && named.has(token.key));
  const [before, after] = [shared(a, isOrdered), shared(b, isOrdered)];
  if (before.some(({ key }, at) => key !== after[at]?.key)) return [before, after];

  const isPlaced = (token: Token) => carriesMeaning(token) || PIVOTS.has(token.key);
  return crossing(shared(a, isPlaced), shared(b, isPlaced));
};

/** Three words in reverse order: two have passed each other around a third. Moving a phrase never does that. */
function crossing(earlier: Token[], later: Token[]): [Token[], Token[]] | undefined {
  const places = new Map<string, number[]>();
  for (const [at, { key }] of [...earlier.entries()].reverse())
    places
      .set(key, places.get(key) ?? [])
      .get(key)
      ?.push(at);
  let furthest = -1;
  let passed = [-1, -1];
  for (const { key } of later) {
    const at = places.get(key)?.pop();
    if (at === undefined) continue;
    if (at < (passed[0] ?? -1)) {
      const three = [at, ...passed].map((place) => earlier[place] as Token);
      return [three, three.toReversed()];
    }
    if (at > furthest) furthest = at;
    else passed = [at, furthest];
  }
  return undefined;
}

const RULES: Record<ConflictKind, Rule> = {
  number: brings(isFigure),
  identifier: brings(isNamed),
  negation,
  direction,
  roles,
  subject,
};

export function conflictsBetween(a: Reading, b: Reading): Conflict[] {
  if (a.text === b.text) return [];
  const written = (tokens: Token[]) => [...new Set(tokens.map(({ word }) => word))];
  return (Object.keys(RULES) as ConflictKind[]).flatMap((kind) => {
    const sides = RULES[kind](a, b);
    return sides ? { kind, earlier: written(sides[0]), later: written(sides[1]) } : [];
  });
}
