import type { Word } from "./dictionary.js";
import type { Action, Language } from "./languages/language.js";

/** Verbs that leave the action to another word: "use a *larger* pool". */
export const isVague = ([action]: Action[]): boolean => action === "use" || action === "change";

export const isBlame = (actions: Action[]): boolean => actions.includes("suspect") || actions.includes("cause");

export const isDegree = ([action]: Action[]): boolean => action === "increase" || action === "decrease";

/** An unlisted word that opens a clause as a verb does: "*memoize* the selector", "*debouncing* input". */
export function unlistedVerb(words: Word[], { gerund, verbPlace }: Language): Word | undefined {
  const at = words.findIndex((word) => word.terms.length > 0 || word.kind === "article" || word.kind === "link");
  const word = words[at];
  if (word?.kind !== "term" || verbPlace) return undefined;
  return words[at + 1]?.kind === "article" || gerund?.test(word.text) ? word : undefined;
}

/** The action words that act as verbs, the most telling one last. The others are nouns: "the *merge* step". */
export function listedVerbs(words: Word[], language: Language): Word[] {
  const { particles, verbPlace } = language;
  const hasUnlisted = unlistedVerb(words, language) !== undefined;
  const verbs: Word[] = [];
  let opensClause = true;
  let hasTerm = false;
  let isLeftBehind = false;

  function isVerb({ text, actions, terms }: Word, found: Word | undefined): boolean {
    if (particles?.includes(text)) return found !== undefined;
    if (found && !isVague(found.actions)) return actions[0] === found.actions[0];
    if (verbPlace) return true;
    if (isVague(actions) || actions.includes("inspect") || terms[0]?.isGeneral) return opensClause;
    return isDegree(actions) || !(hasTerm && (found || hasUnlisted));
  }

  for (const word of words) {
    const found = verbs.at(-1);
    if (word.actions.length > 0 && !isLeftBehind && isVerb(word, found)) {
      if (found && !isVague(found.actions)) verbs.unshift(word);
      else verbs.push(word);
    }
    opensClause &&= word.terms.length === 0 && word.kind !== "article";
    isLeftBehind = word.kind === "from" ? !verbPlace : isLeftBehind && word.kind !== "to";
    hasTerm ||= word.kind === "term";
  }
  return verbs;
}

/** The verb of "the cache is not the *cause*" and of "the limit was *raised*". */
export function predicateVerb(predicate: Word[], { particles }: Language): Word | undefined {
  const at = predicate.findIndex((word) => word.terms.length > 0);
  const word = predicate[at];
  if (word?.kind !== "action" || at === 0 || particles?.includes(word.text)) return undefined;
  const isPassive = !predicate.slice(0, at).some(({ kind }) => ["not", "failed", "article"].includes(kind));
  return isBlame(word.actions) || isPassive ? word : undefined;
}
