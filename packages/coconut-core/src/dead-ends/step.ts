import type { Term, Word } from "./dictionary.js";
import type { Action, Language } from "./languages/language.js";
import { isDegree, isVague, listedVerbs, predicateVerb, unlistedVerb } from "./verbs.js";

/** Terms that stand together, with their noun last. */
export interface Phrase {
  /** The preposition that leads into it. */
  link: string;
  terms: Term[];
  /** A number that names and does not measure: "chapter 3", "modulo 4". */
  label: string | undefined;
}

/** Doing something to something: "raise | the connection pool | to 50 | to cut the latency". */
export interface Step {
  /** The word that names the action, if the language lists it. */
  verb: Word | undefined;
  /** Whether it opens with some other verb, which is then its first term. */
  hasUnlistedVerb: boolean;
  /** What the verb can mean; `use` if there is none. */
  actions: Action[];
  /** The object, then the target, means or place. */
  phrases: Phrase[];
  /** What the step leaves behind: "instead of X", "from X", "replace X". */
  source: Term[];
  /** Its purpose or reason. These terms can support a match, but are not missed. */
  context: Term[];
  /** The number that it aims for. */
  amount: number | undefined;
}

/** A clause in its parts: "Raising the limit | to cut errors | did not help". */
export interface Parts {
  subject: Word[];
  purpose: Word[];
  predicate: Word[];
}

// Past anything that prose holds. They bound the cost of comparing two steps, which is the product of their sizes.
const LONGEST_PHRASE = 12;
const MOST_PHRASES = 6;

export function termsOf(parts: { terms: Term[] }[]): Term[] {
  // Several times quicker than flatMap, and this is the hottest line.
  const all: Term[] = [];
  for (const { terms } of parts) for (const term of terms) all.push(term);
  return all;
}

export function readStep({ subject, purpose, predicate }: Parts, language: Language): Step {
  const verbs = listedVerbs(subject, language);
  const unlisted = unlistedVerb(subject, language);
  const lateVerb = verbs.length === 0 && !unlisted ? predicateVerb(predicate, language) : undefined;
  const verb = lateVerb ?? verbs.at(-1);
  const [setting, named] = around(
    verb,
    lateVerb?.actions.includes("suspect") ? [...subject, ...predicate] : subject,
    language,
  );
  const groups = splitPhrases(
    named.filter((word) => word.kind !== "action" || (word !== verb && !verbs.includes(word))),
  );
  const left = groups.filter(([lead]) => lead?.kind === "from");
  const kept = groups.filter((group) => !left.includes(group));
  const step: Step = {
    verb,
    hasUnlistedVerb: unlisted !== undefined && named.includes(unlisted),
    actions: verb?.actions ?? ["use"],
    phrases: readPhrases(kept, language),
    source: termsOf(readPhrases(left, language)),
    context: termsOf([...setting, ...purpose]).slice(0, LONGEST_PHRASE),
    amount: amountIn(kept.filter(([lead]) => lead?.kind === "to")) ?? amountIn(kept),
  };
  return inPlainForm(step, amountIn(left));
}

/** Parts the words that only set the scene from those that the verb acts on. */
function around(verb: Word | undefined, words: Word[], { verbPlace }: Language): [setting: Word[], named: Word[]] {
  if (!verb || !words.includes(verb)) return [[], words];
  const at = words.indexOf(verb);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  if (verbPlace === "last") return [after, before];
  if (verbPlace || termsOf(after).length === 0) return [[], words];
  // "The errors are *due to* the proxy", "train with *larger* batches"
  const opensPhrase = verb.kind === "action" && after[0]?.kind !== "link" && before.some(({ kind }) => kind === "link");
  return verb.actions.includes("suspect") || (isDegree(verb.actions) && opensPhrase) ? [before, after] : [[], words];
}

/** Brings other wordings of a step to one form. */
function inPlainForm(step: Step, formerAmount: number | undefined): Step {
  const { actions, amount } = step;
  const [first, ...rest] = step.phrases;
  // "Change it from 32 to 128"
  if (isVague(actions) && amount !== undefined && formerAmount !== undefined) {
    return { ...step, actions: [amount > formerAmount ? "increase" : "decrease"] };
  }
  // "Fix X with Y"
  if (actions.includes("repair") && first && ["with", "using", "via"].includes(rest[0]?.link ?? "")) {
    return { ...step, actions: ["use"], phrases: rest, context: [...step.context, ...first.terms] };
  }
  // "Replace X with Y"
  if (actions.includes("replace") && first && rest[0]?.link)
    return { ...step, actions: ["move"], phrases: rest, source: first.terms };
  return step;
}

function amountIn(groups: Word[][]): number | undefined {
  for (const group of groups) {
    const number = group.find((word) => word.kind === "number");
    if (number) return Number.parseFloat(number.text.replace("v", ""));
  }
  return undefined;
}

/** Each group but the first opens with the word that leads into it. */
function splitPhrases(words: Word[]): Word[][] {
  const groups: Word[][] = [[]];
  for (const word of words) {
    const open = groups.at(-1) ?? [];
    const followsTerm = open.some(({ terms }) => terms.length > 0);
    const opens = ["link", "by", "to", "from", "and"].includes(word.kind) || (word.kind === "article" && followsTerm);
    if (opens) groups.push([word]);
    else if (word.kind === "number" || word.terms.length > 0) open.push(word);
  }
  return groups;
}

function readPhrases(groups: Word[][], { nounFirst }: Language): Phrase[] {
  const hasExactTerm = groups.some((group) => termsOf(group).some((term) => !term.isGeneral));
  return groups
    .map((group) => ({
      link: group[0] && ["link", "by", "to"].includes(group[0].kind) ? group[0].text : "",
      terms: termsOf(nounFirst ? group.toReversed() : group)
        .filter((term) => !(hasExactTerm && term.isGeneral))
        .slice(-LONGEST_PHRASE),
      label: group.find((word, at) => word.kind === "number" && group[at - 1]?.terms.at(-1)?.isGeneral === false)?.text,
    }))
    .filter(({ terms }) => terms.length > 0)
    .slice(0, MOST_PHRASES);
}
