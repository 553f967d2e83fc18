import { terms } from "@x/similarity";
import type { Step } from "./step.js";

// A dead end's keys are stored for good, so these two are part of the storage format. The keys use none of the word
// lists in languages/, which a release is free to change.
const KEY_LENGTH = 5;
const PAIR_REACH = 4;

/** Keys asked for in one look-up: enough for about fifty proposals. */
const MOST_QUERY_KEYS = 200;

/** Cut short, so that the endings of any language do not matter. */
const single = (stem: string): string => stem.slice(0, KEY_LENGTH);
const pair = (a: string, b: string): string => [single(a), single(b)].sort().join(" ");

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
  const isLookOnly = (step: Step) => Number(step.actions.includes("inspect"));
  const keys = steps.toSorted((a, b) => isLookOnly(a) - isLookOnly(b)).flatMap(keysOfStep);
  return [...new Set(keys)].slice(0, MOST_QUERY_KEYS);
}

function keysOfStep({ phrases, verb }: Step): string[] {
  const named = phrases.flatMap((phrase) => phrase.terms).slice(0, 6);
  const keys = named.flatMap((term, at) => named.slice(at + 1, at + 3).map((later) => pair(term.stem, later.stem)));
  const noun = phrases[0]?.terms.at(-1);
  if (!noun) return keys;
  if (verb?.terms[0]) keys.push(pair(verb.terms[0].stem, noun.stem));
  if (named.length <= 2) keys.push(single(noun.stem), ...noun.synonyms.map(single));
  else {
    for (const [at, term] of named.entries()) {
      const neighbour = named[at - 1] ?? named[at + 1];
      if (neighbour) keys.push(...term.synonyms.map((synonym) => pair(synonym, neighbour.stem)));
    }
  }
  return keys;
}
