import { readAmount, readDay } from "./amount.js";
import { isFormula, valuesOfText } from "./formula.js";
import { readBracketed, readList, readMatrix } from "./groups.js";
import { type Meaning, type Reader, type Reading, withRemarks } from "./meaning.js";
import { HEDGE, OPTION, REASON, REVERSAL, YES_OR_NO } from "./phrases.js";
import { readRelation } from "./relations.js";
import { cluesIn, spellingOf, wordsIn } from "./words.js";

/** How many characters the parts of one answer may add up to. Past it, parts are compared as they are spelled. */
const READING_BUDGET = 3_000;

/** With another, the first option or verdict is an item of a list. */
const SECOND_OPTION = /(?:,|\band|\bor) \(?[A-J]\b|[ ,;]\(?[b-j]\) /;
const SECOND_VERDICT = /^\w+[,;] ?(?:yes|no|true|false)(?:$|[,;])/i;
/** "A. Lincoln" is not "A. Smith", but whatever else follows an option's letter only explains it. */
const SURNAME = /^[.:]? (\p{Lu}\p{L}+)$/u;
const ASIDE = /,? which\b(.*)| \((?!(?:in )?\w*(?:thousand|illion))(\p{L}{3}[^()\d]*|rounded[^()]*)\)$/u;
const APPROXIMATELY = /^(?:≈|about |approximately |approx\.? |roughly |around ) ?/i;
const SUBJECT = /^(\p{L}[^=<>≤≥]*?)(?: (?:is|are|was|were|equals|(?:will|would|must) be):?|(?<=\p{L}{2}):) (.+)$/u;

export function meaningOf(text: string, task: string, formula: Reader["formula"]): Meaning {
  let budget = READING_BUDGET;
  const reader: Reader = {
    ...cluesIn(task),
    formula,
    read(part) {
      budget -= part.length;
      const spelling: Reading = { kind: "spelling", text: spellingOf(part, isFormula(part)) };
      return budget < 0 ? [spelling] : [...readings(part, reader), spelling];
    },
  };
  return reader.read(text);
}

function readings(text: string, reader: Reader): Meaning {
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

/** An answer with something said before or after it. */
function readRemarked(text: string, reader: Reader): Meaning | undefined {
  if (REASON.test(text)) return reader.read(text.replace(REASON, ""));
  const option = SECOND_OPTION.test(text) ? null : OPTION.exec(text);
  const choice = option ?? (SECOND_VERDICT.test(text) ? null : YES_OR_NO.exec(text));
  if (choice) {
    const word = choice.slice(1).find(Boolean) ?? "";
    const rest = text.slice(choice[0].length);
    const aside = wordsIn(option ? (SURNAME.exec(rest)?.[1] ?? "") : rest).join(" ");
    return [{ kind: "spelling", text: option ? word.toUpperCase() : word.toLowerCase(), aside }];
  }
  const aside = ASIDE.exec(text);
  if (aside && !HEDGE.test(aside[0]) && aside[0].search(REVERSAL) < 0) {
    return withRemarks(reader.read(text.slice(0, aside.index)), {
      aside: wordsIn(aside[1] ?? aside[2] ?? "").join(" "),
    });
  }
  if (!APPROXIMATELY.test(text)) return undefined;
  return reader.read(text.replace(APPROXIMATELY, "")).map((reading) => ({ ...reading, isApproximate: true }));
}

/** "The roots are 2 and 3", but neither "x is 2 and y is 3" nor "Alice is taller". */
function readSentence(text: string, reader: Reader): Meaning | undefined {
  const [, subject = "", rest = ""] = SUBJECT.exec(text) ?? [];
  if (!subject || HEDGE.test(subject) || / (?:is|are|was|were) /.test(rest)) return undefined;
  if (/^\p{L}{3}/u.test(rest) && !APPROXIMATELY.test(rest) && !/^the /i.test(subject)) return undefined;
  const qualifiers = wordsIn(subject.match(REVERSAL)?.join(" ") ?? "").filter((word) => !reader.given.has(word));
  return withRemarks(reader.read(rest), { words: wordsIn(subject), qualifiers });
}

function readFormula(text: string, reader: Reader): Meaning {
  const values = isFormula(text) ? valuesOfText(text, reader) : undefined;
  return values ? [{ kind: "amount", values }] : [];
}
