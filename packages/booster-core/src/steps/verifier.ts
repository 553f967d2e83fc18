import { checkClaims } from "@x/claims";
import { heuristicSteps } from "../heuristics/index.js";
import { beliefOf, isSearching } from "../hypotheses/belief.js";
import { normalizeAnswer } from "../parsing/normalize.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { shorten } from "../text.js";
import type { Candidate, Proposal, Rejection } from "../types.js";
import type { Context } from "./context.js";
import { finalAnswer, toProposal } from "./proposal.js";
import { score, type Vetted } from "./score.js";

export interface Ranking {
  /** Best first. */
  candidates: Candidate[];
  rejected: Rejection[];
}

/** One is enough to refute a step; a few tell its author what to fix. */
const SHOWN_CLAIMS = 3;

/** Checks a model's or a caller's steps, and ranks those that stand. */
export function rank(
  drafts: CandidateInput[],
  source: Proposal["source"],
  session: Session,
  context: Context,
): Ranking {
  const checked = drafts.map((draft) => vet(toProposal(draft, source), draft, session, context));
  const refuted = checked.filter((result) => "reason" in result);
  const results = checked.map((result) => ("reason" in result ? result : (unfounded(result, refuted) ?? result)));
  const distinct = new Map<string, Vetted>();
  for (const result of results.filter((result) => "proposal" in result)) {
    const { signature } = context.wording(result.proposal.text);
    if (!distinct.has(signature)) distinct.set(signature, result);
  }
  const belief = isSearching(session) ? beliefOf(session, context.names) : undefined;
  const scored = [...distinct.values()]
    .map((vetted) => score(vetted, session, context, belief))
    .sort((a, b) => Math.round(1e6 * (b.narrowing - a.narrowing)) || b.score.totalScore - a.score.totalScore);
  return { candidates: descending(scored), rejected: results.filter((result) => "reason" in result) };
}

/** Fills a ranking up to `size` with heuristic steps, which go below the rest in the order of their playbook. */
export function topUp({ candidates, rejected }: Ranking, size: number, session: Session, context: Context): Ranking {
  if (candidates.length >= size) return { candidates, rejected };
  const belief = isSearching(session) ? beliefOf(session, context.names) : undefined;
  const filled = [...candidates];
  for (const proposal of heuristicSteps(session, context.facts(), context.names, rejected)) {
    const result = vet(proposal, proposal, session, context);
    if ("reason" in result || filled.some((other) => other.proposal.text === proposal.text)) continue;
    if (filled.push(score(result, session, context, belief)) === size) break;
  }
  return { candidates: descending(filled), rejected };
}

/** Caps each total at the one above it, so that the scores never disagree with the order. */
function descending(ranked: Candidate[]): Candidate[] {
  let ceiling = Number.POSITIVE_INFINITY;
  return ranked.map(({ proposal, score }) => {
    ceiling = Math.min(ceiling, score.totalScore);
    return { proposal, score: { ...score, totalScore: ceiling } };
  });
}

/** Claims are checked in the draft, since the cut to 200 characters may have dropped one. */
function vet(proposal: Proposal, draft: CandidateInput, session: Session, context: Context): Vetted | Rejection {
  const { text } = proposal;
  // Heuristic steps are never reworded, and two of them may differ only in a name such as "C" or "C#".
  const identity = (step: string) => (proposal.source === "heuristic" ? step : context.wording(step).signature);
  const twin = session.history.find(({ chosen }) => identity(chosen.proposal.text) === identity(text));
  if (twin) return { text, kind: "repeat", reason: `It repeats the step of iteration ${twin.number}.` };

  const claims = [draft.text, draft.rationale].flatMap((part) => (part ? checkClaims(part, context) : []));
  const falseClaims = claims
    .filter((claim) => claim.verdict === "false")
    .slice(0, SHOWN_CLAIMS)
    .map(({ claim, actual }) => ({ claim: shorten(claim, 200), actual: shorten(actual, 200) }));
  if (falseClaims.length > 0) {
    const reason = falseClaims.map(({ claim, actual }) => `"${claim}" is false: it is ${actual}.`).join(" ");
    return { text, kind: "refuted", reason, falseClaims };
  }

  const blamed = /^(?:the )?⟨(\d+)⟩$/i.exec(context.names.mark(finalAnswer(text)?.text ?? ""));
  const hypothesis = blamed && session.hypotheses[Number(blamed[1])];
  if (hypothesis?.prob === 0) return { text, kind: "refuted", reason: `"${hypothesis.name}" has been ruled out.` };
  return { proposal, length: draft.text.length, verified: claims.some(({ verdict }) => verdict === "holds") };
}

/** A final answer does not hold when it only repeats the result of a false calculation sent with it. */
function unfounded({ proposal: { text }, verified }: Vetted, refuted: Rejection[]): Rejection | undefined {
  const answer = verified ? undefined : finalAnswer(text);
  const basis = refuted
    .flatMap(({ falseClaims = [] }) => falseClaims)
    .find(({ claim }) => answer && normalizeAnswer(claim.split("=").at(-1) ?? "").key === answer.key);
  return basis && { text, kind: "refuted", reason: `It rests on "${basis.claim}", which is ${basis.actual}.` };
}
