import type { Span } from "../claim.js";

/** The text around a claim, in lower case and cut to bounded lengths so that judging it takes constant time. */
export interface Surroundings {
  claim: string;
  /** The few words on either side, without LaTeX delimiters, emphasis or bullets. */
  lead: string;
  trail: string;
  /** The lead, the claim and the trail with their capitals. */
  written: { lead: string; claim: string; trail: string };
  /** From the last comma, and from the last full stop, up to the claim. */
  clause: string;
  opening: string;
  /** The sentence, without the claim but with the words that it ends in. */
  sentence: string;
  /** The rest of the sentence, and the next one. */
  sequel: string;
  /** Several sentences on both sides. */
  passage: string;
}

const EDGE = 60;
const SEQUEL = 200;
const PASSAGE = 400;

const MARKUP = /\\[()[\]$,;!]|\$|\*\*|\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|displaystyle)\b|&|^ *[-*•] /gm;
const SENTENCE_END = /[.!?](?:\s|$)|。|\n\n(?<!:\s{2,5})/;

const withoutMarkup = (text: string): string =>
  text
    .replaceAll("\\\\", "\n")
    .replace(MARKUP, "")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");

export function surroundingsOf(text: string, { start, end }: Span): Surroundings {
  const [before, after] = [text.slice(Math.max(0, start - PASSAGE), start), text.slice(end, end + PASSAGE)];
  const written = {
    lead: withoutMarkup(before.slice(-2 * EDGE)).slice(-EDGE),
    claim: text.slice(start, end),
    // The full stop keeps a dash after the claim from passing for a bullet.
    trail: after.slice(0, EDGE).replace(/^[^\n]*/, (line) => withoutMarkup(`.${line}`).slice(1)),
  };
  const opening = (before.split(SENTENCE_END).at(-1) ?? "").toLowerCase();
  const [rest = "", next = ""] = after.slice(0, SEQUEL).split(SENTENCE_END, 2);
  const noun = /\D*$/.exec(written.claim.slice(-EDGE))?.[0] ?? "";
  return {
    claim: written.claim.toLowerCase(),
    lead: written.lead.toLowerCase(),
    trail: written.trail.toLowerCase(),
    written,
    clause: opening.split(/, |; |，|\b(?:then|so)\b/).at(-1) ?? "",
    opening,
    sentence: `${opening} ${noun}${rest}`.toLowerCase(),
    sequel: after.slice(0, rest.length + next.length + 3).toLowerCase(),
    passage: (before + written.claim + after).toLowerCase(),
  };
}
