import { valuesOf } from "../points.js";
import { readAmount, readDay } from "./amount.js";
import { type Reader, readBracketed, readList, readMatrix, readRelation } from "./compound.js";
import { isFormula, numeralsOf, parseFormula } from "./formula.js";
import { type Meaning, withRemarks } from "./meaning.js";
import type { Task } from "./task.js";
import { HEDGE, newWordsIn, OPTION, REVERSAL, withoutOpening, withoutSpacing, wordsIn, YES_OR_NO } from "./words.js";

/** How many characters the parts of one answer may add up to. Past it, parts are compared as they are spelled. */
const READING_BUDGET = 3_000;

/** With another, the first option or verdict is an item of a list. */
const SECOND_OPTION = /(?:,|\band|\bor) \(?[A-J]\b|[ ,;]\(?[b-j]\)/;
const SECOND_VERDICT = /^\w+[,;] ?(?:yes|no|true|false)(?:$|[,;])/i;
const ASIDE = / \((?!(?:in )?\w*(?:thousand|illion))(\p{L}{3}[^()\d]*|rounded[^()]*)\)$/u;
const APPROXIMATELY = /^(?:≈|about |approximately |approx\.? |roughly |around ) ?/i;
const SUBJECT = /^(\p{L}[^=<>≤≥]*?)(?: (?:is|are|was|were|equals|(?:will|would|must) be):?|(?<=\p{L}{2}):) (.+)$/u;

export function meaningOf(text: string, task: Task): Meaning {
  let budget = READING_BUDGET;
  const reader = { ...task, read };
  function read(part: string): Meaning {
    budget -= part.length;
    const specific = budget < 0 ? [] : interpret(part, reader);
    return [...specific, { kind: "spelling", text: withoutSpacing(withoutOpening(part)) }];
  }
  const choice = readOption(text, task) ?? readVerdict(text, task);
  if (choice || !task.asksForText) return choice ?? read(text);
  const amount = readAmount(text, task);
  return [...(amount ? [amount] : []), { kind: "spelling", text }];
}

function readOption(text: string, { hasOptions, given }: Task): Meaning | undefined {
  const [marked, ...letters] = (SECOND_OPTION.test(text) ? null : OPTION.exec(text)) ?? [];
  if (!marked) return undefined;
  const key = letters.find(Boolean)?.toUpperCase() ?? "";
  // Where the task lists options the letter is all of the answer. Elsewhere b is not B, nor "A. Lincoln" "A. Smith".
  if (hasOptions) return [{ kind: "spelling", text: key }];
  const words = wordsIn(text.slice(marked.length), given);
  return [{ kind: "spelling", text: marked.length > 1 ? key : marked, key, words }];
}

function readVerdict(text: string, { asksForText, given }: Task): Meaning | undefined {
  const [verdict] = (SECOND_VERDICT.test(text) ? null : YES_OR_NO.exec(text)) ?? [];
  // "NO" may be a compound, a country or a program's output.
  if (!verdict || (asksForText && /^[tf]/i.test(verdict))) return undefined;
  const plain = verdict === "NO" ? verdict : verdict.toLowerCase();
  return [{ kind: "spelling", text: plain, words: wordsIn(text.slice(verdict.length), given) }];
}

/** The first form that fits. */
function interpret(text: string, reader: Reader): Meaning {
  const whole = readRemarked(text, reader) ?? readBracketed(text, reader) ?? readDay(text, reader);
  if (whole) return whole;
  const amount = readAmount(text, reader);
  if (amount) return amount.needsMeasure ? [amount, ...readFormula(text, reader)] : [amount];
  const compound = readMatrix(text, reader) ?? readSentence(text, reader) ?? readList(text, reader);
  return compound ?? readRelation(text, reader) ?? readFormula(text, reader);
}

/** "About 7", or "Paris (the capital)". */
function readRemarked(text: string, reader: Reader): Meaning | undefined {
  if (APPROXIMATELY.test(text)) return reader.read(text.replace(APPROXIMATELY, ""));
  const aside = ASIDE.exec(text);
  if (!aside || HEDGE.test(aside[0]) || aside[0].search(REVERSAL) >= 0) return undefined;
  return withRemarks(reader.read(text.slice(0, aside.index)), { words: wordsIn(aside[0], reader.given) });
}

/** "The roots are 2 and 3", but neither "x is 2 and y is 3" nor "Alice is taller". */
function readSentence(text: string, reader: Reader): Meaning | undefined {
  const [, subject = "", rest = ""] = SUBJECT.exec(text) ?? [];
  if (!subject || HEDGE.test(subject) || / (?:is|are|was|were) /.test(rest)) return undefined;
  if (/^\p{L}{3}/u.test(rest) && !APPROXIMATELY.test(rest) && !/^the /i.test(subject)) return undefined;
  const qualifiers = newWordsIn(subject.match(REVERSAL)?.join(" ") ?? "", reader.given);
  return withRemarks(reader.read(rest), { words: wordsIn(subject, reader.given), qualifiers });
}

function readFormula(text: string, { asksForAForm }: Task): Meaning {
  const tree = isFormula(text) ? parseFormula(text) : undefined;
  return tree ? [{ kind: "formula", values: valuesOf(tree), form: asksForAForm ? numeralsOf(text) : undefined }] : [];
}
