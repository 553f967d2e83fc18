import type { Span } from "../claim.js";
import { type SpelledKind, VOCABULARY } from "./vocabulary.js";

/**
 * A label names what a number counts: "apples", "km". An opaque token is notation that we do not read. It stays in its
 * formula, so that no part is taken for the whole.
 */
export type TokenKind = Exclude<SpelledKind, "layout"> | "number" | "variable" | "word" | "label" | "opaque";

export interface Token extends Span {
  kind: TokenKind;
  /** The meaning where the vocabulary has one (`*` for "times"), else the text as written. */
  text: string;
  /** White space or layout comes before it. */
  spaced: boolean;
  /** It was written in words. */
  spoken: boolean;
}

export const textsOf = (tokens: Token[], kind: TokenKind): string[] =>
  tokens.filter((token) => token.kind === kind).map(({ text }) => text);

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const longSpellings = (shape: RegExp): string =>
  [...VOCABULARY.keys()]
    .filter((spelling) => shape.test(spelling))
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join("|");

const LETTER = String.raw`a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u04ff`;

type Lexeme = TokenKind | "layout" | "compact";
/** The ASCII characters that a token can start with, its pattern, and its kind unless the vocabulary gives that. */
type Rule = [first: RegExp, pattern: RegExp, kind?: Lexeme];

/** Tried in order. Where none fits, the token is one character. */
const RULES: Rule[] = [
  // A list marker at the start of a line is no sign and no operand.
  [/[-*•>#(\d \t]/, /(?<=^|\n)[ \t]{0,12}(?:[-*•>]|#{1,6}|\d{1,3}[.)]|\([a-zA-Z\d]\))(?= )/y, "stop"],
  [/[\s\\&]/, /[^\S\n]+|\\ |&(?= ?(?:[=<>]|\\[al]))|(?<==|\\\\\s{0,9})&/y, "layout"],
  [/\\/, /\\(?:begin|end)\{(?:align|equation|gather|split)[a-z]{0,2}\*?\}/y, "pause"],
  [/\\/, /\\(?:text|textbf|mathrm|mbox|operatorname)\{[^{}]{0,80}\}/y, "word"],
  [/0/, /0(?:x[\da-fA-F]{1,32}|b[01]{1,128}|o[0-7]{1,43})(?![\w.]\w|\w)/y, "number"],
  // Versions, addresses, times, ratios, dates, broken hexadecimal and leading zeros. Then shifts, ratios and ellipses.
  [/\d/, /\d+(?:\.\d+){2,}|\d+(?::\d+)+|\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4}|0[xbo\d]\w*/iy, "opaque"],
  [/[<>:.]/, /<<|>>|(?<=\d ):(?= \d)|\.\.+/y, "opaque"],
  [
    /[\d.]/,
    /(?:\d+(?:(?:[,_]|\{,\}|,\\!|\\,)\d+)*(?:\.\d+)?|(?<![\w.)])\.\d+)(?:e[-+]?\d+)?(?:(?<=\.\d{2,20})(?:\.{3}|…))?/iy,
    "number",
  ],
  [/\*/, /(?<=[\w)])\*\*(?=[\d(]|-\d)|(?<=[\w)] )\*\*(?= )/y, "operator"],
  [/\*/, /\*\*/y, "layout"],
  [/`/, /`+/y, "stop"],
  [/[^ -~]/, /[¼-¾⅐-⅞]|⁻?[⁰¹²³⁴-⁹]{1,9}/y, "compact"],
  [/x/i, /(?<=[\d)%])x(?=\$?\d)|(?<=[\w)%] )x(?= (?:[\d(]|\\?\$\d))/iy, "operator"],
  [/[a-z]/i, new RegExp(String.raw`(?:${longSpellings(/^[a-z].*[ \d₂]/)})(?![\wà-ž])`, "iy")],
  [/[-=<>!~^$\\]/, new RegExp(longSpellings(/^[^a-z\\].|^\\[a-z]*[^a-zA-Z]/), "y")],
  [/\\/, /\\[a-zA-Z]+/y],
  [/[^ -~]/, /[\u3040-\u30ff\u4e00-\u9fff]+/y, "word"],
  [/[a-z]/i, new RegExp(String.raw`[${LETTER}]+(?:\d|_[a-zA-Z\d])\w*`, "y"), "opaque"],
  [/[a-z]/i, new RegExp(`[${LETTER}]+(?:['’][a-zA-Z]+)?`, "y")],
];

/** Characters from here on are tried against every rule. */
const BEYOND_ASCII = 128;
/** Most characters can start only one or two kinds of token, and a pattern that is never tried is never compiled. */
const rulesByCode: Rule[][] = [];

function ruleAt(text: string, at: number): Rule | undefined {
  const code = Math.min(text.charCodeAt(at), BEYOND_ASCII);
  rulesByCode[code] ??= RULES.filter(([first]) => code === BEYOND_ASCII || first.test(text.charAt(at)));
  return rulesByCode[code].find(([, pattern]) => {
    pattern.lastIndex = at;
    return pattern.test(text);
  });
}

export function tokenize(text: string, { start: from, end: to }: Span = { start: 0, end: text.length }): Token[] {
  const tokens: Token[] = [];
  let spaced = true;
  for (let start = from, end = from; start < to; start = end) {
    // Every other token is a space, which needs no pattern unless it indents a list.
    if (text[start] === " " && start > 0 && text[start - 1] !== "\n") {
      spaced = true;
      end++;
      continue;
    }
    const rule = ruleAt(text, start);
    end = rule ? rule[1].lastIndex : start + 1;
    const written = text.slice(start, end);
    const { kind, text: meaning } = classify(written, rule?.[2]);
    if (kind === "word" && written.startsWith("\\")) {
      tokens.push(...textCommand(written, start));
    } else if (kind === "compact") {
      tokens.push(...tokenize(spellOut(written)).map((token) => ({ ...token, start, end, spaced })));
    } else if (kind !== "layout") {
      const spoken = written.length > 1 && /^[a-z]/i.test(written);
      tokens.push({ kind, text: meaning, start, end, spaced, spoken });
    }
    spaced = kind === "layout";
  }
  return tokens;
}

/** ¾ and ⁻¹² in LaTeX. */
function spellOut(written: string): string {
  const [top, bottom] = written.normalize("NFKD").split("⁄");
  return bottom ? `\\frac{${top}}{${bottom}}` : `^{${top}}`;
}

function classify(written: string, kind?: Lexeme): { kind: Lexeme; text: string } {
  if (kind === "operator") return { kind, text: written === "**" ? "^" : "*" };
  if (kind === "number" && written.length > 4) return { kind, text: written.replace(/_|\{,\}|,\\!|\\,/g, ",") };
  if (kind) return { kind, text: written };
  const known = VOCABULARY.get(written) ?? VOCABULARY.get(written.toLowerCase());
  if (known) return known;
  if (/^[a-zA-Z]$/.test(written)) return { kind: "variable", text: written };
  return { kind: /^\p{L}/u.test(written) && !/^[α-ω]/i.test(written) ? "word" : "opaque", text: written };
}

/** The prose inside `\text{…}`, where a single letter is a word. The last token takes the closing brace. */
function textCommand(written: string, at: number): Token[] {
  const offset = written.indexOf("{") + 1;
  return [...written.slice(offset, -1).matchAll(/\p{L}+|\S/gu)].map((match) => {
    const { kind, text } = classify(match[0]);
    const [from, to] = [offset + match.index, offset + match.index + match[0].length];
    const start = match.index === 0 ? at : at + from;
    const end = at + (written.slice(to, -1).trim() ? to : written.length);
    const isWord = kind === "variable" || kind === "layout" || kind === "compact";
    return { kind: isWord ? "word" : kind, text, start, end, spaced: true, spoken: true };
  });
}
