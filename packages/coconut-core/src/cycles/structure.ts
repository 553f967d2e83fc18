import type { Reading } from "./reading.js";
import { tokensOf } from "./tokens.js";
import { isContent, isSubject, type Role, type Token } from "./word-roles.js";

/** How a thought's words are put together. */
export interface Structure {
  /** The keys of each clause in order, without filler, and with passives turned active. */
  clauses: string[][];
  /** Each clause that ties things together, by their sorted keys, with its wording when they are blanked out. */
  statements: Map<string, { members: string[]; wording: string }>;
  /** The whole thought with its subjects blanked out. */
  template: string;
  /** How often each subject is named. */
  mentions: Map<string, number>;
  negations: number;
  /** The keys that share a clause with a negation. */
  negated: Set<string>;
  tokens: Token[];
  /** Every word as written, and those that are specifics. */
  words: Set<string>;
  names: Set<string>;
}

// Only look-alikes are ever asked for their structure, so most thoughts never pay for one.
const known = new WeakMap<Reading, Structure>();

export function structureOf(reading: Reading): Structure {
  const structure = known.get(reading) ?? parse(tokensOf(reading.text));
  known.set(reading, structure);
  return structure;
}

function parse(tokens: Token[]): Structure {
  // "A, then B" is one clause, because its order matters.
  const clauses = split(tokens, ({ role }, at) => role === "break" && tokens[at + 1]?.word !== "then").map(activeVoice);
  const denials = clauses.filter((clause) => clause.some(({ role }) => role === "negation"));
  const statements: Structure["statements"] = new Map();
  // A colon ends a clause, but it ties a label to its value.
  for (const statement of split(tokens, ({ role, word }) => role === "break" && word !== ":")) {
    const members = keysOf(statement, isContent).sort();
    if (members.length > 1) statements.set(members.join(" "), { members, wording: blankOut(statement, isContent) });
  }
  const mentions = new Map<string, number>();
  for (const key of keysOf(tokens, isSubject)) mentions.set(key, (mentions.get(key) ?? 0) + 1);
  return {
    clauses: clauses.map((clause) => keysOf(clause, (role) => role !== "filler")),
    statements,
    template: blankOut(tokens, isSubject),
    mentions,
    negations: denials.length,
    negated: new Set(keysOf(denials.flat(), isContent)),
    tokens,
    words: new Set(tokens.map(({ word }) => word)),
    names: new Set(tokens.filter(({ role }) => role === "specific").map(({ word }) => word)),
  };
}

function keysOf(tokens: Token[], wanted: (role: Role) => boolean): string[] {
  return tokens.filter(({ role }) => wanted(role)).map(({ key }) => key);
}

function blankOut(tokens: Token[], blanked: (role: Role) => boolean): string {
  const words = tokens.map(({ role, word }) => (blanked(role) ? "_" : word));
  return words.filter((word, at) => word !== "_" || words[at - 1] !== "_").join(" ");
}

function split(tokens: Token[], isBoundary: (token: Token, at: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (isBoundary(token, at)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** "B is blocked by A" becomes "A blocked B". */
function activeVoice(clause: Token[]): Token[] {
  const by = clause.findIndex(({ word }) => word === "by");
  const verb = clause[by - 1];
  if (!verb || !/(?:ed|en)$/.test(verb.word)) return clause;
  return [...clause.slice(by + 1), verb, ...clause.slice(0, by - 1)];
}
