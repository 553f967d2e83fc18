import type { Span } from "../claim.js";
import { type TokenKind, VOCABULARY } from "./vocabulary.js";

export interface Token extends Span {
  kind: TokenKind;
  /** The meaning where the vocabulary has one (`*` for "times"), else the text as written. */
  text: string;
  /** White space or layout comes before it. */
  spaced: boolean;
  /** It was written in words. */
  spoken: boolean;
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
const longSpellings = (shape: RegExp): string =>
  [...VOCABULARY.keys()]
    .filter((spelling) => shape.test(spelling))
    .sort((a, b) => b.length - a.length)
    .map(escaped)
    .join("|");

const UNSPACED_SCRIPT = String.raw`\u3040-\u30ff\u4e00-\u9fff`;
const LETTER = String.raw`a-zA-Z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u0400-\u04ff`;

type Lexeme = TokenKind | "layout" | "compact";

/** Tried in order. A rule with no kind is looked up in the vocabulary. */
const RULES: [pattern: string, kind?: Lexeme][] = [
  // A list marker at the start of a line is no sign and no operand.
  [String.raw`(?<=^|\n)[ \t]{0,12}(?:[-*•>]|#{1,6}|\d{1,3}[.)]|\([a-z\d]\))(?= )`, "stop"],
  [String.raw`[^\S\n]+|\\ |&(?= ?(?:[=<>]|\\[al]))|(?<==|\\\\\s{0,9})&`, "layout"],
  [String.raw`\\(?:begin|end)\{(?:align|equation|gather|split)[a-z]{0,2}\*?\}`, "pause"],
  [String.raw`\\(?:text|textbf|mathrm|mbox|operatorname)\{[^{}]{0,80}\}`, "word"],
  // Versions, addresses, times, ratios, dates, hexadecimal, leading zeros, shifts, ellipses.
  [
    String.raw`\d+(?:\.\d+){2,}|\d+(?::\d+)+|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|0[xbo\d]\w*|<<|>>|(?<=\d ):(?= \d)|\.\.+`,
    "opaque",
  ],
  [
    String.raw`(?:\d+(?:(?:[,_]|\{,\}|,\\!|\\,)\d+)*(?:\.\d+)?|(?<![\w.)])\.\d+)(?:e[-+]?\d+)?(?:(?<=\.\d{2,20})(?:\.{3}|…))?`,
    "number",
  ],
  [String.raw`(?<=[\w)])\*\*(?=[\d(]|-\d)|(?<=[\w)] )\*\*(?= )`, "operator"],
  [String.raw`\*\*`, "layout"],
  ["`+", "stop"],
  ["[¼-¾⅐-⅞]|⁻?[⁰¹²³⁴-⁹]{1,9}", "compact"],
  [String.raw`(?<=[\d)%])x(?=\$?\d)|(?<=[\w)%] )x(?= (?:[\d(]|\\?\$\d))`, "operator"],
  [
    String.raw`(?:${longSpellings(/^[a-z].*[ \d₂]/)})(?![\w${LETTER}])|${longSpellings(/^[^a-z\\].|^\\[a-z]*[^a-zA-Z]/)}`,
  ],
  [`[${UNSPACED_SCRIPT}]+`, "word"],
  [String.raw`[${LETTER}]+(?:\d|_[a-z\d])\w*`, "opaque"],
  [String.raw`\\[a-zA-Z]+|[${LETTER}]+(?:['’][a-z]+)?|[^]`],
];

let pattern: RegExp | undefined;

export function tokenize(text: string, { start: from, end: to }: Span = { start: 0, end: text.length }): Token[] {
  pattern ??= new RegExp(RULES.map(([source]) => `(${source})`).join("|"), "iy");
  const tokens: Token[] = [];
  let spaced = true;
  for (let start = from, end = from; start < to; start = end) {
    // Every other token is a space, which needs no pattern unless it indents a list.
    if (text[start] === " " && start > 0 && text[start - 1] !== "\n") {
      spaced = true;
      end++;
      continue;
    }
    pattern.lastIndex = start;
    const match = pattern.exec(text) as RegExpExecArray;
    const written = match[0];
    end = start + written.length;
    const { kind, text: meaning } = classify(written, RULES[match.indexOf(written, 1) - 1]?.[1]);
    if (kind === "word" && written.startsWith("\\")) tokens.push(...textCommand(written, start));
    else if (kind === "compact")
      tokens.push(...tokenize(spellOut(written)).map((token) => ({ ...token, start, end, spaced })));
    else if (kind !== "layout")
      tokens.push({ kind, text: meaning, start, end, spaced, spoken: written.length > 1 && /^[a-z]/i.test(written) });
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
  if (kind === "number")
    return { kind, text: written.length < 5 ? written : written.replace(/_|\{,\}|,\\!|\\,/g, ",") };
  if (kind) return { kind, text: written };
  const known = VOCABULARY.get(written) ?? VOCABULARY.get(written.toLowerCase());
  if (known) return known;
  if (/^[a-zA-Z]$/.test(written)) return { kind: "variable", text: written };
  return { kind: /^\p{L}/u.test(written) && !/^[α-ω]/i.test(written) ? "word" : "opaque", text: written };
}

/** The prose inside `\text{…}`, where a single letter is a word. The last token takes the closing brace. */
function textCommand(written: string, start: number): Token[] {
  const offset = written.indexOf("{") + 1;
  return [...written.slice(offset, -1).matchAll(/\p{L}+|\S/gu)].map((match) => {
    const { kind, text } = classify(match[0]);
    const isLast = !written.slice(offset + match.index + match[0].length, -1).trim();
    return {
      kind: kind === "variable" || kind === "layout" || kind === "compact" ? "word" : kind,
      text,
      start: match.index === 0 ? start : start + offset + match.index,
      end: start + (isLast ? written.length : offset + match.index + match[0].length),
      spaced: true,
      spoken: true,
    };
  });
}
