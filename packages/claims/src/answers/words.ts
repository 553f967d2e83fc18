import type { Reader } from "./meaning.js";

/** Words that leave an answer as it is. */
const FILLERS = new Set(
  (
    "a an the it its he she they we you i his her their there this that is are was were be been will would has have " +
    "had of in on at for to by per each so thus therefore hence total all altogether overall exactly about " +
    "approximately answer result value s"
  ).split(" "),
);

/** "mW" is not "MW", though "PM" is "pm". */
const folded = (word: string): string => (/^\p{Ll}\p{Lu}/u.test(word) ? word : word.toLowerCase());

const stem = (word: string): string => (word.length > 3 ? word.replace(/(?:ing|ed|es|e|(?<!s)s)$/, "") : word);

/** The stems of the words, numbers and signs that say something. A capital A is a name or a unit. */
export const wordsIn = (text: string): string[] =>
  (text.replace(/^A (?=\p{Ll})/u, "").match(/\p{L}+|-?\d+(?:[.,]\d+)*|\p{S}/gu) ?? [])
    .filter((word) => word === "A" || !FILLERS.has(word.toLowerCase()))
    .map((word) => stem(folded(word)));

/** Case, articles and spacing do not make a different answer, except in "1, 200" and in a formula's letters. */
export const spellingOf = (text: string, keepsCase = false): string =>
  (keepsCase ? text : text.replace(/\p{L}+/gu, folded))
    .replace(/^(?:it is |it's )?(?:the |an? (?!and |or )(?=\p{L}{2}))?/u, "")
    .replace(/(?<=\d), (?=\d{3})| ?([^\p{L}\p{N} ]) ?/gu, (found, sign) => sign ?? found)
    .replace(/([_^])\{(\w)\}/g, "$1$2");

const ASKS_FOR_ORDER =
  /(?<!\bany )\border(?!\s+to\b)|\b(?:sort|rank|arrang|sequence|respectively|ascending|descending|permutation|route|path)|\b(?:first|next|last) (?:\d+|two|three|four|five)\b|\b\w+est to \w+est\b/i;
/** Either side of "a profit or a loss" is a choice left to the answer, and not a given. */
const ALTERNATIVES = /\b\p{L}{1,30},? or (?:an? |the )?\p{L}{1,30}/gu;

/** In the question itself, since a story has its own "who" and "or". */
const ASKS_FOR_CHOICE =
  /(?:^|[.?!,] |\n)(?:\w+ )?(?:who|whose|which)\b[^.?]{0,200}\?|\b(?:whether|or)\b[^.?]{0,200}\?/i;

export const compact = (text: string): string => text.replace(/\\[()[\]]|[${}]|(?<!\p{L}{2})\s(?!\p{L}{2})/gu, "");

type Clues = Pick<Reader, "given" | "asked" | "isOrdered" | "isDayFirst"> & { isChoice: boolean };

let latest: { task: string; clues: Clues } | undefined;

/** What a task says about how to read its answers. A vote asks about the same task for each sample. */
export function cluesIn(task: string) {
  if (latest?.task !== task) {
    const [dayFirst, monthFirst] = [/\bDD?[/.-]MM?[/.-]YY/i.test(task), /\bMM?[/.-]DD?[/.-]YY/i.test(task)];
    const given = new Set(wordsIn(task));
    for (const word of wordsIn(task.match(ALTERNATIVES)?.join(" ") ?? "")) given.delete(word);
    const isDayFirst = dayFirst === monthFirst ? undefined : dayFirst;
    const [isOrdered, isChoice] = [ASKS_FOR_ORDER.test(task), ASKS_FOR_CHOICE.test(task)];
    latest = { task, clues: { given, asked: compact(task), isOrdered, isChoice, isDayFirst } };
  }
  return latest.clues;
}
