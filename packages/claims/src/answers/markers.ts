import type { Span } from "../claim.js";

const COLON = String.raw`[*_"\s]{0,6}[:：][*_]{0,3}`;
const IS = String.raw`[*_]{0,3}\s(?:is|are|was|(?:would|will|should|must) be)\b(?! (?:not|in|given|written|expressed)\b):?`;
const ABOUT = String.raw`(?: to (?:the|this|your) \w{1,12})?`;
const MARKERS = {
  final: String.raw`final[ _]answers?(?:${COLON}|${ABOUT}${IS}|[*_]{0,3}(?= ?\r?\n))|最终答案[是为:：]{1,2}`,
  box: String.raw`\\(?:boxed|fbox)\s?(?=\{)`,
  label: String.raw`(?:^|[.!] )[-*_#{\s"]{0,6}(?:answer|respuesta|réponse|antwort|resposta)(?: final| finale)?${COLON}|^answer(?= (?:\d|(?:\$\$?|\\[([]) ?[\d\\]))|<answer>|^####(?= ?[-$]?\d[\d,.]{0,30}\s?$)`,
  remark: String.raw`\b(?:the|my|our|correct|best) (?:answers?|option|choice)(?:${COLON}|${ABOUT}${IS})|答案[是为:：]{1,2}`,
};
const MARKER = new RegExp(`(${Object.values(MARKERS).join(")|(")})`, "gim");

/** Words that announce an answer: "Final answer:", `\boxed`, "Answer:" or "the answer is". */
export interface Marker extends Span {
  kind: keyof typeof MARKERS;
}

export function markersIn(text: string): Marker[] {
  const kinds = Object.keys(MARKERS) as Marker["kind"][];
  return [...text.matchAll(MARKER)].map(({ 0: found, index, ...groups }) => ({
    kind: kinds.find((_, at) => groups[at + 1] !== undefined) ?? "remark",
    start: index,
    end: index + found.length,
  }));
}
