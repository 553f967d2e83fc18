import { measureAt, scaleAt } from "./measure.js";
import { REASON } from "./phrases.js";
import { valuesIn } from "./values.js";
import { cluesIn, wordsIn } from "./words.js";

/** The sentences that an answer was taken from, as far as they can tell it from another with the same value. */
export interface Sentence {
  terms: Term[];
  isNegated: boolean;
  /** The task asks who, which or whether, so the words are a part of the answer. */
  isChoice: boolean;
}

interface Term {
  /** A stem, a number, or a filler as it is written. */
  text: string;
  kind: "filler" | "word" | "name" | "number";
  /** The task has it too. */
  isGiven: boolean;
}

const TOKEN = /\p{sc=Han}|\p{L}+|-?\d+(?:[.,]\d+)*/gu;
/** Two ways to one result are one answer: the "6 × 7 =" of "6 × 7 = 42". */
const WORKING = /[\d(][\d.,() ]{0,30}(?:[-+*/×÷^]|\\times|\\cdot|\\div)[^=]{0,80}=/g;
const ARTICLE = /^(?:an?|the|so|thus|therefore|hence)$/;
const NEGATION = /\b(?:not|no|never)\b|n['’]t\b/i;
/** A first word has its capital whether or not it is a name, and no name comes before these. */
const OPENER = /^\p{L}+(?:,| =| (?:the|an?|we|it|he|she|they|there)\b)|^\p{L}{3,}ing /u;

/** With one token for the answer's value and unit, however they are written. Those are compared elsewhere. */
function withValueMasked(text: string, answer: string): string {
  const isMaths = /[\\^]/.test(answer) && !/(?<![\\{\p{L}])\p{L}{3}/u.test(answer);
  if (isMaths && text.includes(answer)) return text.replace(answer, "0");
  const keys = valuesIn(answer).map(({ key }) => key);
  return valuesIn(text)
    .filter(({ key }) => keys.includes(key))
    .reduceRight((masked, { before, text: value }) => {
      const { rest } = scaleAt(masked.slice(before.length + value.length), false);
      return `${before}0${measureAt(rest)?.rest ?? rest}`;
    }, text);
}

export function readSentences(context: string, answer: string, task: string): Sentence {
  const { given, isChoice } = cluesIn(task);
  const text = withValueMasked(context.replace(REASON, "").replace(WORKING, ""), answer).replace(/\\[a-z]+/g, "");
  const terms = [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }): Term | [] => {
    const isFirst = index === 0 || /[.!] $/.test(text.slice(0, index));
    const [stem] = wordsIn(isFirst ? token.replace(/^A$/, "a") : token);
    const filler = token.toLowerCase();
    if (!stem) return ARTICLE.test(filler) ? [] : { text: filler, kind: "filler", isGiven: false };
    const isName = /^\p{Lu}/u.test(token) && !(isFirst && OPENER.test(text.slice(index)));
    const kind = /\d/.test(token) ? "number" : isName ? "name" : "word";
    const plain = kind === "number" ? stem.replace(/,|\.0+$/g, "") : stem;
    return { text: plain, kind, isGiven: given.has(stem) || given.has(plain) };
  });
  return { terms, isNegated: NEGATION.test(text), isChoice };
}

const saying = ({ terms }: Sentence): Term[] => terms.filter(({ kind }) => kind !== "filler");

/** What one says and the other does not, each with its neighbours. */
function ownTerms({ terms }: Sentence, other: Sentence) {
  const shared = new Set(other.terms.map(({ text }) => text));
  return terms.flatMap((term, at) =>
    term.kind === "filler" || shared.has(term.text) ? [] : { ...term, left: terms[at - 1], right: terms[at + 1] },
  );
}

type Own = ReturnType<typeof ownTerms>[number];

/** "The red team" and "the blue team", "grew by" and "shrank by", "is prime" and "is composite". */
function fillSamePlace(a: Own, b: Own): boolean {
  const [left, right] = [a.left?.text === b.left?.text, a.right?.text === b.right?.text];
  if (left && right) return true;
  // Any verb may stand before the value, so that neighbour alone shows nothing.
  if (right) return a.right?.kind === "word" || a.right?.text === "by";
  return left && (a.left?.kind === "word" || a.left?.kind === "number");
}

/** "Ann owes Bo" and "Bo owes Ann": two terms have changed places around a third. */
function areSwapped(a: Sentence, b: Sentence): boolean {
  const sharedBy = (one: Sentence, other: Sentence) => {
    const shared = new Set(saying(other).map(({ text }) => text));
    return saying(one).flatMap(({ text }) => (shared.has(text) ? text : []));
  };
  const [first, second] = [sharedBy(a, b), sharedBy(b, a)];
  const [from, to, more] = [...first.keys()].filter((at) => first[at] !== second[at]);
  if (first.length !== second.length || from === undefined || to === undefined || more !== undefined) return false;
  const kindAt = (at: number) => saying(a).find(({ text }) => text === first[at])?.kind;
  const isNumber = (at: number) => kindAt(at) === "number";
  return isNumber(from) === isNumber(to) && (to - from > 1 || (kindAt(from) === "name" && kindAt(to) === "name"));
}

/**
 * Whether two sentences say different things of one value. No word's meaning is known here, so it goes by form: one that
 * is reworded throughout restates, whereas one that keeps the frame and changes a word, a name or a number contradicts.
 */
export function contradict(a: Sentence, b: Sentence): boolean {
  if ([a, b].some((sentence) => saying(sentence).length < 2)) return false;
  if (a.isNegated !== b.isNegated || areSwapped(a, b) || areSwapped(b, a)) return true;
  const [ownA, ownB] = [ownTerms(a, b), ownTerms(b, a)];
  const both = (test: (term: Own) => boolean) => ownA.some(test) && ownB.some(test);
  return (
    both(({ kind }) => kind === "name") ||
    both(({ kind, isGiven }) => kind === "number" && !isGiven) ||
    both(() => a.isChoice || b.isChoice) ||
    ownA.some((x) => ownB.some((y) => fillSamePlace(x, y)))
  );
}

const shapeOf = (sentence: string): string =>
  sentence
    .replace(TOKEN, (token) => (/\d/.test(token) ? "0" : wordsIn(token).length > 0 ? "w" : token.toLowerCase()))
    .replace(/^(?:so|thus|therefore|hence),? |[\s.!*]/g, "")
    .replace(/w+/g, "w");

/** "Width 2" and "Height 9" are built alike, as the parts of one answer are, and its explanation is not. */
export const areParallel = (a: string, b: string): boolean =>
  a !== b && /\d/.test(a) && (a + b).search(WORKING) < 0 && shapeOf(a) === shapeOf(b);
