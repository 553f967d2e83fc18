import { fold, stem } from "@x/similarity";
import { ACTIONS, type Action, type Cue, type Language, type Role } from "./languages/language.js";

/** A language's word lists, indexed for look-up. */
export interface Lexicon {
  language: Language;
  /** The roles of a word, or of a phrase whose words are joined by `_`. */
  roles(entry: string): Role[] | undefined;
  /** The stem that stands for all the synonyms of a word or phrase, if it has any. */
  meaning(entry: string): string | undefined;
  /** The stems that share a meaning. */
  synonyms(meaning: string): string[];
  /** What may follow a word to make a listed phrase, the longest first. */
  tails(word: string): string[][];
  /** Cuts a run of Chinese, Japanese or Korean at the words that the language lists. */
  cut(run: string): string[];
}

export const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
/** As long as the "aríamos" of "usaríamos". */
const LONGEST_ENDING = 7;

export const isAction = (role: Role): role is Action => (ACTIONS as readonly Role[]).includes(role);

export const isCue = (role: Role): role is Cue => !isAction(role) && role !== "general" && role !== "adjective";

const entriesOf = (list = ""): string[] => fold(list).match(/\S+/g) ?? [];

/** A phrase is inflected in its first word: "rolled back". */
const stemOf = (entry: string): string => entry.replace(/^[^_]+/, stem);

function add<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  map.set(key, [...(map.get(key) ?? []), value]);
}

export function compile(language: Language): Lexicon {
  const exact = new Map<string, Role[]>();
  const byStem = new Map<string, Role[]>();
  const byStart = new Map<string, Role[]>();
  for (const [role, list] of Object.entries(language.words) as [Role, string][]) {
    for (const entry of entriesOf(list)) {
      if (entry.endsWith("*")) add(byStart, entry.slice(0, -1), role);
      else add(exact, entry, role);
      // "Completely" says nothing, but "completing" does.
      const inflects = isAction(role) || role === "general" || (role === "filler" && !entry.endsWith("ly"));
      if (language.inflected && inflects) add(byStem, stemOf(entry), role);
    }
  }

  const groups = entriesOf(language.synonyms).map((group) => group.split("/").map(stemOf));
  const groupOf = new Map(groups.flatMap((group) => group.map((entry) => [entry, group])));
  const entries = [
    ...Object.values(language.words).flatMap((list) => entriesOf(list)),
    ...entriesOf(language.synonyms?.replaceAll("/", " ")),
  ];
  const tails = new Map<string, string[][]>();
  for (const [first = "", ...tail] of entries.map((entry) => entry.split("_")).sort((a, b) => b.length - a.length)) {
    if (tail.length > 0) add(tails, stem(first), tail);
  }
  const unspaced = entries.filter((entry) => UNSPACED.test(entry)).sort((a, b) => b.length - a.length);
  const listedWord = new RegExp(`(${unspaced.join("|")})`);

  function withEnding(entry: string): Role[] | undefined {
    if (byStart.size === 0) return undefined;
    for (let end = entry.length; end > 0 && end >= entry.length - LONGEST_ENDING; end--) {
      const roles = byStart.get(entry.slice(0, end));
      if (roles) return roles;
      if (entry[end - 1] === "_") break;
    }
    return undefined;
  }

  return {
    language,
    roles: (entry) =>
      exact.get(entry) ??
      withEnding(entry) ??
      (language.inflected?.test(entry) ? byStem.get(stemOf(entry)) : undefined),
    meaning: (entry) => groupOf.get(stemOf(entry))?.[0],
    synonyms: (meaning) => groupOf.get(meaning) ?? [],
    tails: (word) => tails.get(stem(word)) ?? [],
    cut: (run) => (unspaced.length > 0 && UNSPACED.test(run) ? run.split(listedWord).filter(Boolean) : [run]),
  };
}
