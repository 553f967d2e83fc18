import { tokensOf } from "./tokens.js";
import { AGAIN, INTENTIONS, QUESTIONS } from "./vocabulary.js";
import { isContent, isSubject, type Role } from "./word-roles.js";

/** A thought with its wording taken off. */
export interface Reading {
  text: string;
  /** Every key that carries meaning. Specifics come first, because look-alikes most often differ in one of those. */
  content: Map<string, Role>;
  /** One bit for each key, by a cheap hash: a bit that one thought has and another lacks is a key that it lacks. */
  sketch: number;
  /** Setting out to check something counts as asking. */
  mood: "asks" | "intends" | "states";
  /** Whether it says outright that something has been looked at before. */
  saysAgain: boolean;
}

/** As many as V8 keeps in a small integer, which takes no allocation. */
const SKETCH_BITS = 30;

export function read(text: string): Reading {
  const tokens = tokensOf(text);
  const content = new Map<string, Role>();
  for (const { key, role } of tokens) if (role === "specific") content.set(key, role);
  for (const { key, role } of tokens) if (isContent(role) && !content.has(key)) content.set(key, role);
  const uses = (words: Set<string>) => tokens.some(({ word }) => words.has(word));
  const asks = content.has("#inspect") || uses(QUESTIONS);
  const mood = asks ? "asks" : uses(INTENTIONS) ? "intends" : "states";
  return { text, content, sketch: sketchOf(content.keys()), mood, saysAgain: AGAIN.test(text) };
}

function sketchOf(keys: Iterable<string>): number {
  let sketch = 0;
  for (const key of keys) {
    const hash = key.length * 7 + key.charCodeAt(0) + key.charCodeAt(key.length - 1) * 3;
    sketch |= 1 << (hash % SKETCH_BITS);
  }
  return sketch;
}

export function subjectsOf({ content }: Reading): string[] {
  return [...content.keys()].filter((key) => isSubject(content.get(key)));
}

/** What is left without filler, inflection and word order: once with the generalities, and once without. */
export function normalForms({ content, text }: Reading): [string, string] {
  const keys = [...content.keys()].sort();
  // "Hmm" and "Let me check" are not alike merely because nothing is left of them. Enough of them are a stall.
  if (keys.every((key) => key === "#inspect")) return [text, text];
  const whole = keys.join(" ");
  return [whole, keys.filter((key) => content.get(key) !== "generality").join(" ") || whole];
}
