import type { Action } from "./languages/language.js";
import { isVague, type Phrase, type Step } from "./step.js";
import type { Term } from "./words.js";

/** The least harmonic mean of how much each step covers of the other. Set on bench/data/dead-ends-tuning.jsonl. */
const LEAST_OVERLAP = 0.55;

/** Different actions that can name one step: "move to React 19" is an upgrade. */
const KINDRED: [Action, Action][] = [
  ["use", "move"],
  ["use", "change"],
  ["move", "change"],
  ["move", "rewrite"],
  ["move", "upgrade"],
  ["change", "repair"],
  ["change", "rewrite"],
  ["change", "replace"],
];

/** One step, seen from the other. */
interface Side {
  step: Step;
  terms: Term[];
  missed: Set<Term>;
}

/** How surely two steps are the same one, from 0 (they are not) to 1. */
export function sameStep(attempt: Step, proposal: Step): number {
  const [a, b] = [side(attempt, proposal), side(proposal, attempt)];
  if (!a.terms.some((term) => among(term, b.terms)) || !sameAction(attempt, proposal)) return 0;
  if (areRivals(a, b) || isAboutMore(a) || isAboutMore(b) || leavesBehind(a, b) || leavesBehind(b, a)) return 0;
  const [first, second] = [coverage(a), coverage(b)];
  const overlap = (2 * first * second) / (first + second);
  return overlap >= LEAST_OVERLAP ? overlap : 0;
}

const termsOf = (step: Step): Term[] => step.phrases.flatMap((phrase) => phrase.terms);
const among = (term: Term, others: Term[]): boolean => others.some((other) => sameTerm(term, other));
const coverage = ({ terms, missed }: Side): number => 1 - missed.size / terms.length;

/** Stems that differ by a short ending are one word that the stemmer did not know. */
function sameTerm({ meaning: a }: Term, { meaning: b }: Term): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (short.length >= 5 && long.length - short.length <= 2 && long.startsWith(short));
}

function side(step: Step, other: Step): Side {
  const terms = termsOf(step);
  const known = [...termsOf(other), ...other.context, ...other.source, ...(other.verb?.terms ?? [])];
  return { step, terms, missed: new Set(terms.filter((term) => !among(term, known))) };
}

function sameAction(a: Step, b: Step): boolean {
  if (a.actions.includes("increase") && b.actions.includes("increase")) return true;
  const agree = (x: Action, y: Action) => x === y || KINDRED.some((pair) => pair.includes(x) && pair.includes(y));
  return a.actions.some((x) => b.actions.some((y) => agree(x, y))) || setsAsFar(a, b) || setsAsFar(b, a);
}

/** "Set it to 100" repeats "raise it to 50", and "set it to 5" does not. */
function setsAsFar(vague: Step, exact: Step): boolean {
  if (!isVague(vague.actions) || vague.amount === undefined) return false;
  const gap = vague.amount - (exact.amount ?? vague.amount);
  return (exact.actions.includes("increase") && gap >= 0) || (exact.actions.includes("decrease") && gap <= 0);
}

/** Each has its own word in the same place: "*thread* pool" and "*connection* pool", "in *Go*" and "in *Rust*". */
function areRivals(a: Side, b: Side): boolean {
  if ([a, b].every(({ missed }) => [...missed].some((term) => term.isName))) return true;
  const isMissed = ({ missed }: Side, phrase: Phrase) => phrase.terms.every((term) => missed.has(term));
  const differ = (x: Term | undefined, y: Term | undefined) => !!x && !!y && a.missed.has(x) && b.missed.has(y);
  return a.step.phrases.some((p) =>
    b.step.phrases.some((q) => {
      if (p.link === q.link && isMissed(a, p) && isMissed(b, q)) return true;
      return p.terms.some((x, i) =>
        q.terms.some(
          (y, j) =>
            sameTerm(x, y) && (differ(p.terms[i - 1], q.terms[j - 1]) || differ(p.terms[i + 1], q.terms[j + 1])),
        ),
      );
    }),
  );
}

/**
 * The other step lacks this one's main noun or verb: a pool's *timeout* is not the pool, and to *audit* a cache is not
 * to add one. Agreement on two further phrases makes up for it: "*guard* the counter with a lock".
 */
function isAboutMore({ step, missed }: Side): boolean {
  const [object, ...rest] = step.phrases;
  const noun = object?.terms.at(-1);
  if (!noun || !missed.has(noun)) return false;
  return rest.filter((phrase) => phrase.terms.some((term) => !missed.has(term))).length < 2;
}

/** One step gives up what the other goes for, or they give up different things. */
function leavesBehind({ step: { source }, terms }: Side, other: Side): boolean {
  if (source.some((term) => among(term, other.terms) && !among(term, terms))) return true;
  const otherSource = other.step.source;
  return source.length > 0 && otherSource.length > 0 && !source.some((term) => among(term, otherSource));
}
