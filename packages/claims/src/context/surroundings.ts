import type { Span } from "../claim.js";

/** The text around a claim, cut to bounded lengths so that judging it takes constant time. */
export interface Surroundings {
  claim: string;
  /** The few words on either side, without LaTeX delimiters, emphasis or bullets. */
  lead: string;
  trail: string;
  /** From the last comma, and from the last full stop, up to the claim. */
  clause: string;
  opening: string;
  /** The whole sentence. */
  sentence: string;
  /** The claim, the rest of its sentence, and the next sentence. */
  sequel: string;
  /** Several sentences on both sides. */
  passage: string;
}

const EDGE = 60;
const SEQUEL = 200;
const PASSAGE = 400;

const MARKUP = /\\[()[\]$,;!]|\$|\*\*|\\(?:begin|end)\{\w+\*?\}|\\(?:left|right|displaystyle)\b|&|^ *[-*•] /gm;
const SENTENCE_END = /[.!?](?:\s|$)|。|(?<!:\s{0,3})\n\n/;

const withoutMarkup = (text: string): string =>
  text
    .replaceAll("\\\\", "\n")
    .replace(MARKUP, "")
    .replace(/[^\S\n]+/g, " ");

export function surroundingsOf(text: string, { start, end }: Span): Surroundings {
  const [before, claim, after] = [
    text.slice(Math.max(0, start - PASSAGE), start),
    text.slice(start, end),
    text.slice(end, end + PASSAGE),
  ];
  const opening = before.split(SENTENCE_END).at(-1) ?? "";
  const [rest = "", next = ""] = after.slice(0, SEQUEL).split(SENTENCE_END, 2);
  return {
    claim,
    lead: withoutMarkup(before.slice(-2 * EDGE)).slice(-EDGE),
    trail: after.slice(0, EDGE).replace(/^[^\n]*/, (line) => withoutMarkup(`.${line}`).slice(1)),
    clause: opening.split(/, |; |，|\bthen\b/).at(-1) ?? "",
    opening,
    sentence: opening + claim + rest,
    sequel: claim + after.slice(0, rest.length + next.length + 3),
    passage: before + claim + after,
  };
}
