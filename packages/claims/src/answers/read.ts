import { valuesOf } from "../points.js";
import { readAmount, readDay } from "./amount.js";
import { isFormula, numeralsOf, parseFormula } from "./formula.js";
import { readBracketed, readList, readMatrix } from "./groups.js";
import { type Meaning, type Reader, type Spelling, withRemarks } from "./meaning.js";
import { HEDGE, OPTION, REVERSAL, YES_OR_NO } from "./phrases.js";
import { readRelation } from "./relations.js";
import type { Task } from "./task.js";
import { newWordsIn, withoutOpening, withoutSpacing, wordsIn } from "./words.js";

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
  const reader: Reader = {
    ...task,
    read(part) {
      budget -= part.length;
      const spelling: Spelling = { kind: "spelling", text: withoutSpacing(withoutOpening(part)) };
      return budget < 0 ? [spelling] : [...interpret(part, reader), spelling];
    },
  };
  const choice = readOption(text, task) ?? readVerdict(text, task);
  if (choice || !task.asksForText) return choice ?? reader.read(text);
  const amount = readAmount(text, reader);
  return [...(amount ? [amount] : []), { kind: "spelling", text }];
}

function readOption(text: string, { hasOptions, given }: Task): Meaning | undefined {
  const [marked, ...letters] = (SECOND_OPTION.test(text) ? null : OPTION.exec(text)) ?? [];
  if (!marked) return undefined;
  const key = letters.find(Boolean)?.toUpperCase() ?? "";
  // Where the task lists options the letter is all of the answer. Elsewhere b is not B, nor "A. Lincoln" "A. Smith".
  if (hasOptions) return [{ kind: "spelling", text: key }];
  return [
    { kind: "spelling", text: marked.length > 1 ? key : marked, key, words: wordsIn(text.slice(marked.length), given) },
  ];
}

function readVerdict(text: string, { asksForText, given }: Task): Meaning | undefined {
  const [verdict] = (SECOND_VERDICT.test(text) ? null : YES_OR_NO.exec(text)) ?? [];
  // "NO" may be a compound, a country or a program's output.
  if (!verdict || (asksForText && /^[tf]/i.test(verdict))) return undefined;
  const plain = verdict === "NO" ? verdict : verdict.toLowerCase();
  return [{ kind: "spelling", text: plain, words: wordsIn(text.slice(verdict.length), given) }];
}

function interpret(text: string, reader: Reader): Meaning {
  const whole = readRemarked(text, reader) ?? readBracketed(text, reader);
  if (whole) return whole;
  const single = readDay(text, reader) ?? readAmount(text, reader);
  if (single)
    return single.kind === "amount" && single.needsMeasure ? [single, ...readFormula(text, reader)] : [single];
  return (
    readMatrix(text, reader) ??
    readSentence(text, reader) ??
    readList(text, reader) ??
    readRelation(text, reader) ??
    readFormula(text, reader)
  );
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
