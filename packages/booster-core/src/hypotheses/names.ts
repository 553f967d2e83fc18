import { isStopWord, tokenize } from "@x/similarity";
import { remembering } from "../text.js";

export type Names = ReturnType<typeof createNames>;

const ARTICLE = /^(?:the|an?|our|my) (?=\S)/i;
/** An observation's own vocabulary, which must not be taken for part of a name. */
const RESERVED =
  /^(?:among|cause|root|culprit|problem|issue|bug|fault|failure|one|out|fine|yes|test|still|slow|broken|change|group|off)$/;
const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}_]`;
const NUMBER = String.raw`#?(?<!\d\.)\d+(?!\.\d)`;
/** Short ones need a digit, or "added" and "face" would be hashes. */
const HASH = /\b(?:[\da-f]{7,}|(?=[a-f]*\d)[\da-f]{4,6})\b/gi;
/** Ranges are spelled out, so a text gets a budget: twice the most hypotheses that a session can have. */
const MOST_IN_RANGES = 20_000;

const plain = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

export const indexesIn = (marked: string): number[] => [
  ...new Set(Array.from(marked.matchAll(/⟨(\d+)⟩/g), (match) => Number(match[1]))),
];

/**
 * Finds hypotheses in a text by name, by `#position`, or by a word that only one name has.
 * `numbered` names are 1 to N, which are too many to list in a pattern.
 */
export function createNames(names: readonly string[], numbered = false) {
  const aliases = numbered ? new Map<string, number>() : aliasesOf(names);
  const spellings = numbered ? [NUMBER] : [...aliases.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const mention = new RegExp(`(?<!${SPACED_LETTER})(?:${spellings.join("|")})(?!${SPACED_LETTER})`, "giu");
  const indexOf = (found: string) => {
    const index = numbered ? Number(found.replace("#", "")) - 1 : aliases.get(plain(found));
    return index !== undefined && index in names ? index : undefined;
  };

  const hashes = numbered ? [] : names.map((name) => /\b[\da-f]{7,}\b/.exec(plain(name))?.[0]);
  /** As in git, a hash may be cut short, so long as it fits one commit alone. */
  function nameOfHash(word: string): string | undefined {
    const fitting = hashes.flatMap((hash, i) => (hash && (hash.startsWith(word) || word.startsWith(hash)) ? i : []));
    return fitting.length === 1 && !aliases.has(word) ? `#${Number(fitting[0]) + 1}` : undefined;
  }

  /** "coins 1, 2 and 3": the word that the names share belongs to the mention. */
  const isPartOf = (index: number, word: string) =>
    !isStopWord(word) && !RESERVED.test(plain(word)) && tokenize(names[index] ?? "").includes(plain(word));

  /** The text with each mention replaced by `⟨index⟩`. */
  function mark(text: string): string {
    if (names.length === 0) return text;
    const source = text
      .normalize("NFKC")
      .replace(/[⟨⟩]/g, "")
      .replace(/[^\S\n]+/g, " ");
    const marked = source
      .replace(HASH, (word) => nameOfHash(word.toLowerCase()) ?? word)
      .replace(mention, (found, at: number) => {
        const isArticle = found === "a" && /^ (?!and\b|n?or\b|is\b|was\b)\w/.test(source.slice(at + 1, at + 7));
        const index = indexOf(found);
        // A tilde tags what is short enough to end a range, as in "A-D" or "#1-#50".
        return isArticle || index === undefined ? found : `⟨${index}${/^(?:#?\d+|.)$/.test(found) ? "~" : ""}⟩`;
      });
    let room = MOST_IN_RANGES;
    return marked
      .replace(/⟨(\d+)~?⟩[-–]⟨(\d+)~⟩/g, (range, from, to) => {
        room -= Math.abs(to - from);
        if (+from >= +to || room < 0) return range;
        return Array.from({ length: to - from + 1 }, (_, i) => `⟨${+from + i}⟩`).join(", ");
      })
      .replaceAll("~⟩", "⟩")
      .replace(/\b(\w{2,30}?)s? (⟨(\d+)⟩)/g, (both, word, name, index) => (isPartOf(index, word) ? name : both))
      .replace(/(⟨\d+⟩)(?:[ -]?\1)+/g, "$1");
  }

  return { mark, mentionedIn: remembering((text) => indexesIn(mark(text))) };
}

/** Later entries win: a whole name outranks a shortened one, and that outranks a word of another name. */
function aliasesOf(names: readonly string[]): Map<string, number> {
  const unique = (variants: (name: string) => string[]) => {
    const owners = new Map<string, number | undefined>();
    names.forEach((name, index) => {
      for (const variant of new Set(variants(plain(name))))
        owners.set(variant, owners.has(variant) ? undefined : index);
    });
    return [...owners].filter((entry): entry is [string, number] => entry[0] !== "" && entry[1] !== undefined);
  };
  const isDistinctive = (word: string) => /^(?:.|\d+)$/.test(word) || !(isStopWord(word) || RESERVED.test(word));
  return new Map([
    ...unique((name) => tokenize(name.replace(ARTICLE, "")).filter(isDistinctive)),
    ...names.map((_, index): [string, number] => [`#${index + 1}`, index]),
    ...unique((name) => [name.replace(ARTICLE, "").replace(/ ?\([^()]*\)$/, "")]),
    ...unique((name) => [name.replace(ARTICLE, ""), name]),
  ]);
}
