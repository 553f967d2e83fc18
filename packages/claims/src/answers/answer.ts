import { toDecimal } from "../numbers/rational.js";
import { HUNDRED } from "../numbers/real.js";
import { sameMeaning } from "./compare.js";
import { withoutMarkup, withPlainSymbols } from "./markup.js";
import type { Meaning, Reader } from "./meaning.js";
import { over } from "./points.js";
import { meaningOf } from "./read.js";
import { contradict, readSentences, type Sentence } from "./sentences.js";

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
  /** The question. It may say how dates are written, that order counts, and which words add nothing. */
  task?: string | undefined;
  /** The answer's `context`. */
  context?: string | undefined;
}

/** Bounds the work on one answer. A longer text is the same only as itself. */
export const LONGEST_ANSWER = 600;

interface Understood {
  meaning: Meaning;
  sentence: Sentence;
  /** A vote is tallied again after each sample, and each pair is compared only once. */
  verdicts: WeakMap<Answer, boolean>;
}

/** Kept beside the answers, which stay plain data. One that was copied or stored is read again. */
const understood = new WeakMap<Answer, Understood>();

function keyOf(meaning: Meaning): string {
  for (const reading of meaning) {
    if (reading.kind === "spelling") return reading.key ?? reading.text;
    const [value, other] = reading.kind === "amount" ? reading.values : [];
    if (reading.kind !== "amount" || !value || other) continue;
    const { exact } = reading.measure?.dimension === "%" ? over(value, HUNDRED) : value;
    if (exact) return toDecimal(exact) ?? `${exact.n}/${exact.d}`;
  }
  return "";
}

function read(raw: string, { task = "", context }: AnswerOptions, formula: Reader["formula"]): Answer {
  const isTooLong = raw.length > LONGEST_ANSWER;
  const text = isTooLong ? raw.trim() : withoutMarkup(raw);
  const meaning: Meaning = isTooLong ? [{ kind: "spelling", text }] : meaningOf(withPlainSymbols(text), task, formula);
  const answer = { text, key: keyOf(meaning), ...(context && context !== text && { context }) };
  const sentence = isTooLong
    ? readSentences("", "", task)
    : readSentences(context?.slice(0, LONGEST_ANSWER) ?? text, text, task);
  understood.set(answer, { meaning, sentence, verdicts: new WeakMap() });
  return answer;
}

/** Reads all but formulas, which it compares as they are spelled. */
export const readAnswer = (text: string, options: AnswerOptions = {}): Answer => read(text, options, () => undefined);

/** Reads formulas too. The LaTeX parser loads when the first one is met. */
export async function readAnswerWithAlgebra(text: string, options: AnswerOptions = {}): Promise<Answer> {
  let hasFormula = false;
  const answer = read(text, options, () => {
    hasFormula = true;
    return undefined;
  });
  if (!hasFormula) return answer;
  const { valuesOfLatex, withinTimeLimit } = await import("./algebra.js");
  return (await withinTimeLimit(() => read(text, options, valuesOfLatex))) ?? answer;
}

function understand(answer: Answer): Understood {
  const known = understood.get(answer) ?? understand(readAnswer(answer.text, answer));
  understood.set(answer, known);
  return known;
}

/** Whether two answers are shown to be one. It is not transitive: 5 is one with 5 km and with 5 m. */
export function sameAnswer(a: Answer, b: Answer): boolean {
  const [x, y] = [understand(a), understand(b)];
  let verdict = x.verdicts.get(b);
  if (verdict === undefined) {
    verdict = a.text === b.text || sameMeaning(x.meaning, y.meaning);
    if (verdict && (a.context || b.context)) verdict = !contradict(x.sentence, y.sentence);
    x.verdicts.set(b, verdict);
  }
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
