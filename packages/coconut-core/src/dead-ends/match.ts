import type { Term } from "./dictionary.js";
import type { Action } from "./languages/language.js";
import { type Phrase, type Step, termsOf } from "./step.js";
import { isBlame, isDegree, isVague } from "./verbs.js";

/** The least harmonic mean of how much each step covers of the other. Set on bench/data/dead-ends-tuning.jsonl. */
const LEAST_OVERLAP = 0.55;
/** The same, for one common word and no verb. Set on those pairs and on real agents' thoughts. */
const LEAST_OVERLAP_ON_ONE_WORD = 0.75;

/** What a missed term counts for outside the object, where it is often a detail. Set on the same pairs. */
const DETAIL_WEIGHT = 0.5;

/** Different actions that can name one step: "move to React 19" is an upgrade. */
const KINDRED: [Action, Action][] = [
  ["use", "move"],
  ["use", "change"],
  ["move", "change"],
  ["move", "rewrite"],
  ["move", "upgrade"],
  ["use", "rewrite"],
  ["change", "repair"],
  ["change", "rewrite"],
  ["change", "replace"],
];

/** One step, seen from the other. */
interface Side {
  step: Step;
  terms: Term[];
  /** Its terms that the other lacks. */
  missed: Set<Term>;
}

/** How surely two steps are the same one, from 0 (they are not) to 1. */
export function sameStep(attempt: Step, proposal: Step): number {
  if (!sameAction(attempt, proposal)) return 0;
  const proposedTerms = termsOf(proposal.phrases);
  // A lone letter is a variable or the name of an option, and means something else in every text.
  const shared = termsOf(attempt.phrases).filter((term) => !/^\w$/.test(term.stem) && among(term, proposedTerms));
  if (shared.length === 0) return 0;

  const [tried, proposed] = [side(attempt, proposal), side(proposal, attempt)];
  if (areRivals(tried, proposed) || labelsDiffer(attempt, proposal)) return 0;
  if (leavesBehind(tried, proposed) || leavesBehind(proposed, tried)) return 0;
  // To run or read something is routine. It repeats a dead end only with what set that attempt apart: "in parallel".
  if (proposal.actions.includes("inspect") && tried.missed.size > 0) return 0;
  // Both go from the same thing to the same thing.
  if (proposed.missed.size === 0 && attempt.source.some((term) => among(term, proposal.source))) return 1;
  // "Purge the CDN" is short for "purge the CDN cache".
  const isShortForm =
    proposed.missed.size === 0 && !isVague(proposal.actions) && (hasName(shared) || !isDegree(proposal.actions));
  if (isAboutMore(proposed, tried) || (isAboutMore(tried, proposed) && !isShortForm)) return 0;

  const [first, second] = [coverage(tried), coverage(proposed)];
  const overlap = (2 * first * second) / (first + second);
  return overlap >= leastOverlap(shared, tried, proposed) ? overlap : 0;
}

/** One shared word needs support: the same exact action, or a verb on each side and no sign of different ends. */
function leastOverlap(shared: Term[], tried: Side, proposed: Side): number {
  const steps = [tried.step, proposed.step];
  if (new Set(shared.map((term) => term.meaning)).size > 1) return LEAST_OVERLAP;
  if (steps.every(({ verb, actions }) => verb && !isVague(actions))) return LEAST_OVERLAP;
  if (hasName(tried.missed)) return Number.POSITIVE_INFINITY;
  if (proposed.step.verb && hasName(shared)) return LEAST_OVERLAP;
  if (purposesDiffer(tried, proposed)) return Number.POSITIVE_INFINITY;
  return steps.every(({ verb }) => verb) ? LEAST_OVERLAP : LEAST_OVERLAP_ON_ONE_WORD;
}

const hasName = (terms: Iterable<Term>): boolean => [...terms].some((term) => term.isName);
const among = (term: Term, others: Term[]): boolean => others.some((other) => sameTerm(term, other));

/** Stems that differ by a short ending are one word that the stemmer did not know. */
function sameTerm({ meaning: a }: Term, { meaning: b }: Term): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || (short.length >= 5 && long.length - short.length <= 2 && long.startsWith(short));
}

function side(step: Step, other: Step): Side {
  const terms = [...new Set(termsOf(step.phrases))];
  const known = [...termsOf(other.phrases), ...other.context, ...other.source, ...(other.verb?.terms ?? [])];
  return { step, terms, missed: new Set(terms.filter((term) => !among(term, known))) };
}

function coverage({ step, terms, missed }: Side): number {
  const found = terms.length - missed.size;
  const missedInObject = step.phrases[0]?.terms.filter((term) => missed.has(term)).length ?? 0;
  return found / (found + missedInObject + DETAIL_WEIGHT * (missed.size - missedInObject));
}

function sameAction(a: Step, b: Step): boolean {
  // "Maybe it is the cache" blames with no verb.
  if ([a, b].every((step) => !step.verb || isBlame(step.actions))) return true;
  const agree = (x: Action, y: Action) => x === y || KINDRED.some((pair) => pair.includes(x) && pair.includes(y));
  if (a.actions.some((x) => b.actions.some((y) => agree(x, y)))) return true;
  return impliesAction(a, b) || impliesAction(b, a);
}

/** "Set it to 100" repeats "raise it to 50", and "do a *split*" repeats "split it". */
function impliesAction(vague: Step, exact: Step): boolean {
  if (!isVague(vague.actions)) return false;
  if (exact.verb?.terms.some((term) => among(term, vague.phrases[0]?.terms ?? []))) return true;
  if (!vague.verb || vague.amount === undefined) return false;
  const gap = vague.amount - (exact.amount ?? vague.amount);
  return (exact.actions.includes("increase") && gap >= 0) || (exact.actions.includes("decrease") && gap <= 0);
}

/** Each has its own word in the same place: "*thread* pool" and "*connection* pool", "in *Go*" and "in *Rust*". */
function areRivals(a: Side, b: Side): boolean {
  if (hasName(a.missed) && hasName(b.missed)) return true;
  const isMissed = ({ missed }: Side, phrase: Phrase) => phrase.terms.every((term) => missed.has(term));
  const differ = (x: Term | undefined, y: Term | undefined) => !!x && !!y && a.missed.has(x) && b.missed.has(y);
  const clash = (p: Term[], q: Term[]) =>
    p.some((x, i) => q.some((y, j) => sameTerm(x, y) && (differ(p[i - 1], q[j - 1]) || differ(p[i + 1], q[j + 1]))));
  // After a vague verb any preposition may lead to the means: "bound it *by* an integral", "*with* a series".
  const samePlace = (p: Phrase, q: Phrase) => p.link === q.link || (isVague(a.step.actions) && !!p.link && !!q.link);
  return a.step.phrases.some((p) =>
    b.step.phrases.some((q) => (samePlace(p, q) && isMissed(a, p) && isMissed(b, q)) || clash(p.terms, q.terms)),
  );
}

function labelsDiffer(a: Step, b: Step): boolean {
  const [mine = [], theirs = []] = [a, b].map(({ phrases }) => phrases.flatMap(({ label }) => label ?? []));
  if (mine.length === 0 || theirs.length === 0 || isDegree(a.actions)) return false;
  return !mine.some((label) => theirs.includes(label));
}

/** One step turns on a word that the other lacks. */
function isAboutMore({ step, terms, missed }: Side, other: Side): boolean {
  const [first, ...later] = step.phrases;
  const isSharedVerb =
    step.hasUnlistedVerb && first?.terms.length === 1 && !first.terms.some((term) => missed.has(term));
  const [object, ...rest] = isSharedVerb && later[0]?.link === "" ? later : step.phrases;
  const noun = object?.terms.at(-1);
  if (!object || !noun || !missed.has(noun)) return false;
  // A pool's *timeout* is another quantity than the pool.
  if (isDegree(step.actions)) return true;
  if (terms.length - missed.size < 2) return true;
  if (object.terms.some((term) => !missed.has(term)) || other.step.phrases[0]?.link) return false;
  // To *audit* a cache is not to add one, but to "*shield* the counter with a lock" is to use the lock.
  return (
    isSharedVerb ||
    !step.hasUnlistedVerb ||
    rest.filter((phrase) => phrase.terms.some((term) => !missed.has(term))).length < 2
  );
}

/** One step gives up what the other goes for, or they give up different things. */
function leavesBehind({ step: { source }, terms }: Side, other: Side): boolean {
  if (source.some((term) => among(term, other.terms) && !among(term, terms))) return true;
  const otherSource = other.step.source;
  return source.length > 0 && otherSource.length > 0 && !source.some((term) => among(term, otherSource));
}

/** One tool can serve two ends: a regex "to parse HTML" and a regex "to validate an address". */
function purposesDiffer(a: Side, b: Side): boolean {
  const endsOf = (one: Side, other: Side) => [
    ...one.step.context,
    ...one.terms.filter((term) => !among(term, other.terms)),
  ];
  const [mine, theirs] = [endsOf(a, b), endsOf(b, a)];
  return mine.length > 0 && theirs.length > 0 && !mine.some((term) => among(term, theirs));
}
