import * as lexicon from "./lexicon.js";
import { listed, type Role, type Token, tokensOf } from "./tokens.js";

/** A thought with its wording taken off. */
export interface Reading {
  text: string;
  /** Every key that carries meaning. */
  content: Map<string, Role>;
  /** The keys of `content` with specifics first, because look-alikes most often differ in one of those. */
  keys: string[];
  /** Subjects, directions and negations in order, with passives turned active. */
  clauses: string[][];
  negations: number;
  /** The keys that stand in a clause with a negation. */
  negated: Set<string>;
  /** The words that are one side of a pair of opposites. */
  poles: string[];
  /** Whether it asks or sets out to check, rather than states. */
  open: boolean;
}

export const OPPOSITES = listed(lexicon.OPPOSITES).map((pair) => pair.split("/") as [string, string]);
const POLES = new Set(OPPOSITES.flat());
const QUESTIONS = new Set(listed(lexicon.QUESTIONS));

export const isSubject = (role: Role | undefined): boolean => role === "specific" || role === "topic";
const isContent = (role: Role): boolean => isSubject(role) || role === "act" || role === "generality";

export function read(text: string): Reading {
  const tokens = tokensOf(text);
  const content = new Map<string, Role>();
  for (const { key, role } of tokens) if (isContent(role) && content.get(key) !== "specific") content.set(key, role);
  const rank = (key: string) => (content.get(key) === "specific" ? 0 : 1);

  const clauses = splitClauses(tokens).map(activeVoice);
  const denials = clauses.filter((clause) => clause.some(({ role }) => role === "negation"));
  return {
    text,
    content,
    keys: [...content.keys()].sort((a, b) => rank(a) - rank(b)),
    clauses: clauses.map(frameOf).filter((frame) => frame.length > 0),
    negations: denials.length,
    negated: new Set(denials.flatMap((clause) => clause.filter(({ role }) => isContent(role)).map(({ key }) => key))),
    poles: [...new Set(tokens.map(({ word }) => word).filter((word) => POLES.has(word)))],
    open: content.has("#inspect") || tokens.some(({ word }) => QUESTIONS.has(word)),
  };
}

function splitClauses(tokens: Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (token.role === "break") clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses;
}

/** "B is blocked by A" becomes "A blocked B". */
function activeVoice(clause: Token[]): Token[] {
  const by = clause.findIndex(({ word }) => word === "by");
  const verb = clause[by - 1];
  if (!verb || !/(?:ed|en)$/.test(verb.word)) return clause;
  return [...clause.slice(by + 1), verb, ...clause.slice(0, by - 1)];
}

function frameOf(clause: Token[]): string[] {
  return clause
    .filter(({ key, role }) => key && role !== "act")
    .map(({ key, role }) => (role === "negation" ? "not" : key));
}

/** Stems in alphabetical order: what is left without filler, inflection and word order. */
export function normalForm({ keys, text }: Reading): string {
  return keys.toSorted().join(" ") || text;
}
