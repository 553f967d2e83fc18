import { editDistance } from "./edit-distance.js";
import { differsByUnknownWords } from "./filler.js";
import { scalesOf } from "./opposites.js";
import { carriesMeaning, type Reading, type Token } from "./reading.js";
import { isUnspaced } from "./tokenize.js";

/**
 * - `number`: one text has a number or operator that the other lacks
 * - `identifier`: the later one has a new identifier or name
 * - `negation`: one text denies what the other affirms
 * - `direction`: a word has given way to its opposite
 * - `roles`: the same things have changed places
 * - `subject`: a short text has a new word, or a long one has a new clause, the same new word twice or another item
 */
export type ConflictKind = "number" | "identifier" | "negation" | "direction" | "roles" | "subject";

export interface Conflict {
  kind: ConflictKind;
  /** The words at issue in each text, as written. */
  earlier: string[];
  later: string[];
}

/** The tokens at issue in the earlier and the later text. */
type Sides = [Token[], Token[]];
/** Gives nothing when the two texts agree. */
type Rule = (a: Reading, b: Reading) => Sides | undefined;

/** Words around which two things cannot change places and mean the same. */
const PIVOTS = new Set(["to", "from", "into", "than", "then", "before", "after", "on", "for", "with", "が", "を"]);
/** This many new words in a row are a new clause. From 3 to 5, F1 on agent-runs differs by less than 0.01. */
const NEWS = 3;
/** Shorter words are too often one slip from another word: "form" and "from", "trial" and "trail". */
const SHORTEST_MISTYPED = 6;
/** A lost letter counts only in a word this long, or "contact" would pass for "contract". */
const SHORTEST_WITH_LOST_LETTER = 9;
/** By their endings: an adjective, and the verb that follows a subject ("the error occurs"). */
const NOT_A_NOUN = /(?:ed|ing|al|ous|ive|ic|ble|ary|[^m]ent|est)$/;
const INFLECTED = /(?:[^s]s|ed)$/;
/** Two things can change places around these and mean the same. */
const SYMMETRIC = /^(?:and|or|is|are|[ye]|et|und|и)$/;

const isFigure = ({ kind }: Token) => kind === "number" || kind === "symbol";
const isWord = ({ kind }: Token) => kind === "word";
const isNamed = ({ kind }: Token) => kind === "identifier" || kind === "name";
const lacking = (one: Reading, other: Reading, wanted: (token: Token) => boolean) =>
  one.tokens.filter((token) => wanted(token) && !other.keys.has(token.key));

const identifier: Rule = (a, b) => {
  const come = lacking(b, a, isNamed);
  return come.length > 0 ? [lacking(a, b, isNamed), come] : undefined;
};

const ifAny = (then: Token[], now: Token[]): Sides | undefined =>
  then.length + now.length > 0 ? [then, now] : undefined;

const number: Rule = (a, b) => ifAny(lacking(a, b, isFigure), lacking(b, a, isFigure));

const subject: Rule = (a, b) => {
  const [gone, come] = [lacking(a, b, isWord), lacking(b, a, isWord)];
  const isOneWord = come.length === 1 && gone.length <= 1;
  const isTypo = isOneWord && isSlip(gone[0]?.word ?? "", come[0]?.word ?? "");
  if (come.length === 0 || isTypo) return undefined;
  // In a long text a new word is a turn of phrase, unless it comes twice or is part of news.
  const comesTwice = new Set(come.map(({ key }) => key)).size < come.length;
  const isAnotherItem =
    isOneWord && come.every((token) => namesItem(b, token)) && gone.every((token) => namesItem(a, token));
  return a.isShort || b.isShort || comesTwice || bringsNews(a, b) || isAnotherItem ? [gone, come] : undefined;
};

/** Whether a word says which one of a kind the text acts on, as a noun before a noun does: "Migrate the orders table". */
function namesItem({ tokens }: Reading, token: Token): boolean {
  const article = tokens.findIndex(({ key }) => key === "the");
  const head = tokens[article + 2];
  if (article < 1 || tokens[article + 1] !== token || head?.kind !== "word" || INFLECTED.test(head.word)) return false;
  // Many adjectives have no ending ("I want the exact place"), so outside an order only a plural shows a noun.
  const isOrder = !tokens.slice(0, article).some(({ word }) => /^(?:I|me|we)\b|ing$/i.test(word));
  return !NOT_A_NOUN.test(token.word) && (isOrder || INFLECTED.test(token.word));
}

function bringsNews(a: Reading, b: Reading): boolean {
  let run = 0;
  return b.tokens.filter(carriesMeaning).some(({ key }) => {
    run = a.keys.has(key) ? 0 : run + (isUnspaced(key) ? 0.5 : 1);
    return run >= NEWS;
  });
}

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
  return ifAny(deniedAlone(then, b, now), deniedAlone(now, a, then));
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
  // "All" goes without saying, and "some" does not.
  const [then, now] = [a, b].map(({ tokens }) => tokens.filter(({ key }) => key === "some")) as Sides;
  if (b.isShort && then.length !== now.length) return [then, now];
  // An opposite stands where its counterpart stood, so the two share a neighbour.
  const slots = ({ tokens }: Reading, other: Reading) =>
    surplus(tokens, other.tokens).flatMap(([at, token]) => {
      const beside = [`${tokens[at - 1]?.key} _`, `_ ${tokens[at + 1]?.key}`];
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

/** The English words that one text has more often than the other, with their places. */
function surplus(mine: Token[], theirs: Token[]): [number, Token][] {
  const excess = new Map<string, number>();
  for (const { key } of mine) excess.set(key, (excess.get(key) ?? 0) + 1);
  for (const { key } of theirs) excess.set(key, (excess.get(key) ?? 0) - 1);
  return [...mine.entries()].filter(([, { key }]) => /^[a-z]/.test(key) && (excess.get(key) ?? 0) > 0);
}

const roles: Rule = (a, b) => {
  // Among figures, and among the names of a short text, the order is the point: "(1, 2)", "seat Ann, Bo, Cy".
  const names = new Set(
    [...a.tokens, ...b.tokens].filter(({ kind }) => a.isShort && kind === "name").map(({ key }) => key),
  );
  const [then, now] = sharedBy(a, b, (token) => isFigure(token) || names.has(token.key));
  let next = 0;
  for (const { key } of then) if (key === now[next]?.key) next++;
  // Prose can name a number less often and say the same. A formula cannot.
  const isFormula = now.some(({ kind }) => kind === "symbol");
  if (next < (isFormula ? Math.max(then.length, now.length) : now.length)) return [then, now];

  const isPlaced = (token: Token) => carriesMeaning(token) || PIVOTS.has(token.key);
  // Two clauses can change places, though a word that two of them hold then seems to have other neighbours.
  const [before, after] = [clausesOf(a, isPlaced), clausesOf(b, isPlaced)];
  // More than two may be a list that is being sorted.
  if (before.length === 2 && before.join() === after.toReversed().join()) return undefined;
  // A long text that is reworded moves its words about too, so there only a trade of places counts.
  const crossed = b.isShort || a.form === b.form ? crossing(...sharedBy(a, b, isPlaced)) : undefined;
  return crossed ?? trade(a, b, isPlaced) ?? swap(a, b);
};

function clausesOf({ tokens }: Reading, isPlaced: (token: Token) => boolean): string[] {
  const text = tokens.map((token) => (token.kind === "break" ? "\n" : isPlaced(token) ? `${token.key} ` : "")).join("");
  return text.split("\n").filter(Boolean);
}

/** The same text but for two words that have changed places around some grammar, in any language. */
function swap({ tokens: then }: Reading, { tokens: now }: Reading): Sides | undefined {
  const [first = 0, last = 0, ...more] = then.flatMap(({ key }, at) => (key === now[at]?.key ? [] : at));
  const pair = [then[first], then[last]] as [Token, Token];
  if (last < first + 2 || more.length > 0 || pair[0].key !== now[last]?.key || pair[1].key !== now[first]?.key)
    return undefined;
  const isList = then.slice(first + 1, last).some(({ key, kind }) => kind === "break" || SYMMETRIC.test(key));
  return isList ? undefined : [pair, pair.toReversed()];
}

function sharedBy(a: Reading, b: Reading, wanted: (token: Token) => boolean): Sides {
  const kept = (one: Reading, other: Reading) =>
    one.tokens.filter((token) => wanted(token) && (other.keys.has(token.key) || !carriesMeaning(token)));
  return [kept(a, b), kept(b, a)];
}

/** Between the same two neighbours, one word that both texts have stands where another stood. */
function trade(a: Reading, b: Reading, isPlaced: (token: Token) => boolean): Sides | undefined {
  const slotsOf = ({ tokens }: Reading) =>
    tokens.filter(isPlaced).map((token, at, all) => ({ token, slot: `${all[at - 1]?.key} ${all[at + 1]?.key}` }));
  const [then, now] = [slotsOf(a), slotsOf(b)];
  const moved = (one: typeof then, other: typeof then, { keys }: Reading) => {
    const stays = new Set(other.map(({ slot, token }) => `${slot} ${token.key}`));
    return one.filter(({ slot, token }) => keys.has(token.key) && !stays.has(`${slot} ${token.key}`));
  };
  const vacated = new Map(moved(then, now, b).map(({ slot, token }) => [slot, token]));
  const taken = moved(now, then, a).find(({ slot }) => vacated.has(slot));
  return taken && [[vacated.get(taken.slot) as Token], [taken.token]];
}

/** Three words in reverse order: two have passed each other around a third. Moving a phrase never does that. */
function crossing(earlier: Token[], later: Token[]): Sides | undefined {
  const places = new Map<string, number[]>();
  for (const [at, { key }] of [...earlier.entries()].reverse()) {
    if (!places.has(key)) places.set(key, []);
    places.get(key)?.push(at);
  }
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

const RULES: Record<ConflictKind, Rule> = { number, identifier, negation, direction, roles, subject };

export function conflictsBetween(a: Reading, b: Reading): Conflict[] {
  if (a.text === b.text) return [];
  const written = (tokens: Token[]) => [...new Set(tokens.map(({ word }) => word))];
  const mayBeFiller = differsByUnknownWords(a, b) && !bringsNews(a, b);
  const kinds: ConflictKind[] = mayBeFiller ? ["number", "identifier"] : (Object.keys(RULES) as ConflictKind[]);
  return kinds.flatMap((kind) => {
    const sides = RULES[kind](a, b);
    return sides ? { kind, earlier: written(sides[0]), later: written(sides[1]) } : [];
  });
}
