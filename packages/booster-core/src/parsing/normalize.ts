import { evaluate, parseDate } from "@x/claims";

export interface Answer {
  /** As the model wrote it, without markup. */
  text: string;
  /** Equal for answers that mean the same: 0.5 and 1/2, two forms of a date, "(B)" and "B) Paris". */
  key: string;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATE = String.raw`\d{4}-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-]\d{4}|\b(?:${MONTH} ${DAY}|${DAY} (?:of )?${MONTH}),? \d{4}`;
const NUMBER = String.raw`-?[$€£]?(?:\d+ \d+/\d+|\\[dt]?frac\{\d+\}\{\d+\}|(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(?:\.\d+)?(?:/\d+)?)`;
const SCALES: Record<string, string> = { thousand: "10^3", million: "10^6", billion: "10^9", percent: "1/100" };
const SCALE = `%| (?:${Object.keys(SCALES).join("|")})\\b`;
/** Not a part of a word, a version, a time or a power. */
const VALUE = new RegExp(String.raw`(?<![\w.:/^#-])(?:(${DATE})|(${NUMBER})(${SCALE})?)(?![\d^]|[.:/-]\d)`, "gi");

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const OPTION = /^(?:(?:[Oo]ption|[Cc]hoice) \(?([A-Ja-j])\b|\(([A-Ja-j])\)(?:$|[ .:])|([A-J])(?:$|\)|[.:] | [-–(]))/;
const YES_OR_NO = /^(yes|no|true|false)(?:$|[,.;:!]| [-–—(])/i;
/** With one of these, a sentence does not simply assert its number. */
const QUALIFIER = /\b(?:not|no|never|cannot|than|least|most|or|before|after|over|under|[ap]\.?m)\b|n't|[<>≤≥≠+*^√π\\]/i;
/** "line 42", "Python 3" and "raise it to 50" name something, and the words matter as much as the number. */
const NAMES_A_THING =
  /(?:\p{Lu}[\p{L}.]*|\b(?:line|step|version|port|page|door|box|room|day|in|on|at|by|from|(?<!(?:comes|amounts|equal|up) )to)) $/u;

export function normalizeAnswer(raw: string): Answer {
  const text = withoutMarkup(raw);
  const option = OPTION.exec(text)?.slice(1).find(Boolean);
  const key = option?.toUpperCase() ?? YES_OR_NO.exec(text)?.[1]?.toLowerCase() ?? valueKey(text) ?? wordsKey(text);
  return { text, key };
}

/** The dates and numbers in a sentence, each with the text that leads up to it. */
export function valuesIn(sentence: string): { answer: Answer; before: string; after: string }[] {
  return [...sentence.matchAll(VALUE)].flatMap(({ 0: text, 1: date, 2: number = "", 3: scale = "", index }) => {
    const factor = SCALES[scale.toLowerCase().replace("%", "percent").trim()] ?? "1";
    const key = date
      ? parseDate(date)
      : evaluate(`(${number.replace(/[$€£,]/g, "").replace(/(\d+) (.+)/, "($1+$2)")})*(${factor})`);
    return key
      ? { answer: { text, key }, before: sentence.slice(0, index), after: sentence.slice(index + text.length) }
      : [];
  });
}

function valueKey(text: string): string | undefined {
  // An explanation may follow the value, and working may lead up to it.
  const claim = text.split(/,? (?:because|since|as|which)\b| \((?=[^()]*\)$)(?=\p{L}{3}|.*=)/u)[0] ?? "";
  const sides = claim.split(/(?<![<>!=])[=≈](?!=)/);
  const isOneChain = sides.slice(1, -1).every((side) => !/,|;| (?:and|or) /.test(side));
  const isRelation = sides.length > 1 && /\p{L}/u.test(sides[0] ?? "") && /[-+*/^]/.test(sides[0] ?? "");
  if (!isOneChain || isRelation) return undefined;

  const result = (sides.at(-1) ?? "").trim().replace(/^[a-z]+/i, (word) => {
    const number = NUMBER_WORDS.indexOf(word.toLowerCase());
    return number >= 0 && claim.split(" ").length <= 2 ? String(number) : word;
  });
  const exact = parseDate(result) ?? evaluate(result);
  if (exact) return exact;

  const [value, ...others] = valuesIn(result);
  if (!value || others.length > 0) return undefined;
  const words = `${value.before} ${value.after}`;
  const isDate = parseDate(value.answer.text) !== undefined;
  if (isDate) return /\bnot\b/i.test(words) ? undefined : value.answer.key;
  const isTerm = /^[a-z](?![a-z])|^!/i.test(value.after);
  return /\d/.test(words) || QUALIFIER.test(words) || NAMES_A_THING.test(value.before) || isTerm
    ? undefined
    : value.answer.key;
}

function withoutMarkup(raw: string): string {
  const text = raw
    .normalize("NFC")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\\(?:text|textbf|mathrm|mathbf|boxed)\{([^{}]*)\}/g, "$1")
    .replace(/\\left|\\right|\\[()[\]!]|\^\{?\\circ\}?|°|`|(?<![\w)])\*\*|\*\*(?![\w(])/g, "")
    .replace(/\\[,; ]|\s+/g, " ")
    .replace(/\\([$%])|\{(,)\}/g, "$1$2")
    .replace(/\\[dt]frac/g, "\\frac")
    .replaceAll("−", "-")
    .trim()
    .replace(/[.。!]$/, (mark, at, whole) => (mark === "!" && /\d/.test(whole[at - 1]) ? mark : ""));
  return text
    .replace(/^(\$\$?|["'*_])(.+?)\.?\1$|^[“<](.+)[”>]$/, "$2$3")
    .replace(/^"(?=[^"]*$)/, "")
    .trim();
}

/** Case, articles and spacing do not make a different answer. */
const wordsKey = (text: string) =>
  text
    .toLowerCase()
    .replace(/^(?:it is |it's )?(?:the |an? (?=\p{L}{2}))?/u, "")
    .replace(/ ?([^\p{L}\p{N} ]) ?/gu, "$1");
