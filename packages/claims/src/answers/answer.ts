import { divide, HUNDRED, spell } from "../numbers/real.js";
import { withoutMarkup, withPlainSymbols } from "./markup.js";
import { type Meaning, sameMeaning } from "./meaning.js";
import { meaningOf } from "./read.js";
import { readTask } from "./task.js";
import { WORKING, withoutReason, wordsIn } from "./words.js";

export interface Answer {
  /** As it was written, without markup. */
  text: string;
  /** Its number, ISO date, option or words in one spelling, without any unit. Only `sameAnswer` tells if two are one. */
  key: string;
  /** The words that it was taken from, where they say more: "Ann wins by 5". They can keep two answers apart. */
  context?: string;
}

/** An answer in a reply, before it is read. */
export type Found = Omit<Answer, "key">;

export interface AnswerOptions {
  /** The question. It may say how dates are written, that order does not count, and which words add nothing. */
  task?: string | undefined;
  /** The answer's `context`. */
  context?: string | undefined;
}

/** Bounds the work on one answer. A longer text is the same only as itself. */
export const LONGEST_ANSWER = 600;

/**
 * Kept beside the answers, which stay plain data. One that was copied or stored is read again.
 * A vote is tallied again after each sample, so `verdicts` remembers each comparison.
 */
const understood = new WeakMap<Answer, Understood>();
type Understood = { meaning: Meaning; verdicts: WeakMap<Answer, boolean> };

function keyOf(meaning: Meaning): string {
  for (const one of meaning) {
    if (one.kind === "spelling") return one.key ?? one.text;
    if (one.kind !== "amount") continue;
    const { exact } = one.measure?.dimension === "%" ? divide(one.value, HUNDRED) : one.value;
    if (exact) return spell(exact);
  }
  return "";
}

function meaningInContext(text: string, context: string, question: string): Meaning {
  const task = readTask(question);
  const at = context.lastIndexOf(text);
  const sides = at < 0 ? [context] : [context.slice(0, at), context.slice(at + text.length)];
  const [before = [], after = []] = sides.map((side) =>
    wordsIn(side.replace(WORKING, "").replace(/\\[a-z]+|=/g, ""), task.given),
  );
  const meaning = meaningOf(withPlainSymbols(text), task);
  return meaning.map((one) => ({ ...one, words: [...before, ...(one.words ?? []), ...after] }));
}

export function readAnswer(raw: string, { task = "", context = "" }: AnswerOptions = {}): Answer {
  const isTooLong = raw.length > LONGEST_ANSWER;
  const text = isTooLong ? raw.trim() : withoutMarkup(withoutReason(raw, task));
  const around = context.slice(0, LONGEST_ANSWER);
  const meaning: Meaning = isTooLong ? [{ kind: "spelling", text }] : meaningInContext(text, around, task);
  const answer = { text, key: keyOf(meaning), ...(context && context !== text && { context }) };
  understood.set(answer, { meaning, verdicts: new WeakMap() });
  return answer;
}

/** @deprecated `readAnswer` reads formulas too. */
export const readAnswerWithAlgebra = async (text: string, options?: AnswerOptions): Promise<Answer> =>
  readAnswer(text, options);

function understand(answer: Answer): Understood {
  const known = understood.get(answer) ?? understand(readAnswer(answer.text, answer));
  understood.set(answer, known);
  return known;
}

/** Whether two answers are shown to be one. It is not transitive: 5 is one with 5 km and with 5 m. */
export function sameAnswer(a: Answer, b: Answer): boolean {
  const [x, y] = [understand(a), understand(b)];
  const isTwin = a.text === b.text && a.context === b.context;
  const verdict = x.verdicts.get(b) ?? (isTwin || sameMeaning(x.meaning, y.meaning));
  x.verdicts.set(b, verdict);
  return verdict;
}

/**
 * Sorts items into groups in which every two have the same answer, in the order in which they came. An answer that
 * fits several groups, as 5 fits 5 km and 5 m, is placed last and in the largest, or apart if two are as large, so it never
 * decides between them.
 */
export function groupByAnswer<Item>(items: readonly Item[], answerOf: (item: Item) => Answer): Item[][] {
  const byText = new Map<string, { answer: Answer; indexes: number[] }>();
  for (const [index, answer] of items.map(answerOf).entries()) {
    const wording = `${answer.text}\n${answer.context ?? ""}`;
    const form = byText.get(wording) ?? { answer, indexes: [] };
    form.indexes.push(index);
    byText.set(wording, form);
  }
  const forms = [...byText.values()].map((form) => ({ ...form, fits: new Set([form.answer]) }));
  for (const [index, a] of forms.entries()) {
    for (const b of forms.slice(0, index).filter(({ answer }) => sameAnswer(answer, a.answer))) {
      a.fits.add(b.answer);
      b.fits.add(a.answer);
    }
  }

  const groups: { answers: Answer[]; indexes: number[] }[] = [];
  for (const { answer, indexes, fits } of forms.sort((a, b) => a.fits.size - b.fits.size)) {
    const fitting = groups.filter(({ answers }) => answers.every((other) => fits.has(other)));
    const [first, second] = fitting.sort((a, b) => b.indexes.length - a.indexes.length);
    const largest = first?.indexes.length === second?.indexes.length ? undefined : first;
    largest?.answers.push(answer);
    largest?.indexes.push(...indexes);
    if (!largest) groups.push({ answers: [answer], indexes });
  }
  return groups
    .map(({ indexes }) => indexes.sort((a, b) => a - b))
    .sort(([a = 0], [b = 0]) => a - b)
    .map((indexes) => indexes.map((index) => items[index] as Item));
}
