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
const NEW_QUESTION =
  /^[#* ]{0,6}(?:(?:new|next|another|follow-up|bonus) )?(?:question|q|problem|exercise|task|human|user|instruction) ?\d{0,3}\**[:.\n]/gim;
/** A question on a line of its own, and not one by which a model doubts itself. */
const BARE_QUESTION =
  /^(?!.{0,400}\b(?:wait|but|hmm|right|correct|sure|check|really|sense|mistake|I|me|we|that|this)\b).{8,400}\?\**[ \t\r]{0,4}$/gim;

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

/** A reply up to where the model, having answered, makes up another question. */
export function withoutFollowUp(reply: string): string {
  const markers = markersIn(reply);
  const [first] = markers;
  if (!first) return reply;
  const isTemplate = ({ end }: Marker) => /^\s*[<[.]/.test(reply.slice(end, end + 9));
  const box = markers.find(({ kind }) => kind === "box");
  const final = markers.find((marker) => marker.kind === "final" && !isTemplate(marker)) ?? box;
  const next = (question: RegExp, from: number) => {
    question.lastIndex = from;
    return question.exec(reply)?.index ?? reply.length;
  };
  const nextAfter = (question: RegExp, marker: Marker | undefined) =>
    marker ? next(question, marker.end + reply.slice(marker.end).search(/\S|$/) + 1) : reply.length;

  // A solution may be a series of questions and answers of its own, which only a final answer ends. One unnumbered
  // question at the top is no series: it echoes the task.
  const isSeries = (question: RegExp) => next(question, 0) < first.start;
  const echoesTask = !/^\W*\w+ ?\d/.test(reply);
  const endOfSeries = final ?? (echoesTask ? first : undefined);
  const labelled = nextAfter(NEW_QUESTION, isSeries(NEW_QUESTION) ? endOfSeries : first);
  const bare = nextAfter(BARE_QUESTION, final ?? (isSeries(BARE_QUESTION) ? undefined : first));
  return reply.slice(0, Math.min(labelled, bare));
}
