import { isPast, sentences } from "@x/similarity";
import { ACTIONS, type Action, type Role } from "./vocabulary.js";
import { isVerb, type Word, wordsOf } from "./words.js";

/** Words read of one clause. What comes later is detail, and a clause with no end must not cost more. */
const CLAUSE_WORDS = 40;
const FENCED_CODE = /^ {0,8}```[\s\S]*?(?:```|$(?![\s\S]))/gm;
/** A list's number, or a heading in bold or in capitals. */
const LEAD_IN = /^(?:\d{1,3}[.)] |\*\*[^*]{1,60}\*\* |[A-Z]{4,12}: )/;
const PRONOUN = /^(?:that|this|it|these|those|they)(?:'s)?$/i;
const ARTICLE = /^(?:the|an?|all|both|each|every|our|my|its|there|what|how|where)$/i;
const MODAL = /^(?:[cw]ould|should|might|may|can|must|needs?|next)$/i;
const SWAP = /^(?:replac|swap)/i;
const MEANS = /^(?:with|using|via|through|by|as)$/i;
const PLACE = /^(?:to|in|on|for|at|before|after|inside|around|and)$/i;

/** A clause, read as something that is done to something. */
export interface Clause {
  sentence: string;
  /** What it is about, in order, up to where it turns to the result. */
  terms: Word[];
  /** It is among the terms only if it is unlisted. */
  verb?: Word;
  /** The terms that say how, or what to: the SGD of "switch to SGD". */
  means: Word[];
  /** What it gives up: the Yarn of "use Bun instead of Yarn". */
  source: Word[];
  /** The terms of its whole sentence. */
  context: Word[];
  actions: Action[];
  /** It announces a step, orders one, tells of one that was taken, or says how things are. */
  mood: "intent" | "order" | "done" | "state";
  /** What it opens with, if not its verb or a name: "because…", "that broke it", "still failing", "the build fails". */
  opening?: "reason" | "pronoun" | "result" | "article";
  onlyLooks: boolean;
  /** It refuses something, or says that it failed. */
  isNegative: boolean;
}

const has = (word: Word | undefined, ...roles: Role[]) => word?.roles.some((role) => roles.includes(role)) ?? false;
const isLike = (word: Word | undefined, pattern: RegExp) => pattern.test(word?.written ?? "");
const actionsOf = (word?: Word) => ACTIONS.filter((action) => has(word, action));
export const isContentWord = ({ weight }: Word): boolean => weight >= 1;
export const amountIn = (words: Word[]): number =>
  Number.parseFloat(words.findLast(({ key }) => /^\d/.test(key))?.key ?? "");
export const isVague = (actions: Action[]): boolean => actions.every((one) => one === "use" || one === "change");

function splitClauses(words: Word[]): Word[][] {
  const clauses: Word[][] = [];
  let clause: Word[] = [];
  for (const [at, word] of words.entries()) {
    // A colon after a word or two follows a label or a property. "…and see whether it helps" is a step of its own.
    const isLabel = word.written === ":" && clause.length <= 2 && !clause.some((label) => has(label, "verdict"));
    const goesOnToLook = isLike(word, /^(?:and|to)$/) && has(words[at + 1], "look") && clause.some(isContentWord);
    if ((word.isBreak && !isLabel) || goesOnToLook || has(word, "turn", "reason")) clause = [];
    if (word.isBreak || clause.length === CLAUSE_WORDS) continue;
    if (clause.push(word) === 1) clauses.push(clause);
  }
  return clauses;
}

/** Whether a word after a clause's subject starts what is said of it: "…did not help", "…hides the error". */
function startsResult(word: Word, before: Word | undefined, after: Word | undefined): boolean {
  if (has(word, "state", "verdict")) return true;
  if (word.weight === 0 || word.weight > 1 || isLike(before, ARTICLE) || isLike(before, /^that$/)) return false;
  const isInflected = isPast(word.written) || /[^su]s$/.test(word.written);
  return isInflected && (word.roles.length > 0 || isLike(after, ARTICLE) || isLike(after, /^\d/));
}

/** The preposition before a term tells its part. "Add it to the list" says where, and "switch it to Bun" what to. */
function termsIn(words: Word[], verb: Word | undefined): Pick<Clause, "terms" | "means" | "source"> {
  const parts = { other: [] as Word[], means: [] as Word[], source: [] as Word[] };
  let part = parts.other;
  for (const word of words) {
    if (isLike(word, MEANS) || (isLike(word, /^(?:in)?to$/i) && !has(verb, "use"))) part = parts.means;
    else if (isLike(word, PLACE)) part = parts.other;
    if (word.weight > 0 && (word !== verb || word.roles.length === 0)) part.push(word);
    if (has(word, "source") || isLike(word, SWAP)) part = parts.source;
  }
  const { other, means } = parts;
  const source = [...other, ...means].some(isContentWord) ? parts.source : [];
  const terms = [...other, ...means, ...(source.length > 0 ? [] : parts.source)].sort((a, b) => a.at - b.at);
  return { terms, means: means.filter(isContentWord), source };
}

function readClause(words: Word[], context: Word[], sentence: string, before: Clause | undefined): Clause {
  const find = (test: (word: Word, at: number) => boolean) => {
    const at = words.findIndex(test);
    return at < 0 ? words.length : at;
  };
  const named = find(isContentWord);
  const intent = find((word) => has(word, "intent"));
  const verdict = find((word) => has(word, "verdict"));
  const isIntent = intent < words.length && verdict > intent + 1;
  // In "caching it would help" the step comes before the word of intent, and in "the fix is to cache it" after.
  // In "cache it to let it warm up", what follows "to" is only the purpose.
  const announces = (word: Word, at: number) =>
    has(word, "intent") && (at < named || !(isLike(word, MODAL) || isLike(words[at - 1], /^to$/)));
  const start = Math.max(
    0,
    words.findLastIndex((word, at) => announces(word, at) && words.slice(at).some(isContentWord)),
  );
  const subject = find((word, at) => at >= start && isContentWord(word));
  const result = find(
    (word, at) =>
      at > subject && (isIntent ? has(word, "state", "verdict") : startsResult(word, words[at - 1], words[at + 1])),
  );
  const said = words.slice(start, result);

  const leadAt = said.findIndex((word) => word.weight > 0 || isLike(word, ARTICLE) || isLike(word, PRONOUN));
  const lead = said[leadAt];
  // English leads with its verb. Other languages may put it anywhere.
  const listed = said.find((word) => word.roles.some(isVerb) && (word === lead || word.isForeign));
  const verb = listed ?? (lead?.weight && lead.weight <= 1 && lead.parts.length === 0 ? lead : undefined);
  const { terms, means, source } = termsIn(said, verb);
  const exact = said.find((word) => !isVague(actionsOf(word)));

  const actions = actionsOf(isVague(actionsOf(verb)) ? (exact ?? verb) : verb);
  // "From 6 to 12" says which way, where the verb does not.
  const gap = amountIn(terms) - amountIn(source);

  const isDone = words.some((word) => has(word, "tried")) || (!isIntent && isPast(lead?.written ?? ""));
  const isSubject = lead && (isLike(lead, /...ing$/) || (lead.weight > 1 && isLike(said[leadAt + 1], /[^sui]s$/)));
  const states = !lead?.weight || isSubject || result < words.length || words.some((word) => has(word, "state"));
  const openings = [
    ["reason", has(words[0], "reason")],
    ["pronoun", isLike(lead, PRONOUN)],
    ["result", !isDone && words.slice(0, named).some((word) => has(word, "state", "verdict"))],
    ["article", isLike(lead, ARTICLE)],
  ] as const;
  // In "I'll make it bigger", "it" is what the clause before was about.
  const refersBack = (isIntent || !states) && !terms.some(isContentWord) && said.some((word) => isLike(word, PRONOUN));
  const isRefused = has(words[0], "source") && source.length === 0;
  return {
    sentence,
    terms: refersBack && before ? [...before.terms, ...terms].slice(0, CLAUSE_WORDS) : terms,
    verb,
    means,
    source,
    context,
    actions: gap && isVague(actions) ? [gap > 0 ? "increase" : "decrease"] : actions,
    mood: (isDone && "done") || (isIntent && "intent") || (states ? "state" : "order"),
    opening: openings.find(([, holds]) => holds)?.[0],
    onlyLooks: has(verb, "look") || (has(verb, "use") && has(terms[0], "look")),
    isNegative: isRefused || verdict < (isIntent ? Math.max(named, intent) : words.length),
  };
}

/** The clauses of a text, outside its fenced code. */
export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences(text.replace(FENCED_CODE, "\n"))) {
    const words = wordsOf(sentence.replace(LEAD_IN, ""));
    const context = words.filter(({ weight }) => weight > 0).slice(0, 2 * CLAUSE_WORDS);
    for (const part of splitClauses(words)) {
      const before = clauses.at(-1);
      const clause = readClause(part, context, sentence, before);
      // "…, but that failed before" takes the clause before it back.
      if (before?.context === context && clause.isNegative && clause.opening === "pronoun" && isLike(part[0], /^but$/))
        before.isNegative = true;
      clauses.push(clause);
    }
  }
  return clauses;
}
