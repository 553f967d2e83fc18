import { sentenceStarts } from "@x/similarity";

const EDGE = 60;
const SEQUEL = 200;
const PASSAGE = 400;

const MARKUP = /\\[()[\]$,;!]|\$|\*\*|\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|displaystyle)\b|&|^ *[-*•] /gm;

const withoutMarkup = (text: string): string =>
  text
    .replaceAll("\\\\", "\n")
    .replace(MARKUP, "")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");

export type Surroundings = ReturnType<typeof surroundingsOf>;

/** The text around a claim, in lower case and cut to bounded lengths so that judging it takes constant time. */
export function surroundingsOf(text: string, start: number, end: number) {
  const [before, after] = [text.slice(Math.max(0, start - PASSAGE), start), text.slice(end, end + PASSAGE)];
  const written = {
    lead: withoutMarkup(before.slice(-2 * EDGE)).slice(-EDGE),
    claim: text.slice(start, end),
    // The full stop keeps a dash after the claim from passing for a bullet.
    trail: after.slice(0, EDGE).replace(/^[^\n]*/, (line) => withoutMarkup(`.${line}`).slice(1)),
  };
  const opening = before.slice(sentenceStarts(before).at(-1)).toLowerCase();
  const [next = SEQUEL, afterNext = SEQUEL] = sentenceStarts(after.slice(0, SEQUEL));
  const noun = /\D*$/.exec(written.claim.slice(-EDGE))?.[0] ?? "";
  return {
    claim: written.claim.toLowerCase(),
    /** The few words on either side, without LaTeX delimiters, emphasis or bullets. */
    lead: written.lead.toLowerCase(),
    trail: written.trail.toLowerCase(),
    /** The lead, the claim and the trail with their capitals. */
    written,
    /** From the last comma, and from the last full stop, up to the claim. */
    clause: opening.split(/, |; |，|\b(?:then|so)\b/).at(-1) ?? "",
    opening,
    /** The sentence, without the claim but with the words that it ends in. */
    sentence: `${opening} ${noun}${after.slice(0, next)}`.toLowerCase(),
    /** The rest of the sentence, and the next one. */
    sequel: after.slice(0, afterNext).toLowerCase(),
    /** Several sentences on both sides. */
    passage: (before + written.claim + after).toLowerCase(),
  };
}

const CODE = /(```|~~~)[\s\S]*?(?:\1|(?![\s\S]))|`[^`\n]*`/;
const QUOTATION = /"[^"\n]*"|“[^“”\n]*”|«[^«»\n]*»|「[^「」\n]*」|~~[^~\n]*~~|^ {0,3}> .*/;
const QUOTED = new RegExp(`${CODE.source}|${QUOTATION.source}`, "gm");
const TABLE_ROW = /^\| .*/gm;
/** The calculator notes of GSM8K, which models trained on it write too: <<3*4=12>>. */
const CALCULATOR = /<<([^<>=\n]{1,200}=[^<>\n]{1,60})>>/g;

/**
 * The text with code, quotations and struck-out words blanked, since they are not the writer's own claims,
 * and with the bars of tables and the brackets of calculator notes turned into punctuation. Positions are kept.
 */
export const ownWords = (text: string): string =>
  text
    .replace(QUOTED, (quoted) => "`".repeat(quoted.length))
    .replace(TABLE_ROW, (row) => row.replaceAll("|", ";"))
    .replace(CALCULATOR, "; $1; ");

/** A pattern for any of these space-separated patterns, as whole words. An underscore stands for a space. */
export const anyOf = (words: string): string =>
  String.raw`\b(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})\b`;

/** Any one of the patterns. They are in lower case, like the surroundings that they are tried on. */
export const either = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"));

export const mentions = (words: string): RegExp => either(anyOf(words));
