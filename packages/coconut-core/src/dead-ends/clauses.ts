import type { Language } from "./languages/language.js";
import { readStep, type Step } from "./step.js";
import { readWords, type Word } from "./words.js";

/** A step, and what its clause says of it. */
export interface Clause {
  step: Step;
  sentence: number;
  /** Announced as something to do, or worded as an order. */
  isIntended: boolean;
  isImperative: boolean;
  isPast: boolean;
  isDenied: boolean;
  hasFailed: boolean;
  /** States a fact. */
  isStatement: boolean;
  /** Gives the reason for, or the purpose of, another clause. */
  isReason: boolean;
}

/** Words read in one clause. Prose never comes near it; it bounds the work on a text with no punctuation. */
const LONGEST_CLAUSE = 60;

const isContent = (word: Word): boolean => word.kind === "term" || word.kind === "action";

export function readClauses(text: string): Clause[] {
  const { words, language } = readWords(text);
  const clauses: Clause[] = [];
  let sentence = 0;
  let open: Word[] = [];
  const close = (next?: Word) => {
    if (open.length > 0) clauses.push(readClause(open, sentence, language, next?.kind === "modal"));
    open = [];
  };
  for (const [at, word] of words.entries()) {
    if (open.length === LONGEST_CLAUSE || startsClause(word, open, words.slice(at + 1, at + 3))) close(word);
    if (word.kind === "stop") sentence++;
    else if (word.kind !== "break") open.push(word);
  }
  close();
  return clauses.map((clause, at) => withNeighbours(clause, clauses[at - 1], clauses[at + 1]));
}

function startsClause({ kind }: Word, open: Word[], [next, afterNext]: Word[]): boolean {
  const verbFollows = next?.kind === "action" || (next?.kind === "term" && afterNext?.kind === "article");
  switch (kind) {
    case "stop":
    case "break":
    case "why":
      return true;
    case "intent":
      return open.some((word) => word.kind === "term");
    case "modal":
      return next?.kind !== "not" && open.some((word) => word.kind === "term");
    case "and":
      return verbFollows || (next?.kind !== "term" && next?.kind !== "number") || afterNext?.kind === "states";
    default:
      return false;
  }
}

function readClause(words: Word[], sentence: number, language: Language, modalFollows: boolean): Clause {
  const end = subjectEnd(words, language);
  const [subject, predicate] = [words.slice(0, end), words.slice(end)];
  const step = readStep(subject, predicate, language);
  const told = [...subject.slice(0, step.purposeAt), ...predicate];
  const has = (kind: Word["kind"]) => told.some((word) => word.kind === kind);

  const first = words.find((word) => word.kind !== "filler" && word.kind !== "and");
  const verb = step.verb ?? (first?.kind === "term" ? first : undefined);
  const isAnnounced = has("intent") || has("modal");
  const isPastVerb = verb !== undefined && language.pastForm?.test(verb.text) === true;
  return {
    step,
    sentence,
    isIntended: isAnnounced || modalFollows,
    isImperative: first !== undefined && (isContent(first) || (step.verb !== undefined && !!language.verbLast)),
    isPast: has("past") || (isPastVerb && !isAnnounced && !modalFollows),
    isDenied: has("not"),
    hasFailed: has("failed"),
    isStatement: predicate.length > 0 || has("states"),
    isReason: words[0]?.kind === "why",
  };
}

/** Where the words that name a step give way to those that say how it went: "Raising the limit | did not help". */
function subjectEnd(words: Word[], { pastForm, presentForm }: Language): number {
  let hasTerm = false;
  let hasAction = false;
  let isAnnounced = false;
  for (const [at, word] of words.entries()) {
    if (hasTerm && ["states", "past", "not", "failed", "modal"].includes(word.kind)) return at;
    if (hasTerm && !isAnnounced && isContent(word) && !["article", "link", "to"].includes(words[at - 1]?.kind ?? "")) {
      const next = words[at + 1]?.kind;
      if (pastForm?.test(word.text) && presentForm && (next !== "link" || word.kind === "action")) return at;
      if (presentForm?.test(word.text) && (next === "article" || (word.kind === "action" && !hasAction))) return at;
    }
    hasTerm ||= word.kind === "term" || (hasAction && word.kind === "action");
    hasAction ||= word.kind === "action";
    isAnnounced ||= word.kind === "intent" || word.kind === "modal";
  }
  return words.length;
}

/** "The pool is small. Enlarge it" takes its object from the clause before; a reason after it adds context. */
function withNeighbours(clause: Clause, before: Clause | undefined, after: Clause | undefined): Clause {
  const { step } = clause;
  if (step.phrases.length === 0 && step.verb && before) {
    step.phrases = before.step.phrases;
    // "The pool should be smaller" proposes no pool.
    if (!before.step.verb && before.sentence === clause.sentence) before.step.actions = step.actions;
  }
  if (after?.isReason) step.context.push(...after.step.phrases.flatMap((phrase) => phrase.terms));
  return clause;
}
