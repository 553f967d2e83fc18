import { fold, isStopWord, stem } from "@x/similarity";
import * as vocabulary from "./vocabulary.js";

/**
 * - `specific`: a number, name, file, identifier or formula
 * - `topic`: any other word of subject matter
 * - `act`, `generality`: a group of the vocabulary, with a key such as `#inspect`
 * - `direction`, `negation`, `break`, `filler`: grammar
 */
export type Role = "specific" | "topic" | "act" | "generality" | "direction" | "negation" | "break" | "filler";

export interface Token {
  role: Role;
  /** What the token is compared by. */
  key: string;
  /** As written, in lower case. */
  word: string;
}

export const isSubject = (role: Role | undefined): boolean => role === "specific" || role === "topic";
export const isContent = (role: Role): boolean => isSubject(role) || role === "act" || role === "generality";

/** English and Korean build these into the verb. */
const NEGATED_VERB = /n't$|^(?:ca|did|do|does|is|was|wo)nt$|[않없]|^아[니닙닌]/;
const JAPANESE_ENDING = /^[ぁ-ゖ]{1,2}$/;
const KOREAN_ENDING = /(?<=.)(?:[하한합했해할됩되됐입].*|에서|으로|[은는이가을를에의도로와과])$/;
const CHINESE_WORD = /^[\u4e00-\u9fff]./;

type Meanings = Map<string, Pick<Token, "role" | "key">>;
let tables: { grammar: Meanings; byWord: Meanings; byStem: Meanings } | undefined;

function buildTables(): NonNullable<typeof tables> {
  const entries = (words: string, role: Role, keyOf: (word: string) => string, key?: string) =>
    vocabulary.wordList(words).map((word) => [keyOf(word), { role, key: key ?? word }] as const);
  const groups = (all: Record<string, string>, role: Role, keyOf: (word: string) => string) =>
    Object.entries(all).flatMap(([name, words]) => entries(words, role, keyOf, `#${name}`));
  return {
    grammar: new Map([
      ...entries(vocabulary.DIRECTIONS, "direction", String),
      ...entries(vocabulary.CONJUNCTIONS, "break", String),
      ...entries(vocabulary.NEGATIONS, "negation", String, "not"),
    ]),
    byWord: new Map([
      ...entries(vocabulary.FILLER, "filler", fold),
      ...groups(vocabulary.GENERALITIES, "generality", fold),
      ...groups(vocabulary.ACTS, "act", fold),
    ]),
    byStem: new Map([...entries(vocabulary.FILLER_VERBS, "filler", stem), ...groups(vocabulary.ACTS, "act", stem)]),
  };
}

/** The role of a plain, lower-case word. `afterThe` tells the noun in "the mean" or "the search" from the verb. */
export function classify(word: string, afterThe = false): Token[] {
  tables ??= buildTables();
  const grammar = tables.grammar.get(NEGATED_VERB.test(word) ? "not" : word);
  if (grammar) return [{ role: grammar.role, key: grammar.key, word }];
  if (isStopWord(word) || JAPANESE_ENDING.test(word)) return [{ role: "filler", key: word, word }];

  const key = stem(word).replace(KOREAN_ENDING, "");
  const plain = fold(word);
  const whole = tables.byWord.get(plain) ?? (plain.endsWith("s") ? tables.byWord.get(plain.slice(0, -1)) : undefined);
  const known = whole ?? tables.byStem.get(key);
  const isVerb = known?.key === "#inspect" || (known?.role === "filler" && !whole);
  const usedAsNoun = isVerb && afterThe && !word.endsWith("ed");
  if (known && !usedAsNoun) return [{ role: known.role, key: known.key, word }];
  // Where a Chinese word ends depends on its neighbours, so its characters are steadier than the word.
  if (CHINESE_WORD.test(word)) return [...word].flatMap((character) => classify(character));
  return [{ role: "topic", key, word }];
}
