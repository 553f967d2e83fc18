import { terms } from "@x/similarity";
import { type Step, termsOf } from "./step.js";

// A dead end's keys are stored for good, so these two are part of the storage format. The keys use none of the word
// lists in languages/, which a release is free to change.
const KEY_LENGTH = 5;
const PAIR_REACH = 4;

/** The first terms of a step, its object among them, are enough to find it. */

const TERMS_PER_STEP = 6;

/** Cut short, so that the endings of any language do not matter. */
const single = (stem: string): string => stem.slice(0, KEY_LENGTH);
const pair = (a: string, b: string): string => (a < b ? `${single(a)} ${single(b)}` : `${single(b)} ${single(a)}`);

/** Each term, and each pair of terms that stand near each other, in either order. */
export function storedKeys(text: string): string[] {
  const stems = terms(text);
  const keys = stems.flatMap((stem, at) => [
    single(stem),
    ...stems.slice(at + 1, at + 1 + PAIR_REACH).map((later) => pair(stem, later)),
  ]);
  return [...new Set(keys)];
}

/** Pairs where a step has them, since a pair is held by far fewer dead ends than either of its terms. */
export function queryKeys(steps: Step[]): string[] {
  return [...new Set(steps.flatMap(keysOfStep))];
}

function keysOfStep({ phrases, verb }: Step): string[] {
  const named = termsOf(phrases).slice(0, TERMS_PER_STEP);
  const object = phrases[0]?.terms ?? [];
  const keys: string[] = [];
  for (const [at, term] of named.entries()) {
    const [next, afterNext] = named.slice(at + 1);
    if (next) keys.push(pair(term.stem, next.stem));
    if (afterNext) keys.push(pair(term.stem, afterNext.stem));
    const neighbour = named[at - 1] ?? next;
    if (neighbour) keys.push(...term.synonyms.map((synonym) => pair(synonym, neighbour.stem)));
  }
  const noun = object.at(-1);
  if (noun && verb?.terms[0]) keys.push(pair(verb.terms[0].stem, noun.stem));
  // A dead end may share a single term with a short step, with a one-word object or through a name.
  const alone =
    named.length <= 2 ? named : named.filter((term) => term.isName || (verb && object.length === 1 && term === noun));
  return [...keys, ...alone.flatMap((term) => [term.stem, ...term.synonyms].map(single))];
}
