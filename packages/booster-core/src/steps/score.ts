import { entropy } from "@x/bisect";
import { type Belief, groupsTestedBy } from "../hypotheses/belief.js";
import { probabilities } from "../hypotheses/opening.js";
import type { CandidateInput } from "../schema.js";
import type { Session } from "../session/session.js";
import { MAX_STEP_LENGTH, rounded, sum } from "../text.js";
import type { Candidate, Proposal, ScoreParts } from "../types.js";
import type { Job } from "./job.js";
import { claimsIn } from "./verifier.js";

/** A proposal that nothing refutes. */
interface Vetted {
  proposal: Proposal;
  /** As its author wrote it, before it was cut. */
  draft?: CandidateInput;
  /** For a general method: the number of stages by which it would jump ahead of the one that is due. */
  earlyBy?: number;
  /** For a search's probe: what it reveals and costs. Its text is not checked. */
  information?: { bits: number; cost: number };
}

export interface Scored extends Candidate {
  /** Information per cost about the session's suspects, without the digits that would break a tie. */
  narrowing: number;
  parts: ScoreParts;
  /** Equal for steps that nothing but their wording tells apart. */
  findings: string;
}

// Wording says little of whether a step is right, so these only order steps that passed the exact checks. They are
// judgements, not fitted to data: each is pinned by a test of which of two steps wins.
const IDEAL_LENGTH = 120;
/** Enough to outrank any unfinished step under the default weights, whose scores stay below 1.5. */
const FINAL_BONUS = 1;
/** The overlap from which a step with the opposite negation contradicts an earlier one. */
const SAME_SUBJECT = 0.8;
/** What is left of a score for each stage that a step comes too early. Wording and cost never make up for that. */
const EARLY_SHARE = 0.4;
const LEAST_COST = 0.001;
const VAGUE =
  /\b(?:think|consider|maybe|somehow|something|things?|stuff|various|carefully|understand|in general|etc)\b/i;
const SPECIFIC = /\d|`|\w[_.]\w|[a-z][A-Z]/;

export function score(vetted: Vetted, session: Session, job: Job, belief?: Belief): Scored {
  const { proposal, draft = proposal, earlyBy = 0, information: probe } = vetted;
  const { config, history } = session;
  const { text } = proposal;
  const { terms } = job.wording(text);
  const earlier = history.map(({ chosen }) => job.wording(chosen.proposal.text).terms);
  const onTopic = [...terms].some((term) => job.taskTerms.has(term));
  const verified = !probe && claimsIn(draft, job).some(({ verdict }) => verdict === "holds");
  const isConflict = !probe && conflicts(text, session, job);

  const brevity = Math.min(1, Math.max(0, 1 - (draft.text.length - IDEAL_LENGTH) / MAX_STEP_LENGTH));
  const marks = [onTopic, SPECIFIC.test(text), !VAGUE.test(text), verified || !!proposal.howToVerify];
  const rulesScore = (brevity + 2 * (marks.filter(Boolean).length / marks.length)) / 3;
  const redundancyScore = 1 - Math.max(0, ...earlier.map((other) => overlap(terms, other)));
  const consistencyScore = isConflict ? 0 : (2 + +onTopic + +verified) / 4;
  const { bits, cost, aboutSuspects } = probe ? { ...probe, aboutSuspects: true } : information(proposal, job, belief);
  const voi = bits / Math.max(cost, LEAST_COST);

  const parts = {
    rules: rounded(config.wRules * rulesScore),
    novelty: rounded(config.wRedundancy * redundancyScore),
    consistency: rounded(config.wConsistency * consistencyScore),
    // Bounded, or a step could win by claiming to cost next to nothing.
    information: rounded(config.voiAlpha * (1 - 1 / (1 + voi))),
    final: proposal.final ? FINAL_BONUS : 0,
    rank: 0,
  };
  if (earlyBy > 0) parts.rank = rounded(sum(Object.values(parts)) * (EARLY_SHARE ** earlyBy - 1));
  return {
    proposal,
    parts,
    findings: [parts.final, parts.information, verified, isConflict].join(),
    narrowing: aboutSuspects && config.voiAlpha > 0 ? Number(voi.toPrecision(6)) : 0,
    score: {
      totalScore: rounded(sum(Object.values(parts))),
      rulesScore: rounded(rulesScore),
      redundancyScore: rounded(redundancyScore),
      consistencyScore,
      entropyBoost: rounded(bits),
      voi: rounded(voi),
      cost,
    },
  };
}

/** The Jaccard index of two steps' terms. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared / (a.size + b.size - shared || 1);
}

/** It denies an earlier step, or is about nothing but what has been ruled out. */
function conflicts(text: string, { hypotheses, steps }: Session, job: Job): boolean {
  const named = job.names.mentionedIn(text);
  if (named.length > 0 && named.every((i) => hypotheses[i]?.prob === 0)) return true;
  const { negated, terms } = job.wording(text);
  const earlier = steps.map((step) => job.wording(step.text));
  return earlier.some((other) => other.negated !== negated && overlap(terms, other.terms) >= SAME_SUBJECT);
}

function information(proposal: Proposal, { names }: Job, belief: Belief | undefined) {
  const { outcomes = [], cost } = proposal.verification ?? {};
  const declared = entropy(probabilities(outcomes.map(({ prob }) => prob)));
  const groups = belief && !proposal.final ? groupsTestedBy(proposal, names) : [];
  if (!belief || groups.length === 0) return { bits: declared, cost: cost ?? 1, aboutSuspects: false };
  // A check cannot tell more than its own outcomes hold.
  const bits = Math.min(belief.gain(groups), outcomes.length > 1 ? declared : Number.POSITIVE_INFINITY);
  return { bits, cost: cost ?? belief.cost(groups[0] ?? []), aboutSuspects: true };
}
