import type { Word } from "./dictionary.js";
import type { Language } from "./languages/language.js";
import { readStep, type Step, termsOf } from "./step.js";
import { readWords } from "./words.js";

/** A step, and what its clause says of it. */
export interface Clause {
  step: Step;
  sentence: number;
  /** Announced or recommended as something to do. */
  isIntended: boolean;
  /** Opens as an order does, with no subject. */
  isImperative: boolean;
  isPast: boolean;
  isDenied: boolean;
  hasFailed: boolean;
  /** States a fact. */
  isStatement: boolean;
  /** Gives the reason for, or the purpose of, another clause. */
  isReason: boolean;
  /** Goes on from the clause before, whose mood it shares: "do not fix it | by raising the limit". */
  isContinuation: boolean;
  /** Names an end, and leaves the means to the next clause: "fix the race | by adding a lock". */
  isGoal: boolean;
}

export const hasObject = ({ step }: Clause): boolean => step.phrases.length > 0;
export const hasVerb = ({ step }: Clause): boolean => step.verb !== undefined || step.hasUnlistedVerb;
export const isSetback = (clause: Clause): boolean => clause.hasFailed || clause.isDenied;

/** Words read in one clause. Prose never comes near it; it bounds the work on a text with no punctuation. */
const LONGEST_CLAUSE = 60;

const isContent = (word: Word): boolean => word.kind === "term" || word.kind === "action";

/** Words for looking are mostly nouns when they end like a verb: "logs", "views". */
const isDeed = (word: Word): boolean => word.kind === "action" && !word.actions.includes("inspect");

export function readClauses(text: string): Clause[] {
  const { words, language } = readWords(text);
  const clauses: Clause[] = [];
  let sentence = 0;
  let open: Word[] = [];
  const close = (next?: Word) => {
    if (open.length > 0) clauses.push(readClause(open, sentence, language, next));
    open = [];
  };
  for (const [at, word] of words.entries()) {
    if (open.length === LONGEST_CLAUSE || startsClause(word, open, language, words[at + 1], words[at + 2])) close(word);
    if (word.kind === "stop") sentence++;
    else if (word.kind !== "break") open.push(word);
  }
  close();
  return clauses.map((clause, at) => withNeighbours(clause, clauses[at - 1], clauses[at + 1]));
}

function startsClause({ kind }: Word, open: Word[], { gerund }: Language, next?: Word, afterNext?: Word): boolean {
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
    case "that":
      return open.at(-1)?.kind === "term";
    case "by":
      return gerund?.test(next?.text ?? "") === true && open.some(isContent);
    case "and":
      return verbFollows || (next?.kind !== "term" && next?.kind !== "number") || afterNext?.kind === "states";
    default:
      return false;
  }
}

function readClause(words: Word[], sentence: number, language: Language, next: Word | undefined): Clause {
  const modalFollows = next?.kind === "modal";
  const end = subjectEnd(words, language);
  const purposeAt = purposeStart(words.slice(0, end));
  const [subject, purpose, predicate] = [words.slice(0, purposeAt), words.slice(purposeAt, end), words.slice(end)];
  const step = readStep({ subject, purpose, predicate }, language);
  const told = [...subject, ...predicate];
  const has = (kind: Word["kind"]) => told.some((word) => word.kind === kind);

  const first = words.find((word) => !["filler", "praise", "and"].includes(word.kind));
  const verb = step.verb ?? (first?.kind === "term" ? first : undefined);
  const isAnnounced = has("intent") || has("modal");
  const isPraised = has("praise") && termsOf(predicate).length <= 1;
  const isPastVerb = verb !== undefined && language.pastForm?.test(verb.text) === true;
  return {
    step,
    sentence,
    isIntended: isAnnounced || modalFollows || isPraised,
    isImperative:
      first !== undefined &&
      (isContent(first) || first.actions.length > 0 || (step.verb !== undefined && language.verbPlace !== undefined)),
    isPast: has("past") || (isPastVerb && !isAnnounced && !modalFollows),
    isDenied: has("not"),
    hasFailed: has("failed"),
    isStatement: predicate.length > 0 || has("states"),
    isReason: words[0]?.kind === "why" || (words[0]?.kind === "that" && termsOf(words).length > 0),
    isContinuation: words[0]?.kind === "by" || (words[0]?.kind === "and" && predicate.length === 0 && !isAnnounced),
    isGoal: next?.kind === "by",
  };
}

/** Where the words that name a step give way to those that say how it went: "Raising the limit | did not help". */
function subjectEnd(words: Word[], { gerund, pastForm, presentForm }: Language): number {
  const opensWithGerund = gerund?.test(words[0]?.text ?? "");
  let hasTerm = false;
  let hasAction = false;
  let isAnnounced = false;
  for (const [at, word] of words.entries()) {
    if (hasTerm && ["states", "past", "not", "failed", "modal"].includes(word.kind)) return at;
    if (
      hasTerm &&
      !isAnnounced &&
      isContent(word) &&
      !["article", "link", "by", "to"].includes(words[at - 1]?.kind ?? "")
    ) {
      const next = words[at + 1]?.kind;
      if (pastForm?.test(word.text) && presentForm && ((next !== "link" && next !== "by") || word.kind === "action"))
        return at;
      const takesObject =
        next === "article" || words[at - 1]?.kind === "filler" || (opensWithGerund && next === "term");
      if (presentForm?.test(word.text) && (takesObject || (isDeed(word) && !hasAction))) return at;
    }
    hasTerm ||= word.kind === "term" || (hasAction && word.kind === "action");
    hasAction ||= word.kind === "action";
    isAnnounced ||= word.kind === "intent" || word.kind === "modal";
  }
  return words.length;
}

/** "to" before a verb starts a purpose, but "to Postgres" is a target. */
function purposeStart(words: Word[]): number {
  const firstTerm = words.findIndex((word) => word.kind === "term");
  const start = words.findIndex((word, at) => {
    if (word.kind !== "to" || firstTerm < 0 || at < firstTerm) return false;
    const [next, afterNext] = words.slice(at + 1, at + 3);
    if (next?.kind === "term") return afterNext?.kind === "article";
    return next !== undefined && next.kind !== "article" && next.kind !== "number" && !next.terms[0]?.isName;
  });
  return start < 0 ? words.length : start;
}

/** What a clause takes from those around it: in "The pool is small. Enlarge it", its object. */
function withNeighbours(clause: Clause, before: Clause | undefined, after: Clause | undefined): Clause {
  const { step } = clause;
  if (step.phrases.length === 0 && step.verb && before) {
    step.phrases = before.step.phrases;
    // "The pool should be smaller" proposes no pool.
    if (!before.step.verb && before.sentence === clause.sentence) before.step.actions = step.actions;
  }
  if (after?.isReason) step.context.push(...termsOf(after.step.phrases));
  if (before?.sentence !== clause.sentence) return clause;
  // "Next step: ..." announces what follows.
  clause.isIntended ||= before.isIntended && !before.isDenied && before.step.phrases.length === 0;
  if (clause.isContinuation) {
    clause.isIntended ||= before.isIntended;
    clause.isImperative = before.isImperative;
    clause.isPast ||= before.isPast;
    clause.isDenied ||= before.isDenied && !before.isStatement;
  }
  return clause;
}
