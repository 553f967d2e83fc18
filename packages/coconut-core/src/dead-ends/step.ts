import type { Action, Language } from "./languages/language.js";
import type { Term, Word } from "./words.js";

/** Terms that stand together, with their noun last. */
export interface Phrase {
  /** The preposition that leads into it. */
  link: string;
  terms: Term[];
}

/** Doing something to something: "raise | the connection pool | to 50 | to cut the latency". */
export interface Step {
  verb: Word | undefined;
  /** What the verb can mean. With no listed verb it is `use`, and any other verb is among the terms. */
  actions: Action[];
  /** The object, then the target, means or place. */
  phrases: Phrase[];
  /** What the step leaves behind: "instead of X", "from X", "replace X". */
  source: Term[];
  /** Its purpose or reason. These terms can support a match, but are not missed. */
  context: Term[];
  /** The first number after "to", or else the first one. */
  amount: number | undefined;
  /** Where in the subject the purpose starts. */
  purposeAt: number;
}

/** Verbs that leave the action to another word: "use a *larger* pool". */
export const isVague = (actions: Action[]): boolean =>
  actions.every((action) => action === "use" || action === "change");

export function readStep(subject: Word[], predicate: Word[], language: Language): Step {
  const purposeAt = purposeStart(subject);
  const words = subject.slice(0, purposeAt);
  const verbs = findVerbs(words, language);
  const verb = predicateVerb(predicate, verbs.length > 0) ?? verbs.at(-1);
  const step: Step = {
    verb,
    actions: verb?.actions ?? ["use"],
    phrases: [],
    source: [],
    context: subject.slice(purposeAt).flatMap((word) => word.terms),
    amount: undefined,
    purposeAt,
  };

  let formerAmount: number | undefined;
  for (const [lead, ...rest] of splitPhrases(words.filter((word) => !verbs.includes(word)))) {
    const group = lead ? [lead, ...rest] : [];
    const terms = (language.nounFirst ? group.toReversed() : group).flatMap((word) => word.terms);
    const amount = group.find((word) => word.kind === "number")?.text.replace("v", "");
    if (lead?.kind === "from") {
      step.source.push(...terms);
      if (amount) formerAmount = Number.parseFloat(amount);
      continue;
    }
    if (terms.length > 0) step.phrases.push({ link: lead?.terms.length === 0 ? lead.text : "", terms });
    if (amount && (lead?.kind === "to" || step.amount === undefined)) step.amount = Number.parseFloat(amount);
  }

  if (isVague(step.actions) && formerAmount !== undefined && step.amount !== undefined) {
    step.actions = [step.amount > formerAmount ? "increase" : "decrease"];
  }
  if (step.actions.includes("replace") && step.phrases.length > 1) {
    step.source.push(...(step.phrases.shift()?.terms ?? []));
    step.actions = ["move"];
  }
  return step;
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

/** The action words that act as verbs, the most telling one last. The others are nouns. */
function findVerbs(words: Word[], { particles, verbLast }: Language): Word[] {
  const verbs: Word[] = [];
  let opensClause = true;
  let isLeftBehind = false;
  for (const word of words) {
    const found = verbs.at(-1);
    if (word.kind === "from") isLeftBehind = !verbLast;
    if (word.kind === "action" && !isLeftBehind) {
      const isParticle = particles?.includes(word.text);
      if (found && !isVague(found.actions)) {
        if (isParticle || word.actions[0] === found.actions[0]) verbs.unshift(word);
      } else if (isVague(word.actions) || word.actions.includes("inspect")) {
        if (opensClause || verbLast) verbs.push(word);
      } else if (found || !isParticle) verbs.push(word);
    }
    if (word.kind === "term" || word.kind === "article" || word.kind === "action") opensClause = false;
  }
  return verbs;
}

/** The verb of "the cache is not the *cause*" and "the limit was *raised*". */
function predicateVerb(predicate: Word[], subjectHasVerb: boolean): Word | undefined {
  if (subjectHasVerb) return undefined;
  const at = predicate.findIndex((word) => word.terms.length > 0);
  const word = predicate[at];
  if (word?.kind !== "action" || at === 0) return undefined;
  const isPassive = !predicate.slice(0, at).some(({ kind }) => kind === "not" || kind === "failed");
  return word.actions.includes("blame") || isPassive ? word : undefined;
}

/** Each group but the first opens with the preposition or article that leads into it. */
function splitPhrases(words: Word[]): Word[][] {
  const groups: Word[][] = [[]];
  for (const word of words) {
    const open = groups.at(-1) ?? [];
    const followsTerm = open.some(({ terms }) => terms.length > 0);
    const opens = ["link", "to", "from", "and"].includes(word.kind) || (word.kind === "article" && followsTerm);
    if (opens) groups.push([word]);
    else if (word.kind === "number" || word.terms.length > 0) open.push(word);
  }
  return groups;
}
