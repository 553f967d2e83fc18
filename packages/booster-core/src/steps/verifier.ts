import { clip, compare } from "@x/similarity";
import { statedAnswer } from "../parsing/reply.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { MAX_STEP_LENGTH, oneLine, shorten } from "../text.js";
import type { Proposal, Rejection } from "../types.js";
import { shownClaims } from "../vote/ballot.js";
import type { Job } from "./job.js";
import { slipBehind } from "./slips.js";

/** Three bits: a check that claims more is not to be believed, and its outcomes would fill the reply. */
const MAX_OUTCOMES = 8;
const TENTATIVE =
  /^\W{0,4}(?:check|verify|test|suppose|assume|if|see|confirm|ensure|make sure|try|guess)\b|\bwhether\b/i;

/** The answer that a step gives, as opposed to one that it sets out to test. */
export const finalAnswer = (text: string) => (TENTATIVE.test(text) ? undefined : statedAnswer(text));

/** Claims are checked in the draft, since the cut to 200 characters may drop one. */
export const claimsIn = ({ text, rationale = "" }: CandidateInput, job: Job) => [text, rationale].flatMap(job.claims);

/** Sorts a model's or a caller's steps into those that stand, without duplicates, and those that are rejected. */
export function verify(drafts: CandidateInput[], source: Proposal["source"], session: Session, job: Job) {
  const claims = drafts.flatMap((draft) => claimsIn(draft, job));

  /** A final answer does not hold when it has been ruled out, or rests on a false calculation. */
  function unfounded({ text }: Proposal): Rejection | undefined {
    const answer = finalAnswer(text)?.text;
    if (answer === undefined) return undefined;
    const blamed = /^(?:the )?⟨(\d+)⟩$/i.exec(job.names.mark(answer));
    const hypothesis = blamed && session.hypotheses[Number(blamed[1])];
    if (hypothesis?.prob === 0) return { text, kind: "refuted", reason: `"${hypothesis.name}" has been ruled out.` };
    const slip = slipBehind(answer, claims, session, job);
    if (!slip) return undefined;
    return { text, kind: "refuted", reason: `It rests on "${shorten(slip.claim)}", which is ${shorten(slip.actual)}.` };
  }

  const standing: { proposal: Proposal; draft: CandidateInput }[] = [];
  const rejected: Rejection[] = [];
  for (const draft of drafts) {
    const proposal = toProposal(draft, source);
    const rejection = rejectionOf(proposal, session, job, draft) ?? unfounded(proposal);
    if (rejection) rejected.push(rejection);
    else if (!standing.some((other) => repeats(proposal, other.proposal, job))) standing.push({ proposal, draft });
  }
  return { standing, rejected };
}

/** No step may repeat an earlier one or make a false claim. */
export function rejectionOf(proposal: Proposal, session: Session, job: Job, draft: CandidateInput = proposal) {
  const { text } = proposal;
  const twin = session.history.find(({ chosen }) => repeats(proposal, chosen.proposal, job));
  if (twin) return { text, kind: "repeat", reason: `It repeats the step of iteration ${twin.number}.` } as const;

  const falseClaims = shownClaims(claimsIn(draft, job).filter((claim) => claim.verdict === "false"));
  const reason = falseClaims.map(({ claim, actual }) => `"${claim}" is false: it is ${actual}.`).join(" ");
  return reason ? ({ text, kind: "refuted", reason, falseClaims } as const) : undefined;
}

/** A repeat is refused, so a high similarity is not enough: it must have the same words. */
function repeats({ text, source }: Proposal, other: Proposal, job: Job): boolean {
  // Heuristic steps are never reworded, and two of them may differ only in a name such as "C" or "C#".
  if (source === "heuristic") return text === other.text;
  const [a, b] = [job.wording(text), job.wording(other.text)];
  return a.form === "" ? a.text === b.text : a.form === b.form && compare(a, b).conflicts.length === 0;
}

/** A model's or a caller's step, cut to size. */
function toProposal({ text, rationale, howToVerify, verification }: CandidateInput, source: Proposal["source"]) {
  const cut = (long = "") => clip(long, MAX_STEP_LENGTH);
  const answer = finalAnswer(text);
  const outcomes = verification?.outcomes?.slice(0, MAX_OUTCOMES).map((one) => ({ ...one, label: cut(one.label) }));
  // The answer comes at the end, which is the part that would be cut.
  const isBuried = answer && oneLine(text).length > MAX_STEP_LENGTH;
  return {
    text: cut(isBuried ? `Final answer: ${answer.text}` : text),
    rationale: cut(rationale || (isBuried ? text : "")),
    howToVerify: cut(howToVerify),
    ...(verification && { verification: { ...verification, outcomes: outcomes ?? [] } }),
    source,
    ...(answer && { final: true as const }),
  };
}
