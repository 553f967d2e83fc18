import { type Clause, isContentWord, isVague } from "./clauses.js";

/** The start of a stem is a key too, so that "datelib" finds the "date library". */
const START = 4;
/** Keys that a thought looks up. Each is a read of the index. */
const MOST_QUERY_KEYS = 48;
/** Every dead end holds this, so that one with no terms is still listed. */
const ANY = "*";

/** Fewer dead ends share an action and its object than the object alone, so these rank high. */
const actionKeys = ({ actions, terms }: Clause): string[] =>
  isVague(actions) ? [] : actions.flatMap((action) => terms.slice(0, 2).map(({ key }) => `${action}:${key}`));

const startOf = (key: string) => `${key.slice(0, START)}*`;

/** The search terms under which to store a dead end: those of what it tried. */
export function deadEndKeys(attempts: Clause[]): string[] {
  const tried = attempts.flatMap((clause) => clause.terms.flatMap(({ key, parts }) => [key, ...parts]));
  return [...new Set([ANY, ...tried, ...tried.map(startOf), ...attempts.flatMap(actionKeys)])];
}

/** The search terms that find the dead ends which these steps may repeat. */
export function proposalKeys(clauses: Clause[]): string[] {
  const keys = clauses.flatMap((clause) => {
    const contentWords = clause.terms.some(isContentWord) ? clause.terms.filter(isContentWord) : clause.terms;
    const own = contentWords.flatMap(({ key, parts }) => [key, startOf(key), ...parts]);
    // Most of what agents do is look at something, which only the same words can repeat.
    return clause.onlyLooks ? contentWords.map(({ key }) => key) : [...own, ...actionKeys(clause)];
  });
  return [...new Set(keys)].slice(0, MOST_QUERY_KEYS);
}
