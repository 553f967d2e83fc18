import { terms } from "@x/similarity";
import type { Term } from "./dictionary.js";
import type { Action } from "./languages/language.js";
import { type Step, termsOf } from "./step.js";
import { isVague } from "./verbs.js";

// A dead end's keys are stored for good, so their two shapes are part of the storage format:
// - "conne pool", two terms that stand near each other. These use no word list, and hold whatever a release changes.
// - "increase:pool", an action and a term. A term alone would be held by too many dead ends to find the right one.
const KEY_LENGTH = 5;
const PAIR_REACH = 4;
/** Actions that often stand for one another share a key. */
const KEYED_AS_USE: Action[] = ["change", "repair", "replace", "move", "rewrite", "suspect", "cause"];

/** The first terms of a step, its object among them, are enough to find it. */
const TERMS_PER_STEP = 5;

/** Cut short, so that the endings of any language do not matter. */
const short = (stem: string): string => stem.slice(0, KEY_LENGTH);
const pair = (a: string, b: string): string => (a < b ? `${short(a)} ${short(b)}` : `${short(b)} ${short(a)}`);

function actionKeys({ actions, amount }: Step, stems: string[]): string[] {
  const names: Action[] = actions.map((action) => (KEYED_AS_USE.includes(action) ? "use" : action));
  // "Set it to 100" may go either way.
  if (isVague(actions) && amount !== undefined) names.push("increase", "decrease");
  return names.flatMap((name) => stems.map((stem) => `${name}:${short(stem)}`));
}

export function storedKeys(text: string, attempts: Step[]): string[] {
  const stems = terms(text);
  const pairs = stems.flatMap((stem, at) => stems.slice(at + 1, at + 1 + PAIR_REACH).map((later) => pair(stem, later)));
  const actions = attempts.flatMap((step) =>
    actionKeys(
      step,
      termsOf(step.phrases).map(({ stem }) => stem),
    ),
  );
  return [...new Set([...pairs, ...actions])];
}

export function queryKeys(proposals: Step[]): string[] {
  const keys = new Set<string>();
  for (const step of proposals) for (const key of keysOfProposal(step)) keys.add(key);
  return [...keys];
}

function keysOfProposal(step: Step): string[] {
  const named = termsOf(step.phrases).slice(0, TERMS_PER_STEP);
  const noun = step.phrases[0]?.terms.at(-1);
  // Most of what agents propose is to look at something, and few dead ends are of that kind.
  if (step.actions[0] === "inspect") return actionKeys(step, noun ? [noun.stem] : []);

  const keys: string[] = [];
  for (const [at, term] of named.entries()) {
    keys.push(...named.slice(at + 1, at + 3).map((later) => pair(term.stem, later.stem)));
    const neighbour = named[at - 1] ?? named[at + 1];
    if (neighbour) keys.push(...term.synonyms.map((synonym) => pair(synonym, neighbour.stem)));
  }
  const mayBeAllShared = (term: Term) => named.length <= 2 || (step.verb && (term === noun || term.isName));
  return [
    ...keys,
    ...actionKeys(
      step,
      named.filter(mayBeAllShared).flatMap((term) => [term.stem, ...term.synonyms]),
    ),
  ];
}
