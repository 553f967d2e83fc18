import { exactSteps, methodSteps } from "../heuristics/index.js";
import { beliefOf } from "../hypotheses/belief.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { MAX_STEP_LENGTH, rounded, shorten } from "../text.js";
import type { Proposal, Rejection } from "../types.js";
import type { Context } from "./context.js";
import { type SlipBehind, traceSlips } from "./grounds.js";
import type { Job } from "./job.js";
import { finalAnswer, toProposal } from "./proposal.js";
import { type Scored, score, type Vetted } from "./score.js";
import { isRewording } from "./wording.js";

export interface Ranking {
  /** Best first. */
  candidates: Scored[];
  rejected: Rejection[];
}

/** One is enough to refute a step; a few tell its author what to fix. */
const SHOWN_CLAIMS = 3;
/** The least difference that a rounded score shows. */
const SCORE_GAP = 0.001;

const short = (text: string) => shorten(text, MAX_STEP_LENGTH);

/** Claims are checked in the draft, since the cut to 200 characters may drop one. */
const claimsIn = ({ text, rationale = "" }: CandidateInput, context: Context) =>
  [text, rationale].flatMap(context.claims);

/** Checks a model's or a caller's steps, and ranks those that stand. */
export function rank(
  drafts: CandidateInput[],
  source: Proposal["source"],
  session: Session,
  context: Context,
): Ranking {
  const claims = drafts.flatMap((draft) => claimsIn(draft, context));
  const slipBehind = drafts.some(({ text }) => finalAnswer(text)) && traceSlips(claims, session, context);
  const standing: Vetted[] = [];
  const rejected: Rejection[] = [];
  for (const draft of drafts) {
    const proposal = toProposal(draft, source);
    const vetted = vet(proposal, draft, session, context);
    const result =
      "reason" in vetted || !slipBehind ? vetted : (unfounded(proposal, slipBehind, session, context) ?? vetted);
    if ("reason" in result) rejected.push(result);
    else if (!standing.some((other) => repeats(proposal, other.proposal, context))) standing.push(result);
  }
  const belief = beliefOf(session, context.names);
  const scored = standing
    .map((vetted) => score(vetted, session, context, belief))
    .sort((a, b) => b.narrowing - a.narrowing || b.score.totalScore - a.score.totalScore);
  return { candidates: descending(scored), rejected };
}

/** Fills a ranking up to `size` with heuristic steps, which go below the rest: exact ones, then general methods. */
export function topUp({ candidates, rejected }: Ranking, size: number, session: Session, job: Job): Ranking {
  if (candidates.length >= size) return { candidates, rejected };
  const { context } = job;
  const belief = beliefOf(session, context.names);
  const filled = [...candidates];
  for (const proposal of exactSteps(session, context.facts(), belief, rejected)) {
    const result = vet(proposal, proposal, session, context);
    if ("reason" in result || filled.some((other) => other.proposal.text === proposal.text)) continue;
    if (filled.push(score(result, session, context, belief)) === size) break;
  }
  if (filled.length < size) filled.push(...rankMethods(session, job));
  return { candidates: descending(filled.slice(0, size)), rejected };
}

/** They are scored with no belief: one that quotes the suspects does not test them. */
function rankMethods(session: Session, job: Job): Scored[] {
  const scored = methodSteps(session, job).flatMap(({ proposal, earlyBy }) => {
    const result = vet(proposal, proposal, session, job.context);
    return "reason" in result ? [] : score({ ...result, earlyBy }, session, job.context);
  });
  return scored.sort((a, b) => b.score.totalScore - a.score.totalScore);
}

/** Lowers a total that passes the one above it, so that the scores never disagree with the order. */
function descending(ranked: Scored[]): Scored[] {
  let above = Number.POSITIVE_INFINITY;
  return ranked.map((one) => {
    const { score, parts } = one;
    above = score.totalScore > above ? Math.max(0, rounded(above - SCORE_GAP)) : score.totalScore;
    const rank = rounded(parts.rank + above - score.totalScore);
    return { ...one, score: { ...score, totalScore: above }, parts: { ...parts, rank } };
  });
}

/** Heuristic steps are never reworded, and two of them may differ only in a name such as "C" or "C#". */
const repeats = ({ text, source }: Proposal, other: Proposal, { wording }: Context) =>
  source === "heuristic" ? text === other.text : isRewording(wording(text), wording(other.text));

function vet(proposal: Proposal, draft: CandidateInput, session: Session, context: Context): Vetted | Rejection {
  const { text } = proposal;
  const twin = session.history.find(({ chosen }) => repeats(proposal, chosen.proposal, context));
  if (twin) return { text, kind: "repeat", reason: `It repeats the step of iteration ${twin.number}.` };

  const claims = claimsIn(draft, context);
  const falseClaims = claims
    .filter((claim) => claim.verdict === "false")
    .slice(0, SHOWN_CLAIMS)
    .map(({ claim, actual }) => ({ claim: short(claim), actual: short(actual) }));
  if (falseClaims.length > 0) {
    const reason = falseClaims.map(({ claim, actual }) => `"${claim}" is false: it is ${actual}.`).join(" ");
    return { text, kind: "refuted", reason, falseClaims };
  }
  return { proposal, length: draft.text.length, verified: claims.some(({ verdict }) => verdict === "holds") };
}

/** A final answer does not hold when it has been ruled out, or rests on a false calculation. */
function unfounded(
  { text }: Proposal,
  slipBehind: SlipBehind,
  session: Session,
  context: Context,
): Rejection | undefined {
  const answer = finalAnswer(text)?.text;
  if (answer === undefined) return undefined;
  const blamed = /^(?:the )?⟨(\d+)⟩$/i.exec(context.names.mark(answer));
  const hypothesis = blamed && session.hypotheses[Number(blamed[1])];
  if (hypothesis?.prob === 0) return { text, kind: "refuted", reason: `"${hypothesis.name}" has been ruled out.` };
  const slip = slipBehind(answer);
  return (
    slip && { text, kind: "refuted", reason: `It rests on "${short(slip.claim)}", which is ${short(slip.actual)}.` }
  );
}
