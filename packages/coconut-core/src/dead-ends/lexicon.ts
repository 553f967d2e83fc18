import { fold, stem } from "@x/similarity";
import { ACTIONS, type Action, type Language, type Role } from "./languages/language.js";

export interface Lexicon {
  language: Language;
  /** The roles of a word, or of a phrase whose words are joined by `_`. */
  roles(entry: string): Role[] | undefined;
  /** The stem that stands for all the synonyms of a word or phrase, if it has any. */
  meaning(entry: string): string | undefined;
  /** The stems that share a meaning. */
  synonyms(meaning: string): string[];
  startsPhrase(word: string): boolean;
  /** Cuts a run of Chinese, Japanese or Korean at the words that the language lists. */
  cut(run: string): string[];
}

export const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
/** As long as the "aríamos" of "usaríamos". */
const LONGEST_ENDING = 7;

export const isAction = (role: Role): role is Action => (ACTIONS as readonly Role[]).includes(role);

const entriesOf = (list = ""): string[] => fold(list).match(/\S+/g) ?? [];

/** A phrase is inflected in its first word: "rolled back". */
const stemOf = (entry: string): string => (entry.includes("_") ? entry.replace(/^[^_]+/, stem) : stem(entry));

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
      if (language.presentForm && (isAction(role) || role === "filler")) add(byStem, stemOf(entry), role);
    }
  }

  const groups = entriesOf(language.synonyms).map((group) => group.split("/").map(stemOf));
  const groupOf = new Map(groups.flatMap((group) => group.map((entry) => [entry, group])));
  const entries = [...exact.keys(), ...byStart.keys(), ...groupOf.keys()];
  const phraseStarts = new Set(entries.flatMap((entry) => entry.match(/^[^_]+(?=_)/)?.map(stem) ?? []));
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
    roles: (entry) => exact.get(entry) ?? withEnding(entry) ?? byStem.get(stemOf(entry)),
    meaning: (entry) => groupOf.get(stemOf(entry))?.[0],
    synonyms: (meaning) => groupOf.get(meaning) ?? [],
    startsPhrase: (word) => phraseStarts.has(stem(word)),
    cut: (run) => (unspaced.length > 0 && UNSPACED.test(run) ? run.split(listedWord).filter(Boolean) : [run]),
  };
}
